import { expect, test } from 'vitest';
import { checkOptions } from '../../src/core/options.js';
import { scriptedDice } from '../../src/entries/index.js';
import { crapsError } from '../support/values.js';

const KNOWN = ['name', 'unit'];

test.each([[undefined], [3], [{}], [{ unit: 1 }]])('%j passes for options', (options) => {
  expect(() => checkOptions(options, KNOWN)).not.toThrow();
});

test.each([
  ['fr', 'options must be an object, not "fr"'],
  [{ name: 'Ada', locale: 'fr' }, 'options may hold only name or unit, not "locale"'],
])('%j is refused for options', (options, message) => {
  expect(() => checkOptions(options, KNOWN)).toThrow(crapsError('INVALID_ARGUMENT', message));
});

test('a function without options refuses one, but not what map and forEach pass', () => {
  expect(() => scriptedDice([7], { locale: 'fr' })).toThrow(
    crapsError('INVALID_ARGUMENT', 'scriptedDice takes no options, but was given "locale"'),
  );
  for (const more of [[{}], ['text'], [0, [[7]]], [{ locale: 'fr' }, new Set()]]) {
    expect(scriptedDice([7], ...more)).toEqual(scriptedDice([7]));
  }
});
