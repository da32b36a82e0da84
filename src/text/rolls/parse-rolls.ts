// The rule of every form: a number is used, or stands where it is known to be something else (a
// title, a comment, a column with another name). Any other number is refused with its line.
import { refuseOptions } from '../../core/options.js';
import type { Roll, Total } from '../../core/roll.js';
import { decodeText, overLimit, type TextInput } from '../decode.js';
import { countLineEnds } from '../lines.js';
import { findHeader } from './header.js';
import { readWithoutHeader } from './list.js';
import { readTable } from './table.js';
import { gather, MAX_ROLLS } from './tokens.js';

/** Room for the most rolls as indented JSON, where a pair takes four lines. */
const MAX_LINES = 5 * MAX_ROLLS;

/** A Markdown code fence, or the line on which Excel names its delimiter. */
const WRAPPING = /^sep=.$|^ {0,9}(?:```|~~~)[`~a-z ]{0,20}$/gim;

/** A word processor's or Python's quotes around a roll. */
const IN_OTHER_QUOTES = /\B[“„‘'](\d\d?|\d[^\w\s,;]\d)[”“’']\B/g;

/**
 * The rolls in a roll file, ready for `scriptedDice`: a list of totals and pairs, a JSON array, or
 * a table with a header. The limit is 1,000,000 rolls, in 5,000,000 lines and 64 MiB.
 * @throws `CrapsError` `INVALID_ROLL_FILE` with the line and the value, `INVALID_TEXT` or `LIMIT_EXCEEDED`.
 */
export function parseRolls(text: TextInput): (Roll | Total)[] {
  refuseOptions('parseRolls', arguments, 1);
  return gather(rollsIn(decodeText(text)));
}

function rollsIn(text: string): Iterable<Roll | Total> {
  if (countLineEnds(text, 0, text.length) > MAX_LINES) throw overLimit('5,000,000 lines');
  text = text.replace(WRAPPING, '').replace(IN_OTHER_QUOTES, '$1');
  const header = findHeader(text);
  return header ? readTable(text, header) : readWithoutHeader(text);
}
