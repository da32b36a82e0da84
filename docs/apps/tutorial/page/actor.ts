// The reader's actor acts in the worker. Its stand-in in the scene sends it each frame's news, and
// draws the shapes that last came back.
import type { CrapsEvent } from 'simcraps';
import type { CrapsGameElement, World } from 'simcraps/element';
import type { Shape } from '../worker/frame.ts';
import type { Judge } from './exercise.ts';
import type { Runner } from './runner.ts';
import { gameIn } from './table.ts';

export const stageActor: Judge = async (runner, code, section) => {
  const outcome = await runner.run('startActor', code);
  if (outcome?.onStage) addStandIn(runner, gameIn(section));
  return outcome;
};

function addStandIn(runner: Runner, game: CrapsGameElement): void {
  const events: CrapsEvent[] = [];
  let shapes: readonly Shape[] = [];
  let seconds = 0;
  /** The world of the latest frame that the worker has not been told of. */
  let untold: World | undefined;
  let isAsking = false;
  let isRedrawing = false;

  const remove = game.addActor({
    react: (event: CrapsEvent) => events.push(event),
    act(world: World) {
      for (const shape of shapes) draw(world, shape);
      if (isRedrawing) return;
      seconds += world.dt;
      untold = world;
      if (!isAsking) void askForFrames();
    },
  });
  runner.stopped.addEventListener('abort', remove);

  async function askForFrames() {
    isAsking = true;
    while (untold) {
      const { width, height, time, speed, dark, still, simulation, toss } = untold;
      const view = { width, height, time, speed, dark, still, simulation, toss, dt: seconds };
      untold = undefined;
      seconds = 0;
      shapes = (await runner.run('drawActor', { events: events.splice(0), view })) ?? [];
      if (still) redraw();
    }
    isAsking = false;
  }

  /** Under reduced motion only a change brings a frame, and an actor who comes and goes is one. */
  function redraw() {
    isRedrawing = true;
    game.addActor({ act: () => undefined })();
    isRedrawing = false;
  }
}

function draw(world: World, shape: Shape): void {
  const { x, y, color } = shape;
  if (shape.kind === 'circle') world.circle(x, y, shape.size, color);
  else if (shape.kind === 'rect') world.rect(x, y, shape.size, shape.height, color);
  else world.text(shape.text, x, y, shape.size, color);
}
