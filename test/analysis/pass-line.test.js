import { describe, expect, test } from 'vitest';
import {
  gameLengthAtLeast,
  handLengthAtLeast,
  passLineChances,
} from '../../src/entries/analysis.js';
import { crapsError } from '../support/values.js';

test('the pass line has its known fractions', () => {
  expect(passLineChances()).toMatchObject({
    win: { fraction: '244/495', value: 244 / 495 },
    lose: { fraction: '251/495' },
    houseEdge: { fraction: '7/495' },
    meanRolls: { fraction: '557/165' },
    meanHandRolls: { fraction: '1671/196' },
    outcomes: {
      natural: { fraction: '2/9' },
      craps: { fraction: '1/9' },
      pointMade: { fraction: '134/495' },
      sevenOut: { fraction: '196/495' },
    },
    points: {
      4: { set: { fraction: '1/12' }, made: { fraction: '1/3' } },
      8: { set: { fraction: '5/36' }, made: { fraction: '5/11' } },
      9: { set: { fraction: '1/9' }, made: { fraction: '2/5' } },
    },
  });
});

test('a hand of 154 rolls is 1 in 5.59 billion, as Ethier and Hoppe found', () => {
  expect(Math.round(1 / handLengthAtLeast(154))).toBe(5_590_264_072);
});

describe.each([
  ['game', gameLengthAtLeast, 557 / 165, 1, 2 / 3],
  ['hand', handLengthAtLeast, 1671 / 196, 2, 8 / 9],
])('the length of a %s', (_, atLeast, mean, shortest, next) => {
  test('is certain to reach the shortest, and no further', () => {
    expect([atLeast(0), atLeast(shortest)]).toEqual([1, 1]);
    expect(atLeast(shortest + 1)).toBeCloseTo(next, 14);
  });

  test('has chances that add up to its mean', () => {
    let sum = 0;
    for (let rolls = 1; rolls <= 200; rolls++) sum += atLeast(rolls);
    expect(sum).toBeCloseTo(mean, 9);
  });

  test('has an answer for the largest number', () => {
    expect(atLeast(Number.MAX_SAFE_INTEGER)).toBe(0);
  });

  test.each([-1, 1.5, NaN, '3', undefined])('cannot be %s', (rolls) => {
    expect(() => atLeast(rolls)).toThrow(crapsError('INVALID_ARGUMENT', /^rolls must be/));
  });
});
