import { expect, test } from 'vitest';
import { seededDice } from '../../../src/entries/index.js';
import * as library from '../../../src/entries/strategy.js';

const { defineStrategy, keepBets, playStrategy, strategies, strategyOutlook } = library;

const STRATEGIES = {
  ...Object.fromEntries(Object.entries(strategies).map(([name, each]) => [name, each.create(10)])),
  'with vig': defineStrategy({ buy: { 4: 40 }, lay: { 10: 80 }, field: 5 }),
  'pressed by the dealer': keepBets([
    { kind: 'place', number: 6, amount: 12, afterWin: 'press' },
    { kind: 'field', amount: 5 },
  ]),
};

test.each(Object.keys(STRATEGIES))('%s bets in full on that rail, but no less', (name) => {
  for (let session = 0; session < 12; session++) {
    const terms = { dice: seededDice(name, session), stop: { maxRolls: 80 }, atStop: 'refund' };
    const betsOn = (rail) => {
      const bets = [];
      const onEvent = ({ type, bet }) => type === 'betPlaced' && bets.push(bet);
      const { rejected } = playStrategy(STRATEGIES[name], { ...terms, rail, onEvent });
      expect(rail < 1e9 || rejected === 0).toBe(true);
      return JSON.stringify(bets);
    };
    const one = { rail: 100, seed: name, firstSession: session, sessions: 1, stop: terms.stop };
    const [rail, inFull] = [strategyOutlook(STRATEGIES[name], one).bankroll.p50, betsOn(1e9)];
    expect(betsOn(Math.max(rail, 1))).toBe(inFull);
    if (inFull === '[]') expect(rail).toBe(0);
    else expect(betsOn(rail - 1)).not.toBe(inFull);
  }
});

const playAll = (strategy, terms, count) =>
  Array.from({ length: count }, (_, i) =>
    playStrategy(strategy, { ...terms, dice: seededDice(7, i) }),
  );

test.each(['three-point-molly', 'martingale'])(
  'the bankrolls of %s are the least for their shares',
  (name) => {
    const stop = { maxRolls: 60 };
    const { bankroll } = strategyOutlook(STRATEGIES[name], {
      rail: 50,
      stop,
      seed: 7,
      sessions: 100,
    });
    const deep = playAll(STRATEGIES[name], { rail: 1e9, stop }, 100);
    const inFullOn = (rail) =>
      playAll(STRATEGIES[name], { rail, stop }, 100).filter(
        ({ wagered, adjustments }, i) => wagered === deep[i].wagered && adjustments.length === 0,
      ).length;
    for (const [share, rail] of Object.entries(bankroll)) {
      expect(inFullOn(rail)).toBeGreaterThanOrEqual(Number(share.slice(1)));
      expect(inFullOn(rail - 1)).toBeLessThan(Number(share.slice(1)));
    }
  },
);

test.each([
  ['three-point-molly', { winGoal: 150 }],
  ['iron-cross', { winGoal: 100, lossLimit: 120 }],
  ['martingale', { lossLimit: 100 }],
])('the chances of %s with %j are those of the sessions on the rail', (name, stops) => {
  const terms = { rail: 250, stop: { maxRolls: 60, ...stops } };
  const outlook = strategyOutlook(strategies[name], { ...terms, seed: 7, sessions: 200 });
  const results = playAll(STRATEGIES[name], terms, 200);
  const share = (holds) => ({ value: results.filter(holds).length / 200 });
  const ending = (which) => share(({ reason }) => reason === which);
  expect(outlook.chances).toMatchObject({
    winGoal: ending('winGoal'),
    lossLimit: ending('lossLimit'),
    broke: ending('broke'),
    ahead: share(({ net }) => net > 0),
  });
  const past = results.map(({ net }) => -net - stops.lossLimit).filter((amount) => amount > 0);
  const mean = expect.closeTo(past.reduce((a, b) => a + b, 0) / past.length, 9);
  const overshoot = { sessions: past.length, mean, max: Math.max(...past) };
  expect(outlook.overshoot).toEqual(stops.lossLimit ? overshoot : null);
});

test('a bankroll has an interval only where the sessions are enough for one', () => {
  const options = { rail: 100, seed: 7, sessions: 200 };
  const { bankroll, bankrollIntervals } = strategyOutlook(strategies['iron-cross'], options);
  expect(bankrollIntervals.p95[0]).toBeLessThan(bankroll.p95);
  expect(bankrollIntervals.p95[1]).toBeGreaterThan(bankroll.p95);
  expect(bankrollIntervals.p99).toBeNull();
});

test('a function has a bankroll unless its bets grow with its rail', () => {
  const field = (amountOf) => (_, player) => [
    { type: 'bet', player: player.id, bet: { kind: 'field', amount: amountOf(player.rail) } },
  ];
  const options = { rail: 50, seed: 1, sessions: 50, stop: { maxRolls: 1 } };
  const bankrollOf = (amountOf) => strategyOutlook(field(amountOf), options).bankroll.p95;
  expect(bankrollOf(() => 80)).toBe(80);
  expect(bankrollOf((rail) => Math.ceil(rail / 100))).toBe(null);
});
