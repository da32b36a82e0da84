// The odds that a stage's settings ask for behind one flat bet.
import type { BetKind } from '../../table/spot.js';
import type { OddsMultiple, Settings } from './types.js';
import { BET_WORDS, NUMBER_KEYS } from './words.js';

/** A number's own odds outrank its group's. */
export function oddsOn(odds: Settings['odds'], on: BetKind, number: number): OddsMultiple {
  if (typeof odds !== 'object') return odds ?? 0;
  const byKey: Partial<Record<string, Settings['odds']>> = odds;
  const key =
    Object.keys(byKey).find((word) => BET_WORDS.get(word)?.kind === on) ??
    NUMBER_KEYS.findLast(([key, numbers]) => key in byKey && numbers.includes(number))?.[0];
  return oddsOn(key === undefined ? 0 : byKey[key], on, number);
}

export const isAnAmount = (odds: OddsMultiple) => /\$|unit/.test(String(odds));

/** For odds that are no amount. */
export function timesFlat(odds: OddsMultiple, number: number): number {
  if (odds === 'full') return Infinity;
  const [outer = 0, middle = outer, inner = outer] = String(odds).split('-').map(parseFloat);
  return [inner, middle][Math.abs(number - 7) - 1] ?? outer;
}
