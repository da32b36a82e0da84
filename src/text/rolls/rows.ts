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

/** Whole rows, a few at a time, since a file may have millions and a caller may want only the first. */
const BATCH = /[^]{1,16384}[^\n]*\n?/g;
const LONGEST_BATCH = 1_000_000 + 16_384;

/** The rows of delimited text, with cells trimmed and unquoted. A quoted cell may span lines. */
export function* rowsOf(text: string, delimiter: Delimiter, line: number): Generator<Row> {
  for (const [batch] of asCsv(text, delimiter).matchAll(BATCH)) {
    const rows = batch.replace(/\n$/, '');
    if (batch.length > LONGEST_BATCH) {
      const last = line + countLineEnds(rows, 0, rows.lastIndexOf('\n') + 1);
      throw badLine(last, 'the row is over the limit of 1,000,000 characters');
    }
    for (const cells of Papa.parse<string[]>(rows, { delimiter, newline: '\n' }).data) {
      if (cells.length > 1 || cells[0]) yield { line, cells: cells.map((cell) => cell.trim()) };
      line += cells.reduce((sum, cell) => sum + countLineEnds(cell, 0, cell.length), 1);
    }
  }
}

const QUOTED = '"(?:[^"]|""){0,32767}"';
const PAIR = String.raw`\([^()"\n]{0,40}\)|\[[^[\]"\n]{0,40}\]`;

/**
 * Mends what people type and CSV forbids: spaces around a quoted cell, a pair such as (3, 4) with no
 * quotes, and a stray quotation mark, which would swallow the rows after it. Only a row then ends
 * in LF, and a line inside a cell in CR.
 */
function asCsv(text: string, delimiter: Delimiter): string {
  const lines = text.replace(/\r\n?/g, '\n');
  const spaced = delimiter === ' ' ? lines.replace(/[ \t]+/g, ' ').replace(/^ /gm, '') : lines;
  const edge = `[${delimiter}\\n]`;
  const cell = `(?<=^|${edge}) *(?:(?:(${QUOTED})|(${PAIR}))(?= *(?:${edge}|$))|")`;
  return spaced.replace(
    new RegExp(cell, 'g'),
    (_, quoted?: string, pair?: string) =>
      quoted?.replaceAll('\n', '\r') ?? (pair ? `"${pair}"` : '“'),
  );
}
