import { expect, test } from 'vitest';
import { Simulation } from '../../../src/entries/index.ts';
import { PATIENTLY, STILL } from '../harness.js';
import { openGame, PLAY_GAME, replay, ROLL, seeded } from './pages.js';

const ENDLESS = 'seed="1" balance="1,000,000,000,000" bet="1"';
const rollsIn = async (ui) => (await ui.events()).filter(({ type }) => type === 'rolled').length;
const gamesIn = async (ui) => (await ui.state()).metrics.gamesPlayed;

test('Play game throws each roll of one game, and Back undoes it whole, with no event', async () => {
  const ui = await openGame('rolls="4 9 4 7" speed="2" show="dice controls"');
  const start = await ui.state();
  await ui.press('Play game');
  await ui.pass(1);
  expect(await rollsIn(ui)).toBe(1);
  await ui.pass(4);
  const { state, events } = replay(start, [PLAY_GAME]);
  expect(await ui.state()).toEqual(state);

  await ui.press('Back');
  expect(await ui.events()).toEqual(events);
  expect((await ui.changes()).at(-1)).toEqual(start);
  expect(await ui.button('Back').isDisabled()).toBe(true);
});

test('Back brings back the faces, the statistics and the chart', async () => {
  const ui = await openGame('rolls="3-4 1-1"', STILL);
  const picture = async () => [
    await ui.faces(),
    await ui.text('stats'),
    await ui.game.locator('svg').innerHTML(),
  ];
  await ui.press('Roll');
  const before = await picture();
  await ui.press('Roll');
  (await picture()).forEach((piece, at) => expect(piece).not.toEqual(before[at]));
  await ui.press('Back');
  expect(await picture()).toEqual(before);
});

test('Auto play goes on until Pause, at the chosen speed', async () => {
  const ui = await openGame('seed="5" bet="1" show="dice controls"');
  await ui.press('Auto play');
  await ui.pass(5);
  expect(await rollsIn(ui)).toBe(2);
  await ui.game.getByLabel('Speed').selectOption('4×');
  await ui.pass(5);
  expect(await rollsIn(ui)).toBe(9);
  await ui.press('Pause');
  await ui.pass(1);
  const rolls = await rollsIn(ui);
  await ui.pass(3);
  expect(await ui.events()).toEqual(replay(seeded(5, { bet: 1 }), Array(rolls).fill(ROLL)).events);
});

test("Skip ends on the library's last state, fires its last roll only, and can be undone", async () => {
  const ui = await openGame('seed="42" bet="10"', STILL);
  const start = seeded(42, { bet: 10 });
  const end = Simulation.run(start);
  await ui.press('Skip to the end');
  await expect.poll(ui.events, PATIENTLY).toEqual([...start.events, ...end.events]);
  expect((await ui.changes()).at(-1)).toEqual(end);
  expect(await ui.faces()).toEqual(end.events.find(({ roll }) => roll).roll);
  const keys =
    'gamesPlayed gamesWon gamesLost naturals craps maxRolls maxWinStreak maxLossStreak maxBalance maxBalanceGame';
  const shown = await ui.game.locator('dd').allInnerTexts();
  expect(shown.map((text) => Number(text.replace(/\D/g, '')))).toEqual(
    keys.split(' ').map((key) => end.metrics[key]),
  );
  for (const name of ['Roll', 'Play game', 'Auto play', 'Skip to the end']) {
    expect(await ui.button(name).isDisabled()).toBe(true);
  }
  await ui.press('Back');
  expect(await ui.state()).toEqual(start);
});

test('an endless Skip leaves the page responsive, and stops when asked', async () => {
  const ui = await openGame(ENDLESS);
  await ui.press('Skip to the end');
  await expect.poll(() => gamesIn(ui), PATIENTLY).toBeGreaterThan(20_000);
  await ui.press('Stop skipping');
  await expect.poll(() => rollsIn(ui), PATIENTLY).toBe(1);
  const state = await ui.state();
  const games = state.metrics.gamesPlayed;
  expect(state).toEqual(Simulation.run(seeded(1, { balance: 1e12, bet: 1 }), { games }));
  const line = await ui.game.locator('.line').getAttribute('d');
  expect(line.split('L').length).toBeLessThanOrEqual(201);
  expect(await ui.button('Skip to the end').count()).toBe(1);
});

