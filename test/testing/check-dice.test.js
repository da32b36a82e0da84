import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { expect, test } from 'vitest';
import { checkDice } from '../../src/entries/testing.js';
import { crapsError } from '../support/values.js';

/** Checks dice that are made from `die(sides)`, on a generator that is not the engine's. */
function check(roll, options = { runs: 3600 }, seed = 1) {
  const generator = mersenne(seed);
  return checkDice(() => roll((sides = 6) => uniformInt(generator, 1, sides)), options);
}

test('fair dice pass, as faces or as totals', () => {
  expect(check((die) => [die(), die()], {})).toEqual({
    ok: true,
    checked: ['range', 'totals', 'faces', 'successive rolls'],
    runs: 36_000,
  });
  expect(check((die) => die() + die()).checked).toEqual(['range', 'totals', 'successive rolls']);
});

test('fair dice pass on many seeds, sorted or in one reused array', () => {
  const faces = [];
  for (let seed = 0; seed < 10; seed++) {
    const roll = (die) => Object.assign(faces, [die(), die()]).sort();
    expect(check(roll, undefined, seed).ok).toBe(true);
  }
});

let turn = 0;

test.each([
  ['one die from 1 to 12', (die) => die(12), /is impossible.*Got: +1\n/s],
  ['dice from 0 to 5', (die) => [die() - 1, die() - 1], /is impossible/],
  ['five-sided dice', (die) => [die(5), die(5)], /Never came: 11, 12/],
  ['a uniform 2 to 12', (die) => die(11) + 1, /the totals are further off/],
  ['one die counted twice', (die) => 2 * die(), /Never came: 3, 5, 7, 9, 11/],
  ['rounding that halves the 1 and the 6', (die) => (die(10) >> 1) + (die(10) >> 1) + 2, /totals/],
  [
    'fair totals on faces that are made up',
    (die) => ((t) => [t >> 1, t - (t >> 1)])(die() + die()),
    /the faces/,
  ],
  ['the 36 rolls in turn', () => [1 + (turn % 6), 1 + (Math.floor(turn++ / 6) % 6)], /successive/],
  ['fractions', (die) => die() + 1.5, /is impossible/],
  ['text', () => '7', /Got: +"7"/],
  ['a promise', () => Promise.reject(new Error('unseen')), /a promise/],
  ['an error', () => JSON.parse('{'), /Roll 1 threw.*SyntaxError/s],
])('catches %s, even with the fewest rolls', (_, roll, message) => {
  expect(check(roll)).toMatchObject({ ok: false, message: expect.stringMatching(message) });
});

test('a die that shows 6 one time in five is caught by default', () => {
  const verdict = check((die) => die() + (die(5) === 5 ? 6 : die(5)), {});
  expect(verdict).toMatchObject({ counterexample: { runs: 36_000 }, expected: { 7: 6000 } });
  expect(Object.values(verdict.actual).reduce((a, b) => a + b)).toBe(36_000);
});

test.each([
  [7, {}, /^roll must be a function/],
  [() => 7, { runs: 100 }, /^options.runs must be a whole number from 3600 to 1000000, not 100/],
])('refuses a wrong call (%#)', (roll, options, message) => {
  expect(() => checkDice(roll, options)).toThrow(crapsError('INVALID_ARGUMENT', message));
});
