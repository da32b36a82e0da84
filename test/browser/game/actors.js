import { expect, test } from 'vitest';
import { STILL } from '../harness.js';
import { openGame, replay, ROLL, seeded } from './pages.js';

/** The colour at a place in the world. */
const colorAt = (ui, x, y) =>
  ui.game.locator('canvas').evaluate(
    (canvas, place) => {
      const [left, top] = place.map((length) => (length * canvas.width) / 800);
      return [...canvas.getContext('2d').getImageData(left, top, 1, 1).data.slice(0, 3)];
    },
    [x, y],
  );

test("a reader's actor acts once a frame, hears events, draws, and can be removed", async () => {
  const ui = await openGame('seed="42"');
  await ui.pass(0.1);
  await ui.game.evaluate((game) => {
    window.actor = {
      x: 100,
      frames: 0,
      heard: [],
      act(world) {
        this.frames++;
        this.x += 100 * world.dt;
        world.circle(this.x, 50, 10, '#ff00ff');
        world.rect(0, 0, 20, 20, '#00ff00');
        world.text('█', 400, 100, 40, '#0000ff');
      },
      react(event) {
        this.heard.push(event);
      },
    };
    window.removeActor = game.addActor(window.actor);
  });
  await ui.press('Roll');
  await ui.pass(2);
  const { frames, heard } = await ui.page.evaluate('({ ...actor })');
  expect([frames, heard]).toEqual([20, replay(seeded(42), [ROLL]).state.events]);
  expect(await colorAt(ui, 300, 50)).toEqual([255, 0, 255]);
  expect(await colorAt(ui, 10, 10)).toEqual([0, 255, 0]);
  expect(await colorAt(ui, 400, 100)).toEqual([0, 0, 255]);

  await ui.page.evaluate('removeActor()');
  await ui.pass(0.1);
  expect(await colorAt(ui, 10, 10)).not.toEqual([0, 255, 0]);
});

test.each(['act', 'react'])(
  'an actor whose %s throws is removed, and the game goes on',
  async (method) => {
    const ui = await openGame('seed="42" speed="4"');
    await ui.game.evaluate((game, name) => {
      window.calls = 0;
      game.addActor({
        act() {},
        [name]({ context }) {
          window.calls++;
          context?.scale(0, 0);
          context?.save();
          throw new Error('oops');
        },
      });
    }, method);
    await ui.press('Roll', 'Roll');
    await ui.pass(1.5);
    const { state, events } = replay(seeded(42), [ROLL, ROLL]);
    expect(await ui.events()).toEqual(events);
    expect(await ui.faces()).toEqual(state.events.find(({ roll }) => roll).roll);
    expect(await ui.alerts()).toEqual([expect.stringContaining('oops')]);
    expect(await ui.page.evaluate('calls')).toBe(1);
  },
);

test('with reduced motion, an actor is drawn as soon as it is added', async () => {
  const ui = await openGame('', STILL);
  await ui.game.evaluate(
    (game) => void game.addActor({ act: (world) => world.rect(0, 0, 20, 20, 'lime') }),
  );
  expect(await colorAt(ui, 10, 10)).toEqual([0, 255, 0]);
});

test('something with no act method is refused', async () => {
  const ui = await openGame('');
  await expect(ui.game.evaluate((game) => game.addActor({}))).rejects.toThrow('an act method');
});

test('the puck travels to the point, and goes off again', async () => {
  const ui = await openGame('rolls="10 7" speed="4"');
  const whiteAtTen = async () => String(await colorAt(ui, 594, 258)) === '255,250,240';
  const seen = [];
  for (const presses of [[], ['Roll'], ['Roll']]) {
    await ui.press(...presses);
    await ui.pass(2);
    seen.push(await whiteAtTen());
  }
  expect(seen).toEqual([false, true, false]);
});
