// People write "Dont Pass", `dontPass` and "don’t pass". The grammar has one spelling of each word.
import { isObject, quote } from '../../core/errors.js';
import { mistake, overLimit, type Path } from './mistake.js';
import { definitionSchema, LIMITS } from './schema.js';
import { BET_WORDS } from './words.js';

const FREE_TEXT: readonly unknown[] = ['$schema', 'name', 'description'];

/** What else players call the grammar's names. */
const OTHER_KEYS = {
  pass: ['pass line'],
  "don't pass": ["don't pass line"],
  hardway: ['hardways', 'hard'],
  'any 7': ['any seven', 'big red'],
  two: ['aces'],
  three: ['ace deuce'],
  eleven: ['yo'],
  twelve: ['midnight', 'boxcars'],
  world: ['whirl'],
  'on win': ['on a win', 'on hit', 'on a hit'],
  'on loss': ['on a loss'],
  'on seven-out': ['on 7 out'],
  'max times a shooter': ['max times per shooter'],
};

type Spellings = readonly (readonly [RegExp, string | boolean])[];

const OTHER_VALUES: Spellings = [
  [/^(yes|true)$/, true],
  [/^(no|false)$/, false],
  [/^(the )?point is (on|off)$/, 'point $2'],
  [/^(on the )?come[- ]?out$/, 'point off'],
  [/^(start over|restart|reset)$/, 'start again'],
  [/^(take )?down$/, 'stop'],
  [/^go to (stage \d+)$/, '$1'],
  [/^(?:\$ ([\d,.]+)|([\d,.]+) ?(?:\$|dollars?))$/, '$$$1$2'],
];

const OTHER_ODDS: Spellings = [
  [/^(no|none)$/, '0x'],
  [/^max$/, 'full'],
  [/^single$/, '1x'],
  [/^double$/, '2x'],
  [/^(\d)(?:x?[-/]|x ?)(\d)(?:x?[-/]|x ?)(\d)x?$/, '$1-$2-$3'],
];

const lettersOf = (word: string) => word.toLowerCase().replace(/and|the|[^a-z\d]/g, '');

const numberKeys = BET_WORDS.get('place')?.spotsByKey?.map(([key]) => key) ?? [];
const KEYS = new Map(
  [...Object.keys(definitionSchema.shape), ...numberKeys].map((key) => [lettersOf(key), key]),
);
for (const [key, others] of Object.entries(OTHER_KEYS)) {
  for (const other of others) KEYS.set(lettersOf(other), key);
}

/** A hop's 1-2 is not the number 12, and 4-10 may mean more than the 4 and 10. */
export function respellKey(key: string): string {
  return /\d[-.]\d/.test(key) ? key : (KEYS.get(lettersOf(key)) ?? key);
}

function respellValue(value: string, path: Path): string | number | boolean {
  const spaced = value.normalize('NFKC').toLowerCase().trim().replace(/\s+/g, ' ');
  // A line may end as one of JSON or of a letter does.
  const words = spaced.replaceAll('×', 'x').replace(/(?<=\w)[,;.]$/, '');
  if (/^\d{1,12}$/.test(words)) return Number(words);
  const spellings = path.includes('odds') ? OTHER_ODDS : OTHER_VALUES;
  const [pattern, own = words] = spellings.find(([other]) => other.test(words)) ?? [];
  return pattern && typeof own === 'string' ? words.replace(pattern, own) : own;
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
    for (const [written, inner] of Object.entries(value)) {
      // zod passes over this key in silence.
      if (written === '__proto__') throw mistake([...path, written], 'is not a word here');
      const key = respellKey(written);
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
