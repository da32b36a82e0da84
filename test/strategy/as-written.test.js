import { describe, expect, test } from 'vitest';
import { scriptedDice, seededDice } from '../../src/entries/index.ts';
import {
  askStrategy,
  combine,
  compareStrategies,
  defineStrategy,
  keepBets,
  parseStrategy,
  playStrategy,
  strategies,
  strategyChances,
  takeOdds,
  traceStrategy,
  when,
} from '../../src/entries/strategy.ts';
import { Table } from '../../src/entries/table.ts';
import { layingToWin, readRules } from '../../src/table/rules-schema.ts';
import { stepOf } from '../../src/table/winnings.ts';

const MIN_15 = { limits: { min: 15 } };
const play = (strategy, rolls, rules, rail = 1000) =>
  playStrategy(strategy, { rail, rules, dice: scriptedDice(rolls) });
const betsMade = (strategy, rolls, rules) =>
  [...traceStrategy(strategy, { rail: 10_000, rules, dice: scriptedDice(rolls) })].flatMap(
    ({ actions }) => actions.filter(({ type }) => type === 'bet').map(({ bet }) => bet.amount),
  );

describe('a house that can never take a file as written', () => {
  // prettier-ignore
  test.each([
    ['place: $44 inside', MIN_15, /^line 1: .* under the table minimum of \$15: write \$66 inside, or lower the minimum$/],
    ['place: $640 across', { limits: { max: 100 } }, /over the table maximum of \$100: write \$512 across, or raise the maximum$/],
    ['pass: 15\nplace:\n  5: 15\n  6: 12', MIN_15, /^line 4: .* write \$18, or lower/],
    ['any craps: 1', MIN_15, /under the minimum for propositions of \$15/],
    ['pass:\n  - 300\n  - 600', { limits: { max: 500 } }, /^line 3: .* write \$500, or raise/],
    ['pass: 10\nodds: 10x', {}, /^line 2: odds asks for 10x .* allows 3x: write full, or raise/],
    ['pass: 10\nodds: 1x', { odds: 0 }, /allows none/],
    ["odds: 7x\nparts:\n  - don't pass: 10", { odds: 10 }, /^line 1: .* allows 6x/],
    ['stages:\n  - come: 10\n  - field: 5\n    odds: 4x', {}, /^line 4: stage 2 › odds/],
  ])('refuses %j', (text, rules, message) => {
    const strategy = parseStrategy(text);
    expect(() => play(strategy, [4], rules)).toThrow(message);
  });

  const inside = parseStrategy('when: point on\nplace: $44 inside');
  const options = { rail: 1000, rules: MIN_15 };
  const table = Table.create({ players: [{ id: 'ann', rail: 100 }], rules: MIN_15 });
  test.each(
    Object.entries({
      traceStrategy: () => traceStrategy(inside, { ...options, dice: seededDice(1) }).next(),
      askStrategy: () => askStrategy(inside, table, 'ann'),
      strategyChances: () => strategyChances(inside, { rules: MIN_15 }),
      compareStrategies: () => compareStrategies({ inside }, { ...options, sessions: 1, seed: 1 }),
      combinators: () => play(combine(when(() => true, inside)), [4], MIN_15),
      'its definition': () => play(defineStrategy(inside.definition), [4], MIN_15),
    }),
  )('is refused by %s, with the line', (_, call) => {
    const message = expect.stringMatching(/line 2: .*write \$66 inside/);
    expect(call).toThrow(expect.objectContaining({ code: 'INVALID_STRATEGY', message }));
  });

  test('does not keep the file from another house', () => {
    expect(betsMade(inside, [4, 2], { limits: { min: 10 } })).toEqual([10, 12, 12, 10]);
    expect(() => play(inside, [4], MIN_15)).toThrow('line 2');
    expect(betsMade(parseStrategy('pass: 10\nodds: 10x'), [4, 2], { odds: 10 })).toEqual([10, 100]);
  });
});

