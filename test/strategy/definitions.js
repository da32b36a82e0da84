import fc from 'fast-check';
import { defineStrategy } from '../../src/entries/strategy.js';
import { SETTINGS } from '../../src/strategy/definition/schema.js';

const some = (fields, requiredKeys = []) =>
  fc.record(fields, { requiredKeys, noNullPrototype: true });
const amount = fc.oneof(fc.integer({ min: 1, max: 40 }), fc.constantFrom('1 unit', '2.5 units'));
const ladder = fc.oneof(amount, fc.array(amount, { minLength: 2, maxLength: 3 }));
const move = fc.constantFrom('next', 'back', 'stay', 'start again', 'stop', 'forward 2');
const count = fc.integer({ min: 1, max: 3 });
const rarely = (fields) => fc.oneof(fc.constant({}), fc.constant({}), some(fields));

const change = fc.constantFrom(
  ...['press', 'press 1 unit', 'press $6', 'press all', 'half press', 'power press', 'parlay'],
  ...['double', 'collect', 'regress', 'regress 1 unit', 'regress all'],
);
const moveOrChange = fc.oneof(
  move,
  change.filter((word) => !/half|power|parlay/.test(word)),
);
const onDecision = (one) =>
  fc.oneof(
    one,
    fc.tuple(one, one).map((two) => [...two, 'repeat']),
  );
const goal = some({ by: amount, then: moveOrChange }, ['by', 'then']);
const lasts = fc.constantFrom('2 wins', '2 losses in a row', '1 point', '2 4s', '3 box numbers');

const changesAndGoals = [
  rarely({
    'on win': onDecision(change),
    'on loss': onDecision(fc.constantFrom('double', 'press 1 unit', 'regress')),
  }),
  rarely({ 'max bet': fc.constantFrom('$90', '8 units'), 'at the cap': moveOrChange }),
  rarely({ lasts, 'on 7': moveOrChange, 'on craps': moveOrChange, 'on 6 or 8': moveOrChange }),
  rarely({ 'on hand ahead': goal, 'on hand behind': goal }),
  rarely({
    'on series ahead': goal,
    'on series behind': goal,
    'no more than needed': fc.boolean(),
  }),
  rarely({ 'not on come numbers': fc.boolean(), 'take down': fc.constant("don't bets") }),
];

const settings = fc
  .tuple(
    rarely({ when: fc.constantFrom('point on', 'point off'), 'max come bets': count }),
    rarely({ 'max times a shooter': count, 'not on the point': fc.boolean() }),
    rarely({ 'working on the come-out': fc.boolean(), lasts: count, 'after that': move }),
    rarely({ 'on win': move, 'on loss': move, 'on point made': move, 'on seven-out': move }),
    ...changesAndGoals,
  )
  .map((groups) => Object.assign({}, ...groups));

/** No two of these name the same bet, so each can be a part. */
const BETS = [
  some(
    {
      pass: amount,
      come: amount,
      odds: fc.constantFrom(1, 'full', '2.5x', '$20', { '6 and 8': '2x' }),
    },
    ['pass'],
  ),
  some({ "don't pass": amount, "don't come": amount, odds: fc.constant(2) }, ["don't come"]),
  some({ place: some({ 4: ladder, '6 and 8': amount }, ['6 and 8']), field: amount }, ['place']),
  some({ buy: some({ 10: amount }, ['10']), lay: some({ 5: amount }), 'big 6': amount }, ['buy']),
  some(
    {
      hardway: some({ 8: ladder, point: amount, sister: amount }, ['8']),
      hop: some({ '3-4': amount }),
      horn: amount,
    },
    ['hardway'],
  ),
  some({ fire: amount, small: amount, put: some({ 9: amount }), odds: fc.constant(2) }, ['small']),
];

const part = (bets) =>
  fc
    .tuple(settings, fc.array(fc.tuple(bets, settings), { minLength: 1, maxLength: 3 }))
    .map(([outer, stages]) => ({ ...outer, stages: stages.map(([a, b]) => ({ ...a, ...b })) }));

/** Without the settings that have nothing to act on, or null if a stage is never reached. */
function mended(given) {
  const definition = structuredClone(given);
  for (;;) {
    try {
      defineStrategy(definition);
      return definition;
    } catch (error) {
      if (/is never reached/.test(error.message)) return null;
      const { path } = error.cause;
      if (!(path.at(-1) in SETTINGS)) throw error;
      delete path.slice(0, -1).reduce((outer, key) => outer[key], definition)[path.at(-1)];
    }
  }
}

/** A definition that may use all of the grammar. */
export const definitionArbitrary = () =>
  fc
    .shuffledSubarray(BETS, { minLength: 1, maxLength: 3 })
    .chain((chosen) => fc.tuple(...chosen.map(part)))
    .map((parts) => mended({ parts }))
    .filter(Boolean);
