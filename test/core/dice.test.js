import { describe, expect, test } from 'vitest';
import { drawRolls } from '../../src/core/generator.js';
import { rollDice, scriptedDice, seededDice } from '../../src/entries/index.js';
import { firstRolls } from '../support/simulations.js';
import { crapsError, deepFreeze } from '../support/values.js';

describe('seeded dice', () => {
  test('take 42 and "42" for one seed, and stream 0 by default', () => {
    expect(seededDice(42)).toEqual(seededDice('42', 0));
  });

  test('differ for seeds and streams that only look alike', () => {
    const alike = [[''], ['\0'], ['1', 11], ['11', 1], ['ab'], ['ba'], [1, 1], [1, 2 ** 32 + 1]];
    const rolls = alike.map((args) => String(firstRolls(seededDice(...args), 12)));
    expect(new Set(rolls).size).toBe(alike.length);
  });

  test('are not changed by a roll', () => {
    const dice = deepFreeze(seededDice(7));
    expect(firstRolls(dice, 9)).toEqual(firstRolls(dice, 9));
  });

  test('pass over the outputs that would favour some rolls', () => {
    const outputs = [-1, (639 * 36 ** 4) << 2, (639 * 36 ** 4 - 1) << 2];
    expect(drawRolls({ next: () => outputs.shift() })).toBe(36 ** 4 - 1);
    expect(outputs).toEqual([]);
  });

  test.each([NaN, Infinity, undefined, null])('refuse the seed %s', (seed) => {
    const message = `seed must be a string or a finite number, not ${seed}`;
    expect(() => seededDice(seed)).toThrow(crapsError('INVALID_SEED', message));
  });

  test.each([-1, 1.5, 2 ** 53])('refuse the stream %s', (stream) => {
    const message = `stream must be a whole number from 0, not ${stream}`;
    expect(() => seededDice(1, stream)).toThrow(crapsError('INVALID_SEED', message));
  });
});

describe('scripted dice', () => {
  test('give their faces in order, and then run out', () => {
    const dice = scriptedDice([
      [1, 2],
      [6, 4],
    ]);
    expect(firstRolls(dice, 2)).toEqual([
      [1, 2],
      [6, 4],
    ]);
    expect(rollDice(dice)).not.toHaveProperty('totalOnly');
    expect(() => firstRolls(dice, 3)).toThrow(crapsError('OUT_OF_DICE'));
  });

  test('show fixed stand-in faces for a bare total', () => {
    const dice = scriptedDice([2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
    expect(firstRolls(dice, 11).join(' ')).toBe('1,1 1,2 1,3 1,4 1,5 1,6 2,6 3,6 4,6 5,6 6,6');
    expect(rollDice(dice).totalOnly).toBe(true);
  });

  test('keep no hold on the arrays that they were given, and share none that can change', () => {
    const rolls = [[1, 2]];
    const dice = scriptedDice(rolls);
    rolls[0][0] = 6;
    expect(rollDice(dice).roll).toEqual([1, 2]);
    expect(Object.isFrozen(rollDice(dice).roll)).toBe(true);
  });

  test('name the first bad roll', () => {
    expect(() => scriptedDice([7, [3, 7]])).toThrow(
      crapsError('INVALID_ROLL', /^rolls\[1] .* not \[3, 7]$/),
    );
    expect(() => scriptedDice(Array(1))).toThrow(crapsError('INVALID_ROLL', /^rolls\[0]/));
    expect(() => scriptedDice('7')).toThrow(
      crapsError('INVALID_ROLL', 'rolls must be an array, not "7"'),
    );
  });
});

test.each([undefined, null, 42, {}])('rollDice refuses %o', (dice) => {
  expect(() => rollDice(dice)).toThrow(
    crapsError('INVALID_DICE', /^dice must be from seededDice\(\) or scriptedDice\(\), not /),
  );
});