describe('units, full odds and the built-in strategies', () => {
  const houses = [15, 25].flatMap((min) =>
    [1, 2].map((odds) => readRules({ limits: { min }, odds, layOdds: layingToWin(odds) })),
  );

  test.each(Object.keys(strategies))('%s makes proper bets, with nothing to adjust', (name) => {
    for (const rules of houses) {
      const options = { rail: 1e9, rules, dice: seededDice(3), stop: { maxRolls: 150 } };
      const rolls = [...traceStrategy(strategies[name].create(5), options)];
      const bets = rolls.flatMap(({ events }) => events.filter(({ type }) => type === 'betLost'));
      expect(bets).not.toEqual([]);
      expect(bets.filter(({ bet }) => bet.amount % stepOf(bet, rules) !== 0)).toEqual([]);
      const { adjustments, rejected } = playStrategy(strategies[name].create(5), options);
      expect([adjustments, rejected]).toEqual([[], 0]);
    }
  });

  test('a Martingale doubles from the minimum', () => {
    expect(betsMade(strategies.martingale.create(5), [2, 2, 7, 2], MIN_15)).toEqual([
      15, 30, 60, 15,
    ]);
  });

  test('a pressed bet still pays in full at the maximum', () => {
    const strategy = parseStrategy('when: point on\nplace: { 6: 24 }\non win: press $12');
    expect(betsMade(strategy, [4, 6, 6, 6, 6, 6], { limits: { max: 50 } })).toEqual([24, 12, 12]);
  });

  test('no press goes past the cap', () => {
    const file = 'place: { 6: 24 }\non win: press\nmax bet: $48\nat the cap: press';
    expect(() => parseStrategy(file)).toThrow(/at the cap cannot raise a bet past max bet/);
  });

  test('a unit pays in full on any bet', () => {
    const strategy = parseStrategy('amounts: units\nlay: { 4: 1 }\nhorn: 1', { unit: 15 });
    expect(betsMade(strategy, [5])).toEqual([16, 16]);
  });

  test("the don't side lays to win a multiple that is no whole number of flat bets", () => {
    const rules = { layOdds: layingToWin(2) };
    expect(betsMade(strategies['dont-pass-odds'].create(15), [6, 2], rules)).toEqual([15, 36]);
  });
});

describe('adjustments', () => {
  test('count a progression that meets the maximum, once a bet', () => {
    const { adjustments } = play(strategies.martingale.create(10), [2, 2, 4, 5, 7, 2], {
      limits: { max: 30 },
    });
    const message = 'Pass was $30 in place of $40: the maximum is $30.';
    expect(adjustments).toEqual([{ code: 'ABOVE_MAXIMUM', count: 3, message, firstRoll: 3 }]);
  });

  test('count a bet that the rail cuts short or leaves off', () => {
    const strategy = parseStrategy('place: { 5: 10, 6: 12, 8: 12 }');
    const [short] = play(strategy, [], {}, 15).adjustments;
    expect(short).toMatchObject({ code: 'NOT_ENOUGH_MONEY', count: 2, firstRoll: 1 });
    expect(short.message).toContain('was $5 in place of $12');
  });

  test('count what combinators fit, inside a function too', () => {
    const six = keepBets([{ kind: 'place', number: 6, amount: 12 }]);
    const line = combine(keepBets([{ kind: 'pass', amount: 15 }]), takeOdds(10));
    const codes = (strategy) => play(strategy, [4, 5], MIN_15).adjustments.map(({ code }) => code);
    expect(betsMade(six, [4], MIN_15)).toEqual([18]);
    expect(codes((...turn) => six(...turn))).toEqual(['BELOW_MINIMUM']);
    expect(codes(line)).toEqual(['ODDS_LIMIT']);
  });

  test.each(['fibonacci', 'double-tap', 'three-point-molly'])(
    'of %s are the same on the fast path',
    (name) => {
      const strategy = strategies[name].create(10);
      const terms = { rail: 300, rules: { limits: { min: 5, max: 40 } }, stop: { maxRolls: 300 } };
      const counts = Array.from({ length: 20 }, (_, session) => {
        const options = { ...terms, dice: seededDice(1, session) };
        const { adjustments } = playStrategy(strategy, options);
        expect(adjustments).toEqual(
          playStrategy(strategy, { ...options, onEvent() {} }).adjustments,
        );
        return adjustments;
      });
      const total = (all) => all.reduce((sum, { count }) => sum + count, 0);
      const [score] = compareStrategies(
        { strategy },
        { ...terms, sessions: 20, seed: 1 },
      ).strategies;
      expect(total(score.adjustments)).toBeGreaterThan(0);
      expect(total(score.adjustments)).toBe(total(counts.flat()));
    },
  );
});
