import { scriptedDice } from '../core/dice.js';
import { CrapsError, invalid } from '../core/errors.js';
import { MAX_AMOUNT } from '../core/money.js';
import { isWhole } from '../core/roll.js';
import { listOf } from '../core/schema.js';
import { parseAmount } from '../text/amount.js';
import { dollars } from '../text/numbers.js';
import { parseRolls } from '../text/rolls/parse-rolls.js';

export type Source = Pick<Element, 'getAttribute'>;

const [SLOWEST, FASTEST] = [0.1, 1000];

function badAttribute(name: string, allowed: string, value: string): CrapsError {
  return invalid('INVALID_CONFIG', `The attribute "${name}"`, allowed, value);
}

/** An amount as people type it, from $1 to `most`. `field` names it in the error. */
export function readAmount(field: string, text: string, most = MAX_AMOUNT): number {
  const amount = parseAmount(text);
  if (isWhole(amount, 1, most)) return amount;
  throw invalid('INVALID_CONFIG', field, `a whole amount from $1 to ${dollars(most)}`, text);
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

export function readRolls(text: string) {
  return readAs('rolls', () => scriptedDice(parseRolls(text)));
}

export function parseSpeed(text: string): number {
  return Number(/^([\d.]+)\s*[x×]?$/i.exec(text.normalize('NFKC').trim())?.[1]);
}

export function readSpeed(text: string): number {
  const speed = parseSpeed(text);
  if (speed >= SLOWEST && speed <= FASTEST) return speed;
  throw badAttribute('speed', `a number from ${SLOWEST} to ${FASTEST}`, text);
}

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
