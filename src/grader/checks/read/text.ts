import { withoutColour, withoutStamps } from '../../../transcript/read/clean.js';
import { readPlay } from '../../../transcript/read/play.js';
import { createTokenizer, is, numbersIn } from '../../../transcript/read/tokens.js';
import type { Statement, StatementOf } from '../../../transcript/statement.js';
import type { Step } from '../../program.js';

const LONGEST_LINE = 1000;

export const tokenize = createTokenizer();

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
  return withoutColour(text)
    .split(/[\r\n]+/)
    .map((line) => line.trim().slice(-LONGEST_LINE))
    .map((line) => (/\d:\d\d:\d\d/.test(line) ? withoutStamps(line) : line))
    .filter((line) => /[\p{L}\d]/u.test(line));
}

export function sentencesIn(text: string): string[] {
  return linesIn(text).flatMap((line) => line.split(/(?<=[.!?|])\s+/));
}

/** The same for every line that one print statement can make. */
export function shapeOf(line: string): string {
  return line
    .toLowerCase()
    .replace(/\d+(?:[.,]\d+)*(?:st|nd|rd|th)?/g, '#')
    .replace(/(?<=\ba)n\b|s\b/g, '')
    .replace(/[^\p{L}#]/gu, '');
}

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
    .flatMap((line) => readPlay(tokenize(line)))
    .filter((statement): statement is StatementOf<Type> => statement.type === type);
}
