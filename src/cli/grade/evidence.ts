// A counterexample in words. All that comes out of here is free of control characters.
import { stripVTControlCharacters } from 'node:util';
import { sumOf } from '../../core/roll.js';
import type { Check, Counterexample } from '../../grader/grade.js';
import { formatCount } from '../../text/numbers.js';
import { printable } from '../../text/printable.js';

const MAX_ITEMS = 30;
const MAX_LINES = 60;
const MAX_LINE_LENGTH = 400;

/** A label and a value for each fact. Where nothing was played, the sentence says it all. */
export function factsOf({ answers, rolls, expected, actual }: Counterexample): [string, string][] {
  if (answers.length + rolls.length === 0) return [];
  const facts: [string, string][] = [
    ['Answers', listed(answers.map((answer) => JSON.stringify(answer)))],
    ['Rolls', listed(rolls.map((roll) => `${sumOf(roll)} (${roll.join('+')})`))],
    ['Expected', String(expected)],
    ['Got', String(actual)],
  ];
  return facts.filter(([, value]) => value !== '').map(([label, value]) => [label, tidy(value)]);
}

/** What the program printed, without the middle if it is long. */
export function printedLines({ output }: Counterexample): string[] {
  if (output.trim() === '') return [];
  const lines = output.trimEnd().split(/\r\n?|\n/);
  const extra = lines.length - MAX_LINES;
  if (extra > 1) lines.splice(MAX_LINES / 3, extra, `[${formatCount(extra, 'line')} left out]`);
  return lines.map(tidy);
}

/** A check's sentence and its evidence, as plain text. */
export function explain({ message, counterexample }: Check): string[] {
  const sentence = message === undefined ? [] : [printable(message)];
  if (!counterexample) return sentence;
  return [
    ...sentence,
    ...factsOf(counterexample).map(([label, value]) => `${label}:`.padEnd(10) + value),
    ...printedLines(counterexample).map((line) => `│ ${line}`.trimEnd()),
  ];
}

function listed(items: readonly string[]): string {
  const rest = items.length > MAX_ITEMS ? ` and ${items.length - MAX_ITEMS} more` : '';
  return items.slice(0, MAX_ITEMS).join(', ') + rest;
}

function tidy(line: string): string {
  const cut = line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)}…` : line;
  return printable(stripVTControlCharacters(cut));
}
