import { expect } from 'vitest';

export function deepFreeze(value) {
  if (typeof value === 'object' && value !== null) {
    Object.values(value).forEach(deepFreeze);
    Object.freeze(value);
  }
  return value;
}

/** Matches a `CrapsError`: `expect(act).toThrow(crapsError('INVALID_ROLL', /not 13/))`. */
export function crapsError(code, message = /./) {
  return expect.objectContaining({
    name: 'CrapsError',
    code,
    message: typeof message === 'string' ? message : expect.stringMatching(message),
  });
}
