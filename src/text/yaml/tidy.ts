// Respells as YAML what people type, and what JavaScript, Markdown and word processors write.
// Every line keeps its number.
import { NUMBER_OR_LIST } from '../amount.js';
import { unreadable } from '../decode.js';
import { lineAt } from '../lines.js';

type Rule = readonly [pattern: RegExp, respell: (found: string, before: string) => string];

const asItIs = (found: string) => found;
const lineEndsOf = (found: string) => found.replace(/.+/g, '');
const requoted = (found: string) => JSON.stringify(found.slice(1, -1).replaceAll("''", "'"));

/** A name or a description may hold anything, such as the colon and the # of "Ann's: the #1 system". */
function quotedProse(found: string): string {
  const [key = '', ...words] = found.split(':');
  const prose = words
    .join(':')
    .replace(/\s#(?!\d).*/g, '')
    .replace(/\s+/g, ' ')
    .trim();
  return `${key.trim()}: ${JSON.stringify(prose)}${lineEndsOf(found)}`;
}

/** A tab is as wide as a list's dash and its space. */
function withTabStops(indent: string): string {
  const pad = (done: string) => done + ' '.repeat(2 - (done.length % 2));
  return indent.split('\t').reduce((done, piece) => pad(done) + piece);
}

function refuseLost(_: string, before: string): never {
  throw unreadable(lineAt(before, before.length));
}

/** At each place the first that fits applies, so quotes and comments shield what is in them. */
const RULES: readonly Rule[] = [
  [/^(?:name|description): +[|>].*(?:\n+ .*)*/u, asItIs],
  [/^(?:[Nn]ame|[Dd]escription) ?:[^\S\n]*[^\s"'“„‘#].*(?:\n[ \t][^:\n]*$)*/u, quotedProse],
  [/(?<![\p{L}\d\\])"(?:[^"\\]|\\[^])*"/u, asItIs],
  [/(?<![\p{L}\d\\])["“”„][^"“”„\n]*["“”]/u, requoted],
  [/(?<![\p{L}\d'])['‘’](?:[^'‘’\n]|''|(?<=\p{L})['’](?=\p{L}))*['‘’]/u, requoted],
  [/(?:\/\/|#|```).*|\/\*[^]*?(?:\*\/|(?![^]))/u, lineEndsOf],
  [/:\/\//u, asItIs],
  // A payout, such as 7:6.
  [/(?<=: )\d+:\d+(?= *(?:[,}#]|$))/u, (found) => `"${found}"`],
  [/:(?=\S)/u, () => ': '],
  // It keeps its commas, for a reader that takes lists to refuse.
  [
    new RegExp(
      `(?:(?<=:\\s?)|(?<=[[,] ?)(?=\\$))${NUMBER_OR_LIST.source}(?= *(?:,(?!\\d)|[}\\]#]|$))`,
    ),
    (found) => `"${found}"`,
  ],
  // Thousands, where the comma cannot be one between two items of a list.
  [
    /(?:(?<=:\s?\$?)\d{1,3}(?:,\d{3}){1,4}|(?<=\$)\d{1,3},\d{3}|\b\d{1,3}(?:,0\d\d){1,4})(?!,?\d)/u,
    (found) => found.replaceAll(',', ''),
  ],
  [/^[ -]*\t[ \t]*/u, withTabStops],
  [/[-–—•](?=\p{L})(?<=^\s{0,40}.)/u, () => '- '],
  [/[–—•]/u, () => '-'],
  [/[\u200b\u2060]/u, () => ''],
  // A character that was lost after a digit may be the half of "2½x".
  [/(?<=\d ?)\ufffd(?!:)/u, refuseLost],
  // The quotes of Windows-1252 come as U+FFFD, and YAML needs none.
  [/[^\S\n ]|\ufffd/u, () => ' '],
];

const ANY_RULE = new RegExp(RULES.map(([{ source }]) => `(${source})`).join('|'), 'gmu');

export function tidy(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(ANY_RULE, (found, ...groups: unknown[]) => {
    const [, respell] = RULES[groups.indexOf(found)] as Rule;
    const [offset, whole] = groups.slice(-2) as [number, string];
    return respell(found, whole.slice(0, offset));
  });
}
