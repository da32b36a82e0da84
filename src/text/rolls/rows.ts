import Papa from 'papaparse';
import { countLineEnds } from '../lines.js';
import { badLine } from './tokens.js';

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

/** A space stands for any run of spaces and tabs. */
export const DELIMITERS = ['\t', ';', ',', '|', ' '] as const;
export type Delimiter = (typeof DELIMITERS)[number];

const LONG_LINE = /^.{1000001}/m;

/** The rows of delimited text, with cells trimmed and unquoted. A quoted cell may span lines. */
export function* rowsOf(text: string, delimiter: Delimiter, line: number): Generator<Row> {
  const long = text.search(LONG_LINE);
  if (long >= 0) {
    const problem = 'the row is over the limit of 1,000,000 characters';
    throw badLine(line + countLineEnds(text, 0, long), problem);
  }
  // In growing batches, as a caller may want only the first rows.
  for (let rest = asCsv(text, delimiter), preview = 32; rest; preview *= 2) {
    const options = { delimiter, newline: '\n', fastMode: false, preview } as const;
    const { data, meta } = Papa.parse<string[]>(rest, options);
    for (const cells of data) {
      if (cells.length > 1 || cells[0]) yield { line, cells: cells.map((cell) => cell.trim()) };
      line += cells.reduce((sum, cell) => sum + countLineEnds(cell, 0, cell.length), 1);
    }
    rest = rest.slice(meta.cursor);
  }
}

const QUOTED = '"(?:[^"]|""){0,32767}"';
const PAIR = String.raw`\([^()"\n]{0,40}\)|\[[^[\]"\n]{0,40}\]`;

/**
 * Mends what people type and CSV forbids: spaces around a quoted cell, a pair such as (3, 4) with no
 * quotes, and a stray quotation mark, which would swallow the rows after it.
 */
function asCsv(text: string, delimiter: Delimiter): string {
  const lines = text.replace(/\r\n?/g, '\n');
  const spaced = delimiter === ' ' ? lines.replace(/[ \t]+/g, ' ').replace(/^ /gm, '') : lines;
  const edge = `[${delimiter}\\n]`;
  const cell = `(?<=^|${edge}) *(?:(?:(${QUOTED})|(${PAIR}))(?= *(?:${edge}|$))|")`;
  return spaced.replace(
    new RegExp(cell, 'g'),
    (_, quoted?: string, pair?: string) => quoted ?? (pair ? `"${pair}"` : '“'),
  );
}
