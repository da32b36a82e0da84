import { countLineEnds } from '../lines.js';
import { badLine } from './tokens.js';

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

/** A space stands for any run of spaces and tabs. */
export const DELIMITERS = ['\t', ';', ',', '|', ' '] as const;
export type Delimiter = (typeof DELIMITERS)[number];

/** As many columns as a spreadsheet has. */
const MAX_CELLS = 16_384;

/** The rows of delimited text, with cells trimmed and unquoted. A quoted cell may span lines. */
export function* rowsOf(text: string, delimiter: Delimiter, firstLine: number): Generator<Row> {
  const stops = delimiter === ' ' ? String.raw` \t` : delimiter;
  const lead = delimiter === ' ' ? String.raw`[ \t]*` : ' *';
  const cell = new RegExp(
    String.raw`${lead}(?:"((?:[^"]|""){0,32767})" *(?![^${stops}\r\n])|(\([^()\r\n]{0,40}\)|\[[^[\]\r\n]{0,40}\])(?![^${stops}\r\n])|([^${stops}\r\n]*))([${stops}]|[\r\n]+|$)`,
    'y',
  );
  for (let line = firstLine; cell.lastIndex < text.length;) {
    const start = cell.lastIndex;
    const cells: string[] = [];
    for (let more = true; more;) {
      const [, quoted, bracketed, plain, end = ''] = cell.exec(text) as RegExpExecArray;
      const value = (quoted ?? bracketed ?? plain ?? '').trim();
      if (cells.length < MAX_CELLS) cells.push(value);
      else if (value !== '') throw badLine(line, 'the row is over the limit of 16,384 cells');
      more = end !== '' && !/^[\r\n]/.test(end);
    }
    yield { line, cells };
    line += countLineEnds(text, start, cell.lastIndex);
  }
}