test.each([
  ['Restart', (ui) => ui.press('Restart')],
  ['removal', (ui) => ui.game.evaluate((game) => game.remove())],
])('%s ends an endless Skip', async (_, interrupt) => {
  const ui = await openGame(ENDLESS);
  const game = await ui.game.elementHandle();
  await game.evaluate((element) =>
    element.addEventListener('craps-event', () => (element.ended = true)),
  );
  await ui.press('Skip to the end');
  await interrupt(ui);
  await expect.poll(() => game.evaluate(({ ended }) => ended), PATIENTLY).toBe(true);
});

test('Restart repeats a given seed, and draws and shows a new one otherwise', async () => {
  const ui = await openGame('seed="9"', STILL);
  await ui.press('Play game', 'Restart');
  expect({ ...(await ui.state()), events: [] }).toEqual({ ...seeded(9), events: [] });
  expect((await ui.events()).map(({ seq }, at) => seq - at)).toEqual(
    (await ui.events()).map(() => 0),
  );

  await ui.set({ seed: null });
  const first = await ui.text('seed');
  await ui.press('Restart');
  const second = await ui.text('seed');
  expect(second).not.toBe(first);
  expect((await ui.state()).dice).toEqual(seeded(second.replace('Seed ', '')).dice);
});

test('a lesson of one button can be played again', async () => {
  const ui = await openGame('rolls="4 9 4" show="dice roll"', STILL);
  await ui.press('Roll', 'Roll', 'Roll', 'Start again', 'Roll');
  const totals = (await ui.events()).flatMap(({ total }) => total ?? []);
  expect(totals).toEqual([4, 9, 4, 4]);
});

test('the fields take amounts as people type them', async () => {
  const ui = await openGame('seed="1"', STILL);
  await ui.type('Bet', ' $250 ');
  expect((await ui.events()).at(-1)).toMatchObject({ type: 'betChanged', baseBet: 250 });
  await ui.type('Starting balance', '5,000');
  expect((await ui.state()).config).toMatchObject({ balance: 5000, bet: 250 });
  await ui.type('Starting balance', '40');
  expect((await ui.state()).config).toMatchObject({ balance: 40, bet: 40 });
  expect(await ui.game.getByLabel('Bet', { exact: true }).inputValue()).toBe('$250');
  await ui.type('Starting balance', '400');
  expect((await ui.state()).config).toMatchObject({ balance: 400, bet: 250 });
});

test('a bad amount is named, and what was typed stays to be mended', async () => {
  const ui = await openGame('rolls="4"', STILL);
  const bet = ui.game.getByLabel('Bet', { exact: true });
  await ui.type('Bet', '1.5');
  expect(await ui.alerts()).toEqual([expect.stringMatching(/^The bet must be .* not "1.5"$/)]);
  expect(await bet.inputValue()).toBe('1.5');
  await ui.press('Roll');
  await ui.type('Bet', '50');
  expect([await ui.alerts(), await bet.inputValue()]).toEqual([[], '$50']);
});

test('no amount is clipped at 360 px', async () => {
  const ui = await openGame('rolls="7"', { ...STILL, viewport: { width: 360, height: 800 } });
  const isClipped = (all) => all.filter((one) => one.scrollWidth > one.clientWidth).length;
  for (const amount of [1e6, 888_888_888, 88_888_888_888, 1e12]) {
    await ui.type('Starting balance', String(amount));
    await ui.type('Bet', String(amount));
    await ui.press('Roll');
    expect(await ui.game.locator('input, .row, dl div').evaluateAll(isClipped)).toBe(0);
  }
});

test('the keyboard reaches and works every control, and a spent button keeps the focus', async () => {
  const ui = await openGame('rolls="7"', STILL);
  const { keyboard } = ui.page;
  const focused = () =>
    ui.game.evaluate(
      ({ shadowRoot }) => shadowRoot.activeElement.closest('[data-piece]').dataset.piece,
    );
  await keyboard.press('Tab');
  await keyboard.press('Enter');
  await keyboard.press('Space');
  expect(await ui.state()).toMatchObject({ balance: 1100, finishReason: 'outOfDice' });
  for (const piece of [
    'roll',
    'game',
    'auto',
    'back',
    'skip',
    'restart',
    'bankroll',
    'bet',
    'speed',
  ]) {
    expect(await focused()).toBe(piece);
    await keyboard.press('Tab');
  }
});
