// A file of settings is typed by hand: `Vig on win: yes` is as good as `"vigOnWin": true`.
import { CrapsError, isObject } from '../../core/errors.js';
import { sameWord } from '../spelling.js';

/** Reads the text that stands under a key. What it does not know it leaves, for a schema to refuse. */
type ReadText = (text: string, key: string) => unknown;

/** A copy with each key as it is in `sample`, and with numbers and yes or no that were text. */
export function respellSettings(settings: unknown, sample: unknown, readText: ReadText): unknown {
  function copy(value: unknown, like: unknown, key: string): unknown {
    if (typeof value === 'string') {
      // A line may end as one of JSON or of a letter does.
      const text = value.trim().replace(/[,;.]$/, '');
      if (/^(yes|on|true|no|off|false)$/i.test(text)) return /yes|on|true/i.test(text);
      return readText(text, key) ?? (/^\d+(\.\d\d?)?$/.test(text) ? Number(text) : value);
    }
    if (Array.isArray(value)) {
      return value.flatMap((item: unknown) =>
        typeof item === 'string' ? copy(item, undefined, key) : [item],
      );
    }
    if (!isObject(value) || !isObject(like)) return value;
    const entries = new Map<string, unknown>();
    for (const [written, inner] of Object.entries(value)) {
      const name = /^[\d\s-]+$/.test(written)
        ? written
        : (sameWord(written, Object.keys(like)) ?? written);
      if (entries.has(name)) throw new CrapsError('INVALID_CONFIG', `it names ${name} twice`);
      entries.set(name, copy(inner, like[name], name));
    }
    return Object.fromEntries(entries);
  }
  return copy(settings, sample, '');
}
