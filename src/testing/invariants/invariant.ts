import { CrapsError, invalid, isObject, quote } from '../../core/errors.js';
import { mapValues } from '../../stats/map-values.js';

/** Returns nothing if its law holds, and otherwise throws a `CrapsError`: `INVARIANT_BROKEN`. */
export type Invariant<Subject> = (subject: Subject) => void;

/** What is wrong, or null. */
export type Breach = string | null;

export function mustBe(field: string, expected: unknown, found: unknown): Breach {
  return expected === found ? null : `${field} must be ${quote(expected)}, not ${quote(found)}`;
}

/** The first of the `expected` fields that `actual` has wrong. */
export function differs(actual: object, expected: object): Breach {
  const found = actual as Record<string, unknown>;
  return firstOf(Object.entries(expected), ([field, value]) => mustBe(field, value, found[field]));
}

/** The first breach of a law of each item. */
export function firstOf<Item>(items: Iterable<Item>, law: (item: Item) => Breach): Breach {
  for (const item of items) {
    const breach = law(item);
    if (breach !== null) return breach;
  }
  return null;
}

export function uphold(law: string, breach: Breach): void {
  if (breach !== null) throw new CrapsError('INVARIANT_BROKEN', `${law} is broken: ${breach}`);
}

/**
 * Makes an invariant of each law, which throws under the law's name. `read` refuses an argument
 * of the wrong kind, and is also given the state that a log goes on `from`.
 */
export function invariants<Name extends string, Input, Subject>(
  read: (input: Input, from?: unknown) => Subject,
  laws: Record<Name, (subject: Subject) => Breach>,
): Readonly<Record<Name, Invariant<Input>>> {
  return mapValues(laws, (law, name) => (input: Input, from?: unknown) => {
    uphold(name, law(read(input, from)));
  });
}

/** A log as a list. `read` refuses an event of the wrong kind. */
export function listLog<Event extends { readonly type: string }>(
  log: Iterable<Event>,
  read: (event: Event, field: string) => Event,
  isResumed = false,
): readonly Event[] {
  if (!isObject(log) || !(Symbol.iterator in log)) {
    throw invalid('INVALID_ARGUMENT', 'events', 'an array or another iterable', log);
  }
  const events = Array.from(log, (event, index) => read(event, `events[${index}]`));
  if (isResumed || events[0]?.type === 'started') return events;
  throw invalid('INVALID_ARGUMENT', 'the first event of a log', '"started"', events[0]?.type);
}

/** The first breach of a law of each event, and where it is. */
export function firstBreach<Event extends { readonly type: string }>(
  log: readonly Event[],
  law: (event: Event, index: number) => Breach,
): Breach {
  return firstOf(log.entries(), ([index, event]) => {
    const breach = law(event, index);
    return breach && `at events[${index}] (${quote(event.type)}), ${breach}`;
  });
}
