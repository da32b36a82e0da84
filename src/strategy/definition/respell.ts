// People write "Dont Pass", `dontPass` and "don’t pass". The grammar has one spelling of each word.
import { isObject, quote } from '../../core/errors.js';
import { mistake, type Path } from './mistake.js';
import { definitionSchema } from './schema.js';
import { BET_WORDS } from './words.js';

/** Of all values together. It bounds what aliases, or objects that hold themselves, can cost. */
const MOST_VALUES = 20_000;
const DEEPEST = 8;
const FREE_TEXT: readonly unknown[] = ['$schema', 'name', 'description'];
const VALUES = new Map<string, unknown>([
  ...[['yes', true] as const, ['no', false] as const],
  ...[['point is on', 'point on'] as const, ['point is off', 'point off'] as const],
  ['max', 'full'],
]);

const lettersOf = (word: string) => word.toLowerCase().replace(/and|the|[^a-z\d]/g, '');

const numberKeys = BET_WORDS.get('place')?.spotsByKey?.map(([key]) => key) ?? [];
const KEYS = new Map(
  [...Object.keys(definitionSchema.shape), ...numberKeys].map((key) => [lettersOf(key), key]),
);

/** A hop's faces, such as 1-2, are not to be taken for the number 12. */
export function respellKey(key: string): string {
  return /^\d-\d$/.test(key) ? key : (KEYS.get(lettersOf(key)) ?? key);
}

/** A copy of a definition in the grammar's own spelling, not yet checked. */
export function respell(definition: unknown): unknown {
  let values = 0;
  function copy(value: unknown, path: Path): unknown {
    if (++values > MOST_VALUES) throw mistake([], `is over the limit of ${MOST_VALUES} values`);
    if (path.length > DEEPEST) throw mistake(path, 'is nested too deeply');
    if (typeof value === 'string' && !FREE_TEXT.includes(path.at(-1))) {
      const words = value.toLowerCase().trim().replace(/\s+/g, ' ').replace('×', 'x');
      return VALUES.get(words) ?? words;
    }
    if (Array.isArray(value)) return Array.from(value, (item, at) => copy(item, [...path, at]));
    if (!isObject(value)) return value;
    const entries = new Map<string, unknown>();
    for (const [written, inner] of Object.entries(value)) {
      const key = respellKey(written);
      if (entries.has(key))
        throw mistake([...path, key], `stands twice, also as ${quote(written)}`);
      if (inner !== undefined) entries.set(key, copy(inner, [...path, key]));
    }
    return Object.fromEntries(entries);
  }
  return copy(definition, []);
}
