// Options that no schema reads: a schema would cost too much on each event, or in a small bundle.
import { CrapsError, invalid, isObject, quote } from './errors.js';

/** Refuses any option but the `known` ones. A number is the index that `map` passes. */
export function checkOptions(options: unknown, known: readonly string[]): void {
  if (options === undefined || typeof options === 'number') return;
  if (!isObject(options)) throw invalid('INVALID_ARGUMENT', 'options', 'an object', options);
  for (const key in options) {
    if (known.includes(key)) continue;
    const message = `options may hold only ${known.join(' or ')}, not ${quote(key)}`;
    throw new CrapsError('INVALID_ARGUMENT', message);
  }
}

/**
 * For a function of `count` parameters that takes no options. Its `arguments` keep them out of its
 * type. `map` and `forEach` pass two more arguments, which are no options. A function that
 * runs on every roll counts them first, since handing them on has a cost.
 */
export function refuseOptions(name: string, given: IArguments, count: number): void {
  if (given.length !== count + 1 || !isObject(given[count])) return;
  const [key] = Object.keys(given[count]);
  if (key === undefined) return;
  throw new CrapsError('INVALID_ARGUMENT', `${name} takes no options, but was given ${quote(key)}`);
}
