import { describe, expect, test } from 'vitest';
import {
  comeOut,
  isPoint,
  playGame,
  pointRoll,
  rollDice,
  scriptedDice,
  totalOf,
} from '../../src/entries/index.js';
import { crapsError } from '../support/values.js';

const TOTALS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const POINTS = [4, 5, 6, 8, 9, 10];

describe('comeOut', () => {
  test.each([
    [2, 'craps'],
    [3, 'craps'],
    [7, 'natural'],
    [11, 'natural'],
    [12, 'craps'],
  ])('%i is %s', (total, type) => {
    expect(comeOut(total)).toStrictEqual({ type, total });
  });

  test.each(POINTS)('%i is the point', (total) => {
    expect(comeOut(total)).toStrictEqual({ type: 'pointSet', total, point: total });
  });

  test('takes two faces', () => {
    expect(comeOut([5, 6])).toStrictEqual({ type: 'natural', total: 11 });
  });
});

describe('pointRoll', () => {
  test.each(POINTS)('with the point %i, only it and 7 decide', (point) => {
    for (const total of TOTALS) {
      const type = { [point]: 'pointMade', 7: 'sevenOut' }[total] ?? 'noDecision';
      expect(pointRoll(point, total)).toStrictEqual({ type, total, point });
    }
  });

  test.each([2, 7, 11, 4.5, null])('refuses the point %s', (point) => {
    expect(() => pointRoll(point, 4)).toThrow(
      crapsError('INVALID_POINT', `point must be 4, 5, 6, 8, 9 or 10, not ${point}`),
    );
  });
});

test('isPoint knows the six points', () => {
  expect([0, 1, ...TOTALS, 13].filter(isPoint)).toEqual(POINTS);
});

describe('totalOf', () => {
  test('adds any two faces', () => {
    for (let first = 1; first <= 6; first++) {
      for (let second = 1; second <= 6; second++) {
        expect(totalOf([first, second])).toBe(first + second);
      }
    }
  });

  test.each([
    [1, '1'],
    [13, '13'],
    [6.5, '6.5'],
    [NaN, 'NaN'],
    ['7', '"7"'],
    [7n, '7n'],
    [null, 'null'],
    [undefined, 'undefined'],
    [{ total: 7 }, 'an object'],
    [() => 7, 'a function'],
    [[], '[]'],
    [[7], '[7]'],
    [[0, 6], '[0, 6]'],
    [[7, 1], '[7, 1]'],
    [[6, 0], '[6, 0]'],
    [[1, 7], '[1, 7]'],
    [['3', 4], '["3", 4]'],
    [[[3, 4]], '[an array]'],
    [[1, 2, 3], '[1, 2, 3]'],
    [[1, 2, 3, 4], '[1, 2, 3, …]'],
    ['x'.repeat(40), `"${'x'.repeat(40)}"`],
    ['x'.repeat(41), `"${'x'.repeat(40)}…"`],
  ])('refuses %o, and shows it', (roll, shown) => {
    const message = `roll must be a total from 2 to 12 or two faces from 1 to 6, not ${shown}`;
    expect(() => totalOf(roll)).toThrow(crapsError('INVALID_ROLL', message));
  });
});

describe('playGame', () => {
  test.each([
    [[[3, 4]], true, 'natural', null],
    [[[6, 6]], false, 'craps', null],
    [
      [
        [2, 2],
        [5, 6],
        [1, 1],
        [3, 1],
      ],
      true,
      'pointMade',
      4,
    ],
    [
      [
        [4, 5],
        [6, 6],
        [1, 6],
      ],
      false,
      'sevenOut',
      9,
    ],
  ])('%j', (rolls, won, outcome, point) => {
    const { game, dice } = playGame(scriptedDice([...rolls, [5, 5]]));
    expect(game).toStrictEqual({ won, outcome, point, rolls });
    expect(rollDice(dice).roll).toEqual([5, 5]);
  });

  test('throws where the script ends first', () => {
    expect(() => playGame(scriptedDice([4, 5]))).toThrow(
      crapsError('OUT_OF_DICE', 'the scripted dice have no roll 3'),
    );
  });
});
