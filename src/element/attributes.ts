import { CrapsError, invalid } from '../core/errors.js';
import { listOf } from '../core/schema.js';

export type Source = Pick<Element, 'getAttribute'>;

const [SLOWEST, FASTEST] = [0.1, 1000];

export function badAttribute(name: string, allowed: string, value: string): CrapsError {
  return invalid('INVALID_CONFIG', `The attribute "${name}"`, allowed, value);
}

/** The seed that is given, or a fresh one. Spaces around it would not show, so they do not count. */
export function readSeed(source: Source): string {
  const given = source.getAttribute('seed');
  if (given === null) return String(crypto.getRandomValues(new Uint32Array(1))[0]);
  if (given.trim() !== '') return given.trim();
  // An unset template variable would otherwise give the same dice every time.
  throw badAttribute('seed', 'some text, or left out for a fresh seed', given);
}

/** Names the attribute in whatever its reader throws. */
export function readAs<Value>(name: string, read: () => Value): Value {
  try {
    return read();
  } catch (cause) {
    const message = `The attribute "${name}" cannot be read: ${(cause as Error).message}`;
    throw new CrapsError('INVALID_CONFIG', message, { cause });
  }
}

export function parseSpeed(text: string): number {
  return Number(/^([\d.]+)\s*[x×]?$/i.exec(text.normalize('NFKC').trim())?.[1]);
}

export function readSpeed(text: string): number {
  const speed = parseSpeed(text);
  if (speed >= SLOWEST && speed <= FASTEST) return speed;
  throw badAttribute('speed', `a number from ${SLOWEST} to ${FASTEST}`, text);
}

/** The items of a list, in JSON or not. A list of nothing has one, which no reader will take. */
export const wordsOf = (text: string): string[] => text.match(/[^\s,;"[\]]+/g) ?? [''];

export function readWord<const Word extends string>(
  name: string,
  text: string,
  words: Word[],
  lead = '',
): Word {
  const found = words.find((known) => known === text.trim().toLowerCase());
  if (found) return found;
  throw badAttribute(name, lead + listOf(words), text);
}
