import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeStrategy, parseStrategy, strategies } from '../../src/entries/strategy.js';
import { crapsError } from '../support/values.js';
import { definitionArbitrary } from './definitions.js';

const said = (text) => describeStrategy(parseStrategy(text).definition).flat().join(' ');

test('a Martingale that lacks its move for a win is told what a win does', () => {
  expect(describeStrategy({ pass: [10, 20, 40], 'on loss': 'next' })).toEqual([
    [
      'Bet on the pass line, in 3 steps: $10, $20, $40.',
      'Take no odds.',
      'After a win, stay at the same amount, even if raised.',
      'After a loss, go to the next step.',
      'Go no further than the last step.',
      'The step carries over to the next shooter.',
    ],
  ]);
});

test.each([
  ['place: $44 inside', '$10 each to place the 5 and 9, and $12 each to place the 6 and 8.'],
  ['place: { 6 and 8: [6, 12] }', 'place the 6 and 8, in 2 steps: $6, $12. Each bet takes its own'],
  ['{ field: 2, amounts: units }', 'Bet 2 units on the field. Bets go up before any roll'],
  [
    "{ pass: 5, don't pass: 5, odds: { don't pass: 2x } }",
    "Lay 2 times odds behind the don't pass, and no other",
  ],
  ['place to lose: { 4 and 10: 11 }', 'Bet $11 each to place the 4 and 10 to lose.'],
  ['horn high: { 12: 5 }', 'Bet $5 on the horn high 12.'],
  ['Horn High: { yo: 5 }', 'Bet $5 on the horn high 11.'],
  ['{ come: 5, max come bets: 2 }', 'unless 2 already have a number.'],
  ['{ field: 5, max times a shooter: 3 }', 'at most 3 rolls'],
  ['{ place: { 6: 6 }, not on the point: true }', 'Leave out the number that is the point.'],
  ['{ place: { 6: 6 }, working on the come-out: true }', 'work on the come-out.'],
  ['{ field: 5, on win: stop }', 'After a win, stop betting until the next shooter.'],
  ['{ field: [5, 10], on point made: next }', 'After a made point, go to the next step.'],
  ['{ field: [5, 10], after the last: stop }', 'Past the last step, stop betting'],
  ['{ field: [5, 10, 15], on seven-out: back 2 }', 'After a seven-out, go back 2 steps.'],
  [
    '{ when: point on, stages: [{ lasts: 5 }, { field: 5 }] }',
    'In stage 1, after 5 rolls with the point on, go to the next stage.',
  ],
  [
    '{ stages: [{ lasts: 4 4s }, { lay: { 4: 40 } }] }',
    'In stage 1, after 4 rolls of 4, go to the next stage.',
  ],
  ['{ field: [5, 10], lasts: 2 losses in a row }', 'After 2 losses in a row, go to the next step.'],
  ['{ field: [5, 10], on 7: next }', 'After any 7, go to the next step.'],
  [
    '{ pass: 5, on loss: double, on win: regress }',
    'When a bet wins, return it to its first amount. When a bet loses, double it.',
  ],
  [
    '{ place: { 6: 6 }, on win: press $6, max bet: 30, at the cap: regress }',
    'When a bet wins, add $6 to it.',
  ],
  [
    '{ place: { 6: 6 }, on win: press, max bet: 30, at the cap: regress }',
    'above $30. When a bet would rise past that cap, return it to its first amount.',
  ],
  [
    '{ place: { 6: 6 }, on win: [press, collect, repeat] }',
    'at win 1, double it; at win 2, leave it as it is; then count from 1 again.',
  ],
  ['{ stages: [{ place: { 6: [6, 12] } }] }', 'steps of $6, $12 to place the 6.'],
  [
    '{ pass: 10, odds: { 6 and 8: 2.5x, 4: $20 } }',
    '$20 in odds on the 4 and 2.5 times odds on the 6 and 8',
  ],
  [
    '{ hardway: { point: 1 }, place: { sister: 30 } }',
    "$1 on the hardway of the point, and $30 to place the point's sister number.",
  ],
  ['{ come: 5, place: { 6: 6 }, not on come numbers: true }', 'that a come bet covers.'],
  ["{ don't come: 5, take down: don't come on 6 and 8 }", "Take down the don't come on 6 and 8"],
  [
    '{ field: 5, on hand ahead: { by: 20, then: stop } }',
    '$20 ahead on this shooter, stop betting',
  ],
])('%s is said back', (text, words) => {
  expect(said(text)).toContain(words);
});

test('every built-in, and any definition, is said in whole sentences', () => {
  const builtIn = Object.values(strategies).flatMap(({ definition }) => definition ?? []);
  for (const definition of [...builtIn, ...fc.sample(definitionArbitrary(), 200)]) {
    for (const sentence of describeStrategy(definition).flat()) {
      expect(sentence).toMatch(/^[A-Z].*[^ ,.]\.$/);
      expect(sentence).not.toMatch(/undefined|null|NaN|\[object| {2}| ,/);
    }
  }
});

test('a series is said with its goal', () => {
  expect(describeStrategy(strategies['oscars-grind'].definition).flat().join(' ')).toContain(
    'are 1 unit ahead in this series, start again at the first amount, and begin a new series. Cut a raised bet',
  );
});

test('what is no definition is refused as it is for play', () => {
  expect(() => describeStrategy({ pas: 10 })).toThrow(crapsError('INVALID_STRATEGY', /"pass"/));
});
