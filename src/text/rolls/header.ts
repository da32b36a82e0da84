import { quote } from '../../core/errors.js';
import { linesOf, type Line } from '../lines.js';
import { startsWithRolls } from './list.js';
import { DELIMITERS, rowsOf, type Delimiter } from './rows.js';
import { badLine, rollIn } from './tokens.js';

const DIE = '(?:d|die|dice|face)';
const NAMES = {
  die1: new RegExp(`^(?:${DIE}(?:1|a|one)|(?:first|1st|left)${DIE}?)$`),
  die2: new RegExp(`^(?:${DIE}(?:2|b|two)|(?:second|2nd|right)${DIE}?)$`),
  total: /^(?:dice|roll)?(?:total|sum)s?(?:of(?:the)?dice)?$/,
  // "Roll" as often heads the count of rolls, so it is read only where nothing better is named.
  roll: /^(?:(?:dice)?(?:roll|throw)s?|rolled|dice|faces|values?|results?)$/,
  // Nothing says that such a column holds something else than rolls.
  unnamed: new RegExp(String.raw`^(?:${DIE}|roll|throw|total|sum)\d+$`),
};

export type ColumnName = keyof typeof NAMES;

export interface Header {
  readonly line: Line;
  readonly delimiter: Delimiter;
  readonly cells: readonly string[];
  /** What each column holds, or null where it is named for something else. */
  readonly columns: readonly (ColumnName | null)[];
}

export function columnName(cell: string): ColumnName | null {
  if (cell === '') return 'unnamed';
  const word = cell.toLowerCase().replace(/\([^()]*\)$|[^a-z\d]/g, '');
  return (Object.keys(NAMES) as ColumnName[]).find((name) => NAMES[name].test(word)) ?? null;
}

const MAX_TITLE_LINES = 50;
const LONGEST_HEADER = 10_000;

/** The line above the rolls that names the most columns. A title may name one by chance. */
export function findHeader(text: string): Header | null {
  let best: Header | null = null;
  let titleLines = 0;
  for (const line of linesOf(text)) {
    // "#" alone heads a column of row numbers; otherwise it starts a comment.
    if (/^\s*#(?![,;\t])|^[\s,;]*$/.test(line.text)) continue;
    if (startsWithRolls(line.text) || ++titleLines > MAX_TITLE_LINES) break;
    if (line.text.length > LONGEST_HEADER) continue;
    const header = headerIn(line);
    if (strength(header) > 0 && strength(header) >= (best ? strength(best) : 0)) best = header;
    else if (best && isDataRow(line.text, best)) break;
  }
  const roll = best?.cells.find(rollIn);
  if (best && roll && best.cells.every((cell) => columnName(cell) ?? rollIn(cell))) {
    throw badLine(best.line.number, `${quote(roll)} is in the header: put the rolls below it`);
  }
  return best;
}

function headerIn(line: Line): Header {
  const text = line.text.replace(/\s#\s.*/, '');
  const readings = DELIMITERS.map((delimiter) => {
    // Where spaces part the columns, "Die 1" is still one name.
    const names = delimiter === ' ' ? text.replace(/\b(dic?e) ([12])\b/gi, '$1$2') : text;
    const [row] = rowsOf(names.trimEnd(), delimiter, line.number);
    const cells = row?.cells ?? [];
    return { line, delimiter, cells, columns: cells.map(columnName) };
  });
  // "#,Total" is two columns, and "Dice rolls" is one.
  const rank = (it: Header) =>
    2 * strength(it) + Number(it.delimiter !== ' ' && it.cells.length > 1);
  return readings.reduce((best, next) => (rank(next) > rank(best) ? next : best));
}

function strength({ columns }: Header): number {
  const has = (name: ColumnName) => Number(columns.includes(name));
  return 2 * (has('die1') + has('die2') + has('total')) + has('roll');
}

function isDataRow(text: string, { delimiter, columns }: Header): boolean {
  const [row] = rowsOf(text, delimiter, 0);
  return columns.some(
    (name, index) => name !== null && name !== 'unnamed' && /^\d/.test(row?.cells[index] ?? ''),
  );
}
