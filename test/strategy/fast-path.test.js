import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededDice } from '../../src/entries/index.js';
import { combine, comeBets, defineStrategy, keepBets } from '../../src/entries/strategy.js';
import { playStrategy, strategies, takeOdds, when } from '../../src/entries/strategy.js';
import { diceArbitrary, houseRulesArbitrary } from '../../src/entries/testing.js';
import { toStrategy } from '../../src/strategy/definition/to-strategy.js';
import { EFFORT } from '../table/play.js';
import { definitionArbitrary } from './definitions.js';

const upTo = (max) => fc.integer({ min: 1, max });
const stop = fc.record(
  { winGoal: upTo(900), lossLimit: upTo(900), maxShooters: upTo(9) },
  { requiredKeys: [] },
);
const session = fc.record({
  rail: fc.oneof(upTo(300), upTo(5000)),
  dice: diceArbitrary(),
  stop: stop.map((rules) => ({ ...rules, maxRolls: 50 })),
  atStop: fc.constantFrom('playOut', 'refund'),
});
const table = fc.tuple(houseRulesArbitrary(), fc.array(session, { minLength: 3, maxLength: 3 }));

/** A listener puts every roll through the table. Without one, later sessions skip what earlier ones met. */
function expectBothPathsToAgree(strategy, tables) {
  for (const [rules, sessions] of tables) {
    for (const options of sessions) {
      const onEvent = ({ rail = 0 }) => expect(rail >= 0).toBe(true);
      const result = playStrategy(strategy, { ...options, rules, onEvent });
      const mayLackBets = rules.variant === 'crapless' || rules.notOffered?.length > 0;
      const codes = result.rejections.map(({ code }) => code);
      expect(codes).toEqual(mayLackBets && codes.length > 0 ? ['NOT_OFFERED'] : []);
      expect(JSON.stringify(playStrategy(strategy, { ...options, rules }))).toBe(
        JSON.stringify(result),
      );
    }
  }
}

test.each(Object.keys(strategies))('%s keeps to the rail and the rules, on either path', (name) => {
  const property = fc.property(upTo(30), table, table, (unit, ...tables) => {
    expectBothPathsToAgree(strategies[name].create(unit), tables);
  });
  fc.assert(property, { numRuns: 2 * EFFORT });
});

test('so does any definition', () => {
  const property = fc.property(definitionArbitrary(), table, (definition, one) => {
    // Without the check against the house, which would refuse most of these tables.
    expectBothPathsToAgree(toStrategy(defineStrategy(definition).definition, 10), [one]);
  });
  fc.assert(property, { numRuns: 60 * EFFORT });
});

test.each([
  strategies['oscars-grind'].definition,
  { ...strategies['oscars-grind'].definition, 'on series behind': { by: 95, then: 'regress' } },
  {
    parts: [
      {
        field: 7,
        'on loss': 'press $3',
        'on win': 'collect',
        'on hand behind': { by: 31, then: 'stop' },
      },
      { buy: { 4: 25 }, come: 5, 'on hand ahead': { by: 44, then: 'press' }, 'max bet': 99 },
    ],
  },
])('a move that was learnt at one tally is used only where it holds: %#', (definition) => {
  const sessions = Array.from({ length: 30 }, (_, stream) => ({
    rail: 200 + 13 * stream,
    dice: seededDice('tallies', stream),
    stop: { maxRolls: 200 },
  }));
  expectBothPathsToAgree(defineStrategy(definition), [[{}, sessions]]);
});

test('so do combinators of fixed bets, with what the dealer presses', () => {
  const strategy = combine(
    keepBets([
      { kind: 'pass', amount: 10 },
      { kind: 'buy', number: 4, amount: 20, afterWin: 'press' },
      { kind: 'fire', amount: 1, afterWin: 'same' },
    ]),
    comeBets(10, 2),
    takeOdds(),
  );
  fc.assert(
    fc.property(table, (one) => expectBothPathsToAgree(strategy, [one])),
    { numRuns: 20 * EFFORT },
  );
});

test('a strategy with more positions than are kept gives the same results', () => {
  // Nineteen parts leave each room for about a thousand, and the first has far more.
  const numbered = ['place', 'buy', 'lay'].map((kind) => ({ [kind]: { across: [10, 20] } }));
  const strategy = defineStrategy({ all: 1, come: 5, parts: numbered });
  const options = { rail: 1e6, dice: seededDice(5), stop: { maxRolls: 3000 } };
  expect(playStrategy(strategy, options)).toEqual(
    playStrategy(
      when(() => true, strategy),
      options,
    ),
  );
});

test("a part's odds stand only behind its own put bets, on either path", () => {
  const strategy = defineStrategy({ parts: [{ put: { 6: 10 }, odds: '2x' }, { put: { 8: 10 } }] });
  const options = { rail: 1000, dice: seededDice(5), stop: { maxRolls: 50 } };
  const odds = new Set();
  playStrategy(strategy, { ...options, onEvent: ({ bet }) => bet?.on && odds.add(bet.number) });
  expect([...odds]).toEqual([6]);
  expectBothPathsToAgree(strategy, [[{}, [options]]]);
});

test('horn high, which has a number, is still decided by every roll', () => {
  const strategy = defineStrategy({
    parts: [{ 'horn high': { 12: 5 } }, { 'place to lose': { 4: 11 } }],
  });
  const options = { rail: 1e6, dice: seededDice(5), stop: { maxRolls: 3000 } };
  expect(playStrategy(strategy, options)).toEqual(
    playStrategy(
      when(() => true, strategy),
      options,
    ),
  );
});
