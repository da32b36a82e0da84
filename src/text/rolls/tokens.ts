import { CrapsError, quote } from '../../core/errors.js';
import { isRoll, readRoll, type Roll, type Total } from '../../core/roll.js';
import { overLimit, unreadable } from '../decode.js';

export const MAX_ROLLS = 1_000_000;

/** All the rolls of a text, which must have some, and stay within the limit. */
export function gather(found: Iterable<Roll | Total>): (Roll | Total)[] {
  const rolls: (Roll | Total)[] = [];
  for (const roll of found) if (rolls.push(roll) > MAX_ROLLS) throw overLimit('1,000,000 rolls');
  if (rolls.length > 0) return rolls;
  const advice = 'write totals such as 7, or pairs such as 3-4';
  throw new CrapsError('INVALID_ROLL_FILE', `it holds no rolls: ${advice}`);
}

/** If the value that the message quotes has lost a character, that is the fault to tell. */
export function badLine(line: number, message: string): CrapsError {
  if (message.includes('\ufffd')) return unreadable(line);
  return new CrapsError('INVALID_ROLL_FILE', `line ${line}: ${message}`);
}

/** What to do about a value that is no roll. The first that fits is told. */
const HINTS: readonly (readonly [RegExp, string])[] = [
  [/^(7-?)?out$/i, 'a seven-out is a plain 7'],
  [/^(hard|easy|h\d+|\d+h)$/i, 'write a hard or easy way as its faces'],
  // Spreadsheets turn 3-4 into 4-Mar or 3/4/2026 as it is typed.
  [
    /^(\d+[-/ ][a-z]{3}|[a-z]{3}[-/ ]\d+|\d+[-/]\d+[-/]\d+)$/i,
    'it looks like a date, so format that column as text',
  ],
  [/^\d+(-\d+){3}/, 'put spaces between rolls'],
  [/^\(?\p{L}{2}/u, 'put a title or a remark on a line of its own, after a #'],
];

export function notARoll(line: number, value: string): CrapsError {
  const [, hint] = HINTS.find(([pattern]) => pattern.test(value)) ?? [];
  const rule = 'a roll is a total from 2 to 12, or two faces from 1 to 6 such as 3-4';
  return badLine(line, `${quote(value)} is not a roll: ${rule}${hint ? `; ${hint}` : ''}`);
}

/** What starts a comment. A spreadsheet's error, such as #N/A or #REF!, does not: it hides a roll. */
export const COMMENT = '#(?!N/A|[A-Z][A-Z/0]{2,9}[!?])';

/** A spreadsheet may write 3 as 3.0, and NumPy as 3.000000000000000000e+00. */
export const NUMBER = String.raw`\d{1,9}(?:(?:\.\d{1,18})?[eE]\+0[01]|\.0{1,9})?`;

const GAP = String.raw`\s{0,9}`;
const SIGN = '[-+/\u2010-\u2014−]';
// "7 -3" is no pair, so a sign has spaces on both sides or on neither.
const JOIN = String.raw`(?:${SIGN}|\s{1,9}${SIGN}\s{1,9})`;
const INSIDE = String.raw`${GAP}${NUMBER}(?:${GAP}[,;]${GAP}|${JOIN}|\s{1,9})${NUMBER}${GAP}`;

/** A pair in any of its spellings, or a total. */
export const ROLL = String.raw`\(${INSIDE}\)|\[${INSIDE}\]|${NUMBER}(?:${JOIN}${NUMBER})?`;

const WHOLE_ROLL = new RegExp(`^(?:${ROLL})$`);
const NUMBERS = new RegExp(NUMBER, 'g');

export function numbersIn(text: string): number[] {
  return (text.match(NUMBERS) ?? []).map(Number);
}

/** The roll that a piece of text spells, if it spells one that two dice can show. */
export function rollIn(text: string): Roll | Total | null {
  if (!WHOLE_ROLL.test(text)) return null;
  const numbers = numbersIn(text);
  const roll = numbers.length === 1 ? numbers[0] : numbers;
  return isRoll(roll) ? readRoll(roll) : null;
}
