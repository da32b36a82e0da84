import { isWhole } from '../core/roll.js';
import { MAX_ODDS } from '../table/rules-schema.js';

export const ODDS_FORMS = `a whole number from 0 to ${MAX_ODDS}, or three of them as in 3-4-5`;

/** One multiple, or three as on a casino's sign: "2", "10x", "3-4-5x", "3x/4x/5x". */
export function parseOdds(text: string) {
  // "345x" is how many people write 3-4-5.
  const parts = text.replace(/^345(?=[x×]?$)/i, '3-4-5').split(/[-/]/);
  const times = parts.map((part) => Number(/^\s*(\d+)[x×]?\s*$/i.exec(part)?.[1]));
  const [outer, middle, inner] = times;
  if (!times.every((multiple) => isWhole(multiple, 0, MAX_ODDS))) return null;
  if (times.length === 3) return { 4: outer, 5: middle, 6: inner, 8: inner, 9: middle, 10: outer };
  return times.length === 1 ? outer : null;
}
