// What to try at a question: what it shows itself, then a number, a name, y, n and the empty line.
import type { Asked } from './dialogue.js';
import { linesIn, numbersIn, shapeOf } from './screen.js';
import { NAME } from './script.js';
import { asksForEnter, asksForName, asksToQuit } from './words.js';

/** Each is about a quarter of the one before, so that a bet fits the money that was typed first. */
const FALLING = [736, 184, 46, 11, 2];
const ROUND = [100, 10, 1000, 5, 1];

/** A key at the start of a menu's line: "1.", "[G]", "p -". */
const MENU_KEY = /^[^\p{L}\d]{0,4}(\p{L}|\d)(?:[\])>:]|\.(?!\d)|\s?[-–=](?!\d))/u;
/** A key within a line: "'y'", "(Y)es", "s/n", "yes/no", "y or n". */
const INLINE_KEYS = [
  /(?<![\p{L}\d])['"`([<](\p{L}|\d)['"`)\]>]/gu,
  /(?<![\p{L}\d])['"](\p{L}{2,8})['"]/gu,
  /(?<!\p{L})(\p{L}{1,8}) ?[/|] ?(\p{L}{1,8})(?!\p{L})/gu,
  /(?<![\p{L}'])([ys]) (?:\p{L}+,? ){1,5}(n)(?!\p{L})/giu,
];

/** The keys that a question offers. */
export function choicesIn(prompt: string): string[] {
  const lines = linesIn(prompt).filter(shapeOf).slice(-12);
  const last = lines.at(-1) ?? '';
  const keysIn = (line = '') =>
    INLINE_KEYS.flatMap((keys) => [...line.matchAll(keys)].flatMap((match) => match.slice(1)));
  const menu = lines.map((line) => (line.length < 60 && MENU_KEY.exec(line)?.[1]) || '');
  const digits = numbersIn(last);
  // As in "C to continue, Q to quit".
  const capitals = last.match(/(?<![\p{L}'])[B-HJ-Z](?= \p{L}{2})/gu) ?? [];
  const offers = [
    menu.slice(-2).some(Boolean) && menu.filter(Boolean).length > 1 ? menu.filter(Boolean) : [],
    keysIn(last),
    capitals.length > 1 && capitals.length < 5 ? capitals : [],
    // As in "1 = yes, 2 = no", but not in "from 1 to 3".
    new Set(digits).size > 1 && digits.every((digit) => digit < 4) ? digits.map(String) : [],
  ];
  return [...new Set(offers.flat())];
}

export const isChoice = ({ prompt }: Pick<Asked, 'prompt'>) => choicesIn(prompt).length > 1;

/** `before` are the questions since the last roll. The likeliest comes first. */
export function guessesAt(prompt: string, before: readonly Asked[], isInPlay: boolean): string[] {
  const lines = linesIn(prompt).filter(shapeOf);
  const last = lines.at(-1) ?? '';
  const tail = lines.slice(-3).join(' ');
  const typed = before.map(({ answer }) => Number(answer)).findLast((number) => number > 10);
  const shown = [...before.map((asked) => asked.prompt), prompt].flatMap(numbersIn);
  const limit = typed ?? Math.max(...shown.filter((number) => number >= 20), 0);
  const numbers = FALLING.filter((number) => limit === 0 || number * 4 <= limit).map(String);
  const choices = choicesIn(prompt);
  const guesses = [
    ...(asksForName(last) ? [NAME] : []),
    ...(asksToQuit(last) ? choices.toReversed() : choices),
    ...(asksForEnter(last) ? [''] : []),
    ...(isInPlay && /^\D*\?\W*$/.test(last) ? ['y', 'yes'] : []),
    // Some languages read any word as a number, so smaller numbers come before words do.
    ...numbers.slice(0, 3),
    '',
    ...numbersIn(tail).slice(-4).map(String),
    ...['y', NAME, ...numbers, ...[...ROUND, ...FALLING].map(String)],
    ...(tail.match(/(?<![\p{L}'])\p{L}(?!\p{L})/gu) ?? []).slice(-4),
    ...choices.map(otherCase),
    ...['yes', 'n', 'true', 'roll', ...(last.match(/\p{L}{2,}/gu) ?? []).slice(-6)],
  ];
  return [...new Set(guesses)];
}

/** What may end the program. */
export function exitsAt(prompt: string): string[] {
  const choices = choicesIn(prompt).toReversed();
  const tail = linesIn(prompt).findLast(shapeOf) ?? '';
  const shown = [
    ...numbersIn(tail).filter((number) => number <= 9),
    ...(tail.match(/\b[qxe]\b/gi) ?? []),
  ];
  const exits = [...choices, ...choices.map(otherCase), ...shown.map(String)];
  return [...new Set([...exits, 'n', '0', 'no', 'q', 'quit', '-1', 'false'])];
}

export const otherCase = (key: string) =>
  key === key.toLowerCase() ? key.toUpperCase() : key.toLowerCase();
