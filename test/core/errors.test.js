import { expect, test } from 'vitest';
import { CrapsError } from '../../src/entries/index.js';

test('a CrapsError is an Error with a code and a cause', () => {
  const error = new CrapsError('NO_DICE', 'no dice', { cause: 'why' });
  expect(error).toBeInstanceOf(Error);
  expect(error).toBeInstanceOf(CrapsError);
  expect([error.name, error.code, error.message, error.cause]).toEqual([
    'CrapsError',
    'NO_DICE',
    'no dice',
    'why',
  ]);
});

test('instanceof knows an error from another copy of the library', () => {
  const foreign = Object.assign(new Error(), { [Symbol.for('simcraps.CrapsError')]: true });
  expect(foreign instanceof CrapsError).toBe(true);
});

test.each([new Error(), { name: 'CrapsError' }, 'text', null, undefined])('%o is none', (value) => {
  expect(value instanceof CrapsError).toBe(false);
});
