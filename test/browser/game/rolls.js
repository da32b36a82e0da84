import { expect, test } from 'vitest';
import { Simulation } from '../../../src/entries/index.ts';
import { ROLLS } from '../../../src/core/roll.ts';
import { narrate } from '../../../src/entries/text.ts';
import { PATIENTLY, STILL } from '../harness.js';
import { openGame, PLAY_GAME, replay, ROLL, seeded } from './pages.js';

const rolledIn = (events) => events.filter(({ type }) => type === 'rolled');

test("the faces in the picture, the narration and the events are the library's for the seed", async () => {
  const ui = await openGame('seed="42" speed="4"');
  const { state, events } = replay(seeded(42), Array(12).fill(ROLL));
  for (const rolled of rolledIn(events)) {
    await ui.press('Roll');
    await ui.pass(0.7);
    expect(await ui.faces()).toEqual(rolled.roll);
    expect(await ui.text('narration')).toContain(narrate(rolled));
  }
  expect(await ui.events()).toEqual(events);
  expect(await ui.state()).toEqual(state);
  expect(await ui.text('seed')).toBe('Seed 42');
});

test('each of the 36 rolls settles on its own faces', async () => {
  const script = ROLLS.map((roll) => roll.join('-')).join(' ');
  const ui = await openGame(`rolls="${script}" bet="1" speed="16" show="dice roll"`, {
    deviceScaleFactor: 1.5,
  });
  for (const roll of ROLLS) {
    await ui.press('Roll');
    await ui.pass(0.3);
    expect(await ui.faces()).toEqual(roll);
  }
});

test('nothing gives the roll away until the dice have landed', async () => {
  const ui = await openGame('rolls="5-6"');
  await ui.press('Roll');
  await ui.pass(1.4);
  expect(rolledIn(await ui.events())).toEqual([]);
  expect(await ui.text('balance')).toContain('$1,000');
  await ui.pass(0.5);
  expect(rolledIn(await ui.events())).toMatchObject([{ total: 11 }]);
  expect(await ui.text('balance')).toContain('$1,100');
  expect(await ui.game.getByRole('img', { name: 'The dice show 5 and 6' }).count()).toBe(1);
});

test('clicks during an animation are neither lost nor doubled', async () => {
  const ui = await openGame('seed="7" speed="4" show="dice controls"');
  await ui.press('Roll');
  await ui.pass(0.3);
  await ui.press('Roll', 'Play game', 'Roll', 'Roll', 'Back');
  await ui.pass(8);
  const actions = [ROLL, ROLL, PLAY_GAME, ROLL];
  expect(await ui.events()).toEqual(replay(seeded(7), [...actions, ROLL]).events);
  expect(await ui.state()).toEqual(replay(seeded(7), actions).state);
});

test("on the browser's own frames, auto play gives the library's whole session", async () => {
  const ui = await openGame('seed="11" balance="300" speed="100" autoplay', { realFrames: true });
  await expect.poll(async () => (await ui.state()).finishReason, PATIENTLY).toBe('broke');
  const events = [...Simulation.stream(seeded(11, { balance: 300 }))];
  expect(await ui.events()).toEqual(events);
  expect(await ui.faces()).toEqual(rolledIn(events).at(-1).roll);
});

test('with reduced motion, a roll lands at once and no frame is asked for', async () => {
  const ui = await openGame('seed="42"', STILL);
  await ui.press('Roll');
  const { events } = replay(seeded(42), [ROLL]);
  expect(await ui.events()).toEqual(events);
  expect(await ui.faces()).toEqual(rolledIn(events)[0].roll);

  await ui.set({ speed: '16' });
  await ui.press('Auto play');
  await expect.poll(async () => rolledIn(await ui.events()).length, PATIENTLY).toBeGreaterThan(3);
  expect(await ui.waiting()).toBe(0);
});

test('dispatch plays in turn, and gives the state after each action', async () => {
  const ui = await openGame('seed="1" speed="16" show="dice"');
  const actions = [
    { type: 'setBet', bet: 25 },
    { type: 'roll', roll: [2, 2] },
    { type: 'stop' },
    PLAY_GAME,
    { type: 'restart' },
    { type: 'setBet', bet: NaN },
    { type: 'stop' },
  ];
  const states = await ui.game.evaluate((game, all) => {
    const played = all.map((action) => game.dispatch(action));
    all[1].roll[0] = all[4].type = 'changed while it waits';
    window.probes.pass(5);
    return Promise.all(played);
  }, actions);
  expect(states).toEqual(actions.map((_, at) => replay(seeded(1), actions.slice(0, at + 1)).state));
  expect(await ui.events()).toEqual(replay(seeded(1), actions).events);
});

test('dispatch throws at once for a malformed action', async () => {
  const ui = await openGame('seed="1"');
  const dispatch = (action) => ui.game.evaluate((game, bad) => void game.dispatch(bad), action);
  await expect(dispatch({ type: 'jump' })).rejects.toThrow('action.type must be');
  await expect(dispatch({ type: 'roll', roll: [7, 1] })).rejects.toThrow('not [7, 1]');
  expect(await ui.state()).toEqual(seeded(1));
});

test('a listener may dispatch, and the events stay in order', async () => {
  const ui = await openGame('seed="3" balance="300" show="roll"', STILL);
  await ui.game.evaluate((game) => {
    game.addEventListener('craps-event', ({ detail }) => {
      if (detail.type === 'rolled' && !game.simulation.finishReason)
        game.dispatch({ type: 'roll' });
    });
  });
  await ui.press('Roll');
  await expect
    .poll(ui.events, PATIENTLY)
    .toEqual([...Simulation.stream(seeded(3, { balance: 300 }))]);
});
