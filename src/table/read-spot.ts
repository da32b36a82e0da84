// A strategy bets on most rolls, so these checks are plain code. The schemas for the borders, in
// bet-schema.ts, are built from the same definitions.
import { CrapsError, invalid, isObject, quote, type CrapsErrorCode } from '../core/errors.js';
import { isRoll } from '../core/roll.js';
import { listOf } from '../core/schema.js';
import type { SpotFields } from './bets/definition.js';
import { DEFINITIONS } from './bets/index.js';
import { nameOf, toSpot, type Bet, type Spot } from './spot.js';

const SPOT_KEYS = ['on', 'number', 'faces'] as const;
/** An entry of `legalBets` may stand for its spot, with its `min` and `max`. */
const BET_KEYS = ['amount', 'working', 'min', 'max'];
/** So may a bet from the layout. */
export const LAYOUT_KEYS = [...BET_KEYS, 'hits'];

/** Throws for what is no spot at any table. `extras` are the other fields that it may hold. */
export function checkSpot(
  input: unknown,
  extras: readonly string[],
  code: CrapsErrorCode,
  field: string,
): asserts input is Spot & Partial<Bet> {
  if (!isObject(input)) throw invalid(code, field, 'an object', input);
  const { kind, on, number, faces, amount, working } = input;
  const fields = DEFINITIONS.get(kind)?.fields;
  if (!fields) throw invalid(code, `${field}.kind`, choices([...DEFINITIONS.keys()]), kind);
  if (fields.on && !fields.on.includes(on as string)) {
    throw invalid(code, `${field}.on`, choices(fields.on), on);
  }
  const awaitsNumber = fields.travels && number === undefined;
  if (fields.number && !awaitsNumber && !fields.number.includes(number as number)) {
    throw invalid(code, `${field}.number`, choices(fields.number), number);
  }
  if (fields.faces && !(Array.isArray(faces) && isRoll(faces))) {
    throw invalid(code, `${field}.faces`, 'two faces from 1 to 6', faces);
  }
  if (amount !== undefined && typeof amount !== 'number') {
    throw invalid(code, `${field}.amount`, 'a number', amount);
  }
  if (working !== undefined && typeof working !== 'boolean') {
    throw invalid(code, `${field}.working`, 'true or false', working);
  }
  for (const key in input) {
    if (key === 'kind' || isSpotKey(key, fields) || extras.includes(key)) continue;
    if (input[key] === undefined) continue;
    const known = listOf(['kind', ...SPOT_KEYS.filter((own) => fields[own]), ...extras]);
    throw new CrapsError(code, `${field} may hold only ${known}, not ${quote(key)}`);
  }
}

/** Throws for what is no bet. Whether its amount will do is for the table to say. */
export function checkBet(
  input: unknown,
  code: CrapsErrorCode,
  field: string,
): asserts input is Bet {
  checkSpot(input, BET_KEYS, code, field);
  if (input.amount === undefined) throw invalid(code, `${field}.amount`, 'a number', undefined);
}

/** The spot of an argument, which may also be a bet, or an entry of `legalBets`. */
export function readSpot(input: unknown): Spot {
  checkSpot(input, LAYOUT_KEYS, 'INVALID_ARGUMENT', 'spot');
  return toSpot(input);
}

/**
 * A label for a spot or a bet: "Place 6", "Hard 8", "Don't come odds on 4".
 * @throws `CrapsError` `INVALID_ARGUMENT`
 */
export function spotName(spot: Spot): string {
  return nameOf(readSpot(spot));
}

function isSpotKey(key: string, fields: SpotFields): boolean {
  if (key === 'number') return fields.number !== undefined;
  return key === 'on' ? fields.on !== undefined : key === 'faces' && fields.faces !== undefined;
}

function choices(values: readonly unknown[]): string {
  return listOf(values.map(quote));
}
