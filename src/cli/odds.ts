import { isWhole } from '../core/roll.js';
import { MAX_ODDS } from '../table/rules-schema.js';
import { doubtAboutMultiple, readMultiples } from '../text/odds.js';

/** A house's most odds, or as text what is wrong with them. */
export function parseOdds(text: string) {
  const times = readMultiples(text);
  if (!times?.every((multiple) => isWhole(multiple, 0, MAX_ODDS))) {
    return `must be a whole number from 0 to ${MAX_ODDS}, or three of them as in 3-4-5`;
  }
  const [outer = 0, middle, inner] = times;
  if (times.length === 1) return doubtAboutMultiple(text) ?? outer;
  return { 4: outer, 5: middle, 6: inner, 8: inner, 9: middle, 10: outer };
}
