// What a program printed, as shapes and numbers. Nothing here knows a word of any language.
import { stripVTControlCharacters } from 'node:util';
import type { Step } from '../program.js';

/** Of more than this, only the start and the end are looked at. */
const LONGEST_TEXT = 20_000;
const NUMBER =
  /(?:(?<![\p{L}\d-])-\$?)?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?(?:e[-+]?\d+)?/giu;

/** What the program printed. An answer ends its line, as it does in a terminal. */
export const printed = (steps: readonly Step[]) => shown(steps, () => '\n');

/** What a terminal would show, with the answers where they were typed. */
export const screen = (steps: readonly Step[]) => shown(steps, (text) => `${text}\n`);

export const answersIn = (steps: readonly Step[]) =>
  steps.flatMap((step) => (step.type === 'answer' ? step.text : []));

function shown(steps: readonly Step[], echo: (answer: string) => string): string {
  return steps
    .map((step) =>
      step.type === 'output' ? step.text : step.type === 'answer' ? echo(step.text) : '',
    )
    .join('');
}

export function linesIn(text: string): string[] {
  const half = LONGEST_TEXT / 2;
  const ends = text.length > LONGEST_TEXT ? `${text.slice(0, half)}\n${text.slice(-half)}` : text;
  return stripVTControlCharacters(ends)
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter((line) => line !== '');
}

/** A line's letters, which stay the same when its numbers change. */
export const shapeOf = (line: string) => line.toLowerCase().replace(/\P{L}+/gu, '');

/** A printed number. */
export interface Figure {
  /** Its line's shape, which line of that shape it is, and which number of the line. */
  readonly place: string;
  /** The text from the number before it to the number after it, with a # in its own place. */
  readonly label: string;
  readonly value: number;
  readonly decimals: number;
}

export function figuresIn(text: string): Figure[] {
  const seen = new Map<string, number>();
  return linesIn(text).flatMap((line) => {
    const shape = shapeOf(line.replace(NUMBER, ''));
    seen.set(shape, (seen.get(shape) ?? 0) + 1);
    const around = line.split(NUMBER);
    return (line.match(NUMBER) ?? []).map((digits, at) => ({
      place: `${shape} ${seen.get(shape)} ${at}`,
      label: around.slice(at, at + 2).join('#'),
      value: Number(digits.replace(/[$,]/g, '')),
      decimals: /\.(\d+)/.exec(digits)?.[1]?.length ?? 0,
    }));
  });
}

/** "3,4" is two numbers, and "1,000" is one. */
export const numbersIn = (text: string) => figuresIn(text).map(({ value }) => value);

export const valueAt = (place: string, figures: readonly Figure[]) =>
  figures.find((figure) => figure.place === place)?.value;

export const placesIn = (reports: readonly (readonly Figure[])[]) => [
  ...new Set(reports.flat().map(({ place }) => place)),
];

/** The last line that has a word, for a message. */
export function quoted(text: string): string {
  const line = linesIn(text).findLast(shapeOf) ?? '';
  return `"${line.length > 80 ? `…${line.slice(-80)}` : line}"`;
}
