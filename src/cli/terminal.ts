import { printable, printableJson } from '../text/printable.js';

// Once a user's module is loaded, `process.stdout.write` leads to standard error.
const writeOut = process.stdout.write.bind(process.stdout);

/** Writes to standard output, and waits until it is taken: a slow reader slows the writer. */
export function write(text: string): Promise<void> {
  return new Promise((resolve) => {
    // A write can call back at once. Going round the event loop lets Ctrl-C be heard.
    writeOut(text, () => setImmediate(resolve));
  });
}

export function writeLines(lines: readonly string[]): Promise<void> {
  return write(joinLines(lines));
}

export function writeJson(value: unknown): Promise<void> {
  return write(`${printableJson(value)}\n`);
}

export function joinLines(lines: readonly string[]): string {
  return lines.map((line) => `${line}\n`).join('');
}

/** Each group of lines that has any, after an empty line. */
export function paragraphs(...groups: readonly (readonly string[])[]): string[] {
  return groups.flatMap((lines) => (lines.length > 0 ? ['', ...lines] : []));
}

/** One line on standard error. It may quote the user's text. */
export function note(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 } as const;

const { NO_COLOR, TERM } = process.env;
const usesColour = process.stdout.isTTY && !NO_COLOR && TERM !== 'dumb';

/** Styles text for standard output, if that is a terminal which wants colour. */
export function paint(style: keyof typeof STYLES, text: string): string {
  return usesColour ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text;
}

/** Rows as aligned text: the first column to the left, and the others, numbers, to the right. */
export function alignColumns(rows: readonly (readonly string[])[]): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, cell.length)));
  }
  const pad = (cell: string, column: number) =>
    column === 0 ? cell.padEnd(widths[0] ?? 0) : cell.padStart(widths[column] ?? 0);
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}
