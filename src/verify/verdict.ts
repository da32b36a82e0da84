import type { Fault } from '../cases/fault.js';
import { isObject, quote } from '../core/errors.js';
import { printable } from '../text/printable.js';

/** What a verifier found. It is plain data, so a worker can post it. */
export type Verdict<Counterexample = unknown> =
  | {
      readonly ok: true;
      /** The names of what was compared. */
      readonly checked: readonly string[];
      readonly runs: number;
      /** Present where the runs were drawn at random. */
      readonly seed?: number | string;
      /** Absent, so that `assert(verdict.ok, verdict.message)` needs no narrowing. */
      readonly message?: undefined;
    }
  | {
      readonly ok: false;
      /** The simplest input found that shows the fault. */
      readonly counterexample: Counterexample;
      readonly expected: unknown;
      readonly actual: unknown;
      /** The lesson, in lines of plain text: the input, what was wrong, and the rule. */
      readonly message: string;
    };

export function failed<Counterexample>(
  counterexample: Counterexample,
  { expected, actual }: Fault,
  lines: readonly string[],
): Verdict<Counterexample> {
  return { ok: false, counterexample, expected, actual, message: lines.map(printable).join('\n') };
}

/** The heart of every lesson. */
export function contrast(headline: string, expected: string, got: string, rule?: string): string[] {
  const lines = [headline, `  Expected: ${expected}`, `  Got:      ${got}`];
  return rule === undefined ? lines : [...lines, `  Rule:     ${rule}`];
}

/** A fault in which what came is told in words, since there is no value to compare. */
export function mishap(headline: string, expected: string, actual: string, rule?: string): Fault {
  return { expected, actual, lesson: contrast(headline, expected, actual, rule) };
}

/** The fault of a result in which these fields are wrong, each against a rule. */
export function wrongFields<Name extends string>(
  names: readonly Name[],
  expected: Partial<Record<Name, unknown>>,
  actual: Partial<Record<Name, unknown>>,
  ruleOf: (name: Name) => string,
): Fault {
  const pick = (from: typeof actual) => Object.fromEntries(names.map((name) => [name, from[name]]));
  const lesson = names.flatMap((name) =>
    contrast(`"${name}" is wrong.`, quote(expected[name]), quote(actual[name]), ruleOf(name)),
  );
  return { expected: pick(expected), actual: pick(actual), lesson };
}

export function isPromiseLike(value: unknown): value is PromiseLike<unknown> {
  return isObject(value) && typeof value.then === 'function';
}

/** Somebody's value, cut down to what can be posted and printed. */
export function plain(value: unknown): unknown {
  return Array.isArray(value)
    ? Array.from(value.slice(0, LONGEST_LIST), plainItem)
    : plainItem(value);
}

/** Far more than the games of any session. */
const LONGEST_LIST = 10_000;
const LONGEST_ERROR = 200;

function plainItem(value: unknown): unknown {
  const isData = ['number', 'string', 'boolean', 'undefined'].includes(typeof value);
  return isData || value === null ? value : quote(value);
}

/** Whatever was thrown, in a line. An error from another realm is no `instanceof Error`. */
export function describeThrown(thrown: unknown): string {
  if (!isObject(thrown) || typeof thrown.message !== 'string') return quote(thrown);
  const name = typeof thrown.name === 'string' ? thrown.name : 'Error';
  return `${name}: ${thrown.message.slice(0, LONGEST_ERROR)}`;
}

/** For the verifiers that cannot wait: marks a promise as seen, so that it cannot end the process. */
export function refusePromise(value: unknown): unknown {
  if (!isPromiseLike(value)) return value;
  value.then(undefined, () => undefined);
  return 'a promise';
}
