import { expect, test } from 'vitest';
import { Simulation } from '../../../src/entries/index.ts';
import { STILL } from '../harness.js';
import { open, openGame, PLAY_GAME, replay, ROLL, SCRIPT, seeded } from './pages.js';

const midGame = replay(seeded(8, { name: 'Ada' }), [
  PLAY_GAME,
  { type: 'roll', roll: [2, 3] },
]).state;

test('attributes that are set together start one new session', async () => {
  const ui = await openGame('seed="1" name="Ada" balance="$2,000" bet="500.00"', STILL);
  expect(await ui.state()).toEqual(seeded(1, { name: 'Ada', balance: 2000, bet: 500 }));
  await ui.press('Roll');
  await ui.set({ balance: '50', bet: '5', seed: 'two', name: null });
  expect(await ui.state()).toEqual(seeded('two', { balance: 50, bet: 5 }));
  expect((await ui.events()).filter(({ type }) => type === 'started')).toHaveLength(2);
  expect(await ui.button('Back').isDisabled()).toBe(true);
});

test('the other attributes, and a value that is set again, leave the session alone', async () => {
  const ui = await openGame('seed="1"', STILL);
  await ui.press('Roll');
  await ui.set({ seed: '1', speed: '3', show: 'speed', theme: 'dark', autoplay: 'false' });
  expect(await ui.state()).toEqual(replay(seeded(1), [ROLL]).state);
  expect(await ui.game.getByLabel('Speed').inputValue()).toBe('3');
});

test('autoplay starts and stops with its attribute', async () => {
  const ui = await openGame('seed="1" speed="4"');
  await ui.set({ autoplay: '' });
  await ui.pass(1);
  expect((await ui.events()).length).toBeGreaterThan(1);
  await ui.set({ autoplay: null });
  expect(await ui.button('Auto play').count()).toBe(1);
});

test('a bad attribute is named in place of the game, until it is mended', async () => {
  const ui = await openGame('seed="1"');
  const bad = [
    ['balance', 'lots'],
    ['balance', '0'],
    ['bet', '1001'],
    ['seed', ''],
    ['rolls', '4 13'],
    ['rolls', ''],
    ['speed', '-1'],
    ['show', 'dice buttons'],
    ['theme', 'pink'],
    ['autoplay', 'no'],
  ];
  for (const [name, value] of bad) {
    await ui.set({ [name]: value });
    expect(await ui.alerts()).toEqual([expect.stringContaining(`The attribute "${name}"`)]);
    expect([await ui.button('Roll').count(), await ui.waiting()]).toEqual([0, 0]);
    await ui.set({ [name]: null });
    await ui.look();
    expect([await ui.alerts(), await ui.button('Roll').count(), await ui.waiting()]).toEqual([
      [],
      1,
      1,
    ]);
  }
});

test('an attribute that is bad from the start is shown, and stops dispatch', async () => {
  const ui = await openGame('bet="ten"');
  expect(await ui.alerts()).toEqual([
    '<craps-game>: The attribute "bet" must be a whole amount from $1 to $1,000, not "ten"',
  ]);
  await expect(ui.game.evaluate((game) => game.dispatch({ type: 'roll' }))).rejects.toThrow(
    '"bet"',
  );
  expect(await ui.events()).toEqual([]);
});

test('a name, a seed and a bad value stay text', async () => {
  const ui = await openGame('');
  const markup = '<img src=x> & <b>Bo</b>';
  await ui.set({ name: markup, seed: markup });
  for (const part of ['narration', 'balance', 'seed'])
    expect(await ui.text(part)).toContain(markup);
  await ui.set({ bet: markup });
  expect(await ui.alerts()).toEqual([expect.stringContaining(markup)]);
  expect(await ui.game.locator('img, b').count()).toBe(0);
});

test('show leaves only what it names', async () => {
  const ui = await openGame('');
  const visible = () =>
    ui.game
      .locator('canvas, [data-piece], .narration:not(.unseen)')
      .evaluateAll((pieces) =>
        pieces
          .filter((piece) => piece.checkVisibility())
          .map((piece) => piece.dataset.piece ?? piece.part.value),
      );
  const all = await visible();
  expect(all).toHaveLength(15);
  for (const name of all) {
    await ui.set({ show: name });
    expect(await visible()).toEqual([name]);
  }
  await ui.set({ show: 'Dice, roll' });
  expect(await visible()).toEqual(['scene', 'roll']);
});

test('a state that is set is shown and played on, and drops what was waiting', async () => {
  const ui = await openGame('seed="1" speed="4"');
  await ui.press('Roll', 'Roll');
  await ui.game.evaluate((game, state) => (game.simulation = state), midGame);
  await ui.pass(2);
  expect(await ui.changes()).toEqual([seeded(1), midGame]);
  expect(await ui.faces()).toEqual([2, 3]);
  await ui.press('Roll');
  await ui.pass(1);
  expect(await ui.state()).toEqual(Simulation.reduce(midGame, ROLL));
});

test('a store may hand back each state that it is told', async () => {
  const ui = await openGame('rolls="4 9 4"', STILL);
  await ui.game.evaluate((game) => {
    game.addEventListener(
      'craps-change',
      ({ detail }) => (game.simulation = structuredClone(detail)),
    );
  });
  await ui.press('Play game');
  expect((await ui.changes()).map(({ balance }) => balance)).toEqual([1000, 1000, 1000, 1100]);
});

test('a damaged state is refused, and changes nothing', async () => {
  const ui = await openGame('seed="1"');
  for (const damaged of [{ ...midGame, point: 7 }, { ...midGame, balance: -1 }, 0, 'text']) {
    const setting = ui.game.evaluate((game, state) => (game.simulation = state), damaged);
    await expect(setting).rejects.toThrow(/simulation\S* must be/);
  }
  expect(await ui.changes()).toEqual([seeded(1)]);
});

test.each([
  ['taken', midGame, [midGame], []],
  [
    'refused in place if damaged',
    { ...midGame, point: 7 },
    [],
    [expect.stringContaining('simulation.point')],
  ],
])('a state set before the script loads is %s', async (_, state, changes, alerts) => {
  const early = `<script>document.querySelector('craps-game').simulation = ${JSON.stringify(state)}</script>`;
  const ui = await open(`<craps-game seed="1" bet="5"></craps-game>${early}${SCRIPT}`, {
    head: '',
  });
  expect(await ui.changes()).toEqual(changes);
  expect(await ui.alerts()).toEqual(alerts);
});

test('an element made by script plays a state without dice from the rolls that it is given', async () => {
  const ui = await open('', STILL);
  const state = Simulation.create({ balance: 20, bet: 5 });
  await ui.page.evaluate(async (simulation) => {
    const game = Object.assign(document.createElement('craps-game'), { simulation });
    document.body.append(game);
    await game.dispatch({ type: 'roll', roll: [6, 5] });
  }, state);
  await ui.look();
  expect((await ui.changes()).map(({ balance }) => balance)).toEqual([25]);
  expect(await ui.faces()).toEqual([6, 5]);
  expect(await ui.button('Roll').isDisabled()).toBe(true);
});
