import { withoutColour, withoutStamps } from '../../../transcript/read/clean.js';
import { readPlay } from '../../../transcript/read/play.js';
import { createTokenizer, is, numbersIn, type Token } from '../../../transcript/read/tokens.js';
import type { Statement, StatementOf } from '../../../transcript/statement.js';
import type { Step } from '../../program.js';

const LONGEST_LINE = 1000;

/** Of more than this between two rolls, only the start and the end are read. */
const LONGEST_TEXT = 20_000;
const MOST_REMEMBERED = 5000;

/** A program prints the same few lines over and over. */
function remembering<Value>(read: (line: string) => Value): (line: string) => Value {
  const known = new Map<string, Value>();
  return (line) => {
    if (known.size >= MOST_REMEMBERED) known.clear();
    if (!known.has(line)) known.set(line, read(line));
    return known.get(line) as Value;
  };
}

export const tokenize: (line: string) => readonly Token[] = remembering(createTokenizer());

const playIn = remembering((line) => readPlay(tokenize(line)));

/** What the program printed. An answer ends its line, as it does in a terminal. */
export function printed(steps: readonly Step[]): string {
  return steps
    .map((step) => (step.type === 'output' ? step.text : step.type === 'answer' ? '\n' : ''))
    .join('');
}

/** What a terminal would show, with the answers where they were typed. */
export function screen(steps: readonly Step[]): string {
  return steps
    .map((step) => (step.type === 'draw' ? '' : step.text + (step.type === 'answer' ? '\n' : '')))
    .join('');
}

/** The lines that hold a word or a number. */
export function linesIn(text: string): string[] {
  const half = LONGEST_TEXT / 2;
  const ends = text.length > LONGEST_TEXT ? `${text.slice(0, half)}\n${text.slice(-half)}` : text;
  return withoutColour(ends)
    .split(/[\r\n]+/)
    .map((line) => line.trim().slice(-LONGEST_LINE))
    .map((line) => (/\d:\d\d:\d\d/.test(line) ? withoutStamps(line) : line))
    .filter((line) => /[\p{L}\d]/u.test(line));
}

/** A missing newline leaves no space: "You lose.***Ada's balance: 23Ada bets $23". */
const BETWEEN_SENTENCES = /(?<=[.!?|])\s+|(?=\p{Lu}\p{Ll})(?<=[.!?]\*{0,9}|\d)/u;

export function sentencesIn(text: string): string[] {
  return linesIn(text).flatMap((line) => line.split(BETWEEN_SENTENCES));
}

/** The same for every line that one print statement can make. */
export const shapeOf = remembering((line) =>
  line
    .toLowerCase()
    .replace(/\d+(?:[.,]\d+)*(?:st|nd|rd|th)?/g, '#')
    .replace(/(?<=\ba)n\b|s\b/g, '')
    .replace(/[^\p{L}#]/gu, ''),
);

export function numbersOf(line: string): number[] {
  return numbersIn(tokenize(line));
}

/** Whether the text holds each of these numbers, in digits or in letters. */
export function mentions(text: string, ...numbers: number[]): boolean {
  const tokens = linesIn(text).flatMap(tokenize);
  const values = tokens.filter((token) => is(token, 'number', 'spelt')).map(({ value }) => value);
  return numbers.every((number) => values.includes(number));
}

export function statementsIn<Type extends Statement['type']>(
  lines: readonly string[],
  type: Type,
): StatementOf<Type>[] {
  return lines
    .flatMap(playIn)
    .filter((statement): statement is StatementOf<Type> => statement.type === type);
}
