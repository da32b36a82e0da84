// The reader's actor acts in the worker. Its stand-in in the scene sends it each frame's news, and
// draws the shapes that last came back.
const VIEW = ['width', 'height', 'time', 'speed', 'dark', 'still', 'simulation', 'toss'];

export async function stageActor({ runner, code, game, show }) {
  const result = await runner.run('startActor', { code });
  if (result) show(result.problem ?? result);
  if (!result?.onStage) return runner.stop();

  const events = [];
  let shapes = [];
  let seconds = 0;
  /** The world of the latest frame that the worker has not been told of. */
  let untold;
  let isAsking = false;
  let isRedrawing = false;

  const remove = game.addActor({
    react: (event) => events.push(event),
    act(world) {
      for (const [method, ...values] of shapes) world[method](...values);
      if (isRedrawing) return;
      seconds += world.dt;
      untold = world;
      if (!isAsking) askForFrames();
    },
  });
  runner.stopped.then(remove);

  async function askForFrames() {
    isAsking = true;
    while (untold) {
      const view = { ...Object.fromEntries(VIEW.map((name) => [name, untold[name]])), dt: seconds };
      [untold, seconds] = [undefined, 0];
      const frame = await runner.run('drawActor', { events: events.splice(0), view });
      if (frame?.problem) show(frame.problem);
      if (!frame?.shapes) return runner.stop();
      shapes = frame.shapes;
      if (view.still) redraw();
    }
    isAsking = false;
  }

  /** Under reduced motion only a change brings a frame, and an actor who comes and goes is one. */
  function redraw() {
    isRedrawing = true;
    game.addActor({ act() {} })();
    isRedrawing = false;
  }
}
