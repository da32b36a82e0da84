// People write "Dont Pass", `dontPass` and "don’t pass". The grammar has one spelling of each word.
import { isObject, quote } from '../../core/errors.js';
import { withoutBlanks } from '../../core/schema.js';
import { HORN } from '../../table/bets/one-roll.js';
import { mistake, overLimit, type Path } from './mistake.js';
import { respellPhrase } from './phrases.js';
import { definitionSchema, LIMITS } from './schema.js';
import { BET_WORDS, NICKNAMES, TOTALS } from './words.js';

const FREE_TEXT: readonly unknown[] = ['$schema', 'name', 'description'];

/** What else players call the grammar's names. */
const OTHER_KEYS = {
  ...NICKNAMES,
  'on win': ['on a win', 'on hit', 'on a hit'],
  'on loss': ['on a loss'],
  'on seven-out': ['on 7 out'],
  'max times a shooter': ['max times per shooter'],
  'on 7': ['on any 7', 'on seven', 'on any seven', 'on a seven'],
  'on craps': ['on any craps'],
  'on 11': ['on yo', 'on eleven'],
  'on box number': ['on point number', 'on a point number'],
  'max bet': ['cap', 'up to', 'press up to', 'maximum bet'],
  'at the cap': ['at max', 'at max bet', 'at the top'],
  'not on come numbers': ['not on a come number', 'not on come bets', 'not on come points'],
  'no more than needed': ['never more than needed', 'bet no more than needed'],
  lasts: ['wait', 'wait for'],
};

const lettersOf = (word: string) => word.toLowerCase().replace(/and|the|[^a-z\d]/g, '');

const numberKeys = BET_WORDS.get('place')?.spotsByKey?.map(([key]) => key) ?? [];
const KEYS = new Map(
  [...Object.keys(definitionSchema.shape), ...numberKeys].map((key) => [lettersOf(key), key]),
);
for (const totals of Object.keys(TOTALS)) {
  for (const said of ['on', 'on a', 'on an', 'on any'].map((on) => `${on} ${totals}`)) {
    KEYS.set(lettersOf(said), `on ${totals}`);
    KEYS.set(lettersOf(said.replace(' or ', ' ')), `on ${totals}`);
  }
}
for (const [key, others] of Object.entries(OTHER_KEYS)) {
  for (const other of others) KEYS.set(lettersOf(other), key);
}

/** Under `horn high`, "yo" is the number 11 and not a bet. */
const HORN_NUMBERS = new Map<string, string>(
  Object.entries(HORN).map(([number, word]) => [word, number]),
);

/** "on hand ahead by $50: stop" is short for `on hand ahead: { by: $50, then: stop }`. */
const MONEY_KEY =
  /^(?:on|when|if) (?:the )?(hand|series) (?:is )?(ahead|up|behind|down)(?: by)?(?: (.+))?$/i;
/** "on win: press up to $60" is short for `on win: press` and `max bet: $60`. */
const CAPPED =
  /^(.*?),? (?:up to|max|capped at|to a (?:max|maximum|cap) of) (\$?[\d,.]*\d(?: units?)?)(?:,? (?:and )?then (.+))?$/i;

/** The entries that one stands for. */
function unpacked([key, value]: [string, unknown]): [string, unknown][] {
  const by = MONEY_KEY.exec(key)?.[3];
  if (by) return [[key, { by, then: value }]];
  const isMove = /^on /.test(respellKey(key)) && typeof value === 'string' && value.length < 200;
  const [, move, cap, then] = (isMove && CAPPED.exec(value)) || [];
  if (!cap) return [[key, value]];
  return Object.entries(withoutBlanks({ [key]: move, 'max bet': cap, 'at the cap': then }));
}

/** A hop's 1-2 is not the number 12, and 4-10 may mean more than the 4 and 10. */
export function respellKey(key: string): string {
  const [, span, way = ''] = MONEY_KEY.exec(key.toLowerCase()) ?? [];
  if (span) return `on ${span} ${/ahead|up/.test(way) ? 'ahead' : 'behind'}`;
  return /\d[-.]\d/.test(key) ? key : (KEYS.get(lettersOf(key)) ?? key);
}

function respellValue(value: string, path: Path): unknown {
  const spaced = value.normalize('NFKC').toLowerCase().trim().replace(/\s+/g, ' ');
  // A line may end as one of JSON or of a letter does.
  const words = spaced.replaceAll('×', 'x').replace(/(?<=\w)[,;.]$/, '');
  if (/^\d{1,12}$/.test(words)) return Number(words);
  const keys = path.filter((key) => typeof key === 'string');
  // No phrase is this long, and the patterns need not try one that is.
  return words.length > 200 ? words : respellPhrase(words, keys);
}

/** A copy of a definition in the grammar's own spelling, not yet checked. */
export function respell(definition: unknown): unknown {
  let values = 0;
  function copy(value: unknown, path: Path): unknown {
    if (++values > LIMITS.values) throw overLimit([], `${LIMITS.values} values`);
    if (path.length > LIMITS.depth)
      throw overLimit(path.slice(0, 1), `${LIMITS.depth} levels deep`);
    if (FREE_TEXT.includes(path.at(-1)) && /string|number/.test(typeof value)) return String(value);
    if (typeof value === 'string') return respellValue(value, path);
    if (Array.isArray(value)) return Array.from(value, (item, at) => copy(item, [...path, at]));
    if (!isObject(value)) return value;
    const entries = new Map<string, unknown>();
    for (const [written, inner] of Object.entries(value).flatMap(unpacked)) {
      // zod passes over this key in silence.
      if (written === '__proto__') throw mistake([...path, written], 'is not a word here');
      const word = respellKey(written);
      const key = (path.at(-1) === 'horn high' ? HORN_NUMBERS.get(word) : undefined) ?? word;
      if (entries.has(key)) {
        throw mistake(
          [...path, key],
          `stands twice, also as ${quote(written)}: make the two into one`,
        );
      }
      if (inner !== undefined) entries.set(key, copy(inner, [...path, key]));
    }
    return Object.fromEntries(entries);
  }
  return copy(definition, []);
}
