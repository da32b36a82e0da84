import { CrapsError, quote } from '../../core/errors.js';

/** Returns nothing if its law holds, and otherwise throws a `CrapsError`: `INVARIANT_BROKEN`. */
export type Invariant<Subject> = (subject: Subject) => void;

/** What is wrong, or null. */
export type Breach = string | null;

export function mustBe(field: string, expected: unknown, found: unknown): Breach {
  return expected === found ? null : `${field} must be ${quote(expected)}, not ${quote(found)}`;
}

export function broken(law: string, breach: string): CrapsError {
  return new CrapsError('INVARIANT_BROKEN', `${law} is broken: ${breach}`);
}

/**
 * Makes an invariant of each law, which throws under the law's name. `read` refuses an argument
 * of the wrong kind.
 */
export function invariants<Name extends string, Input, Subject>(
  read: (input: Input) => Subject,
  laws: Record<Name, (subject: Subject) => Breach>,
): Readonly<Record<Name, Invariant<Input>>> {
  const entries = Object.entries<(subject: Subject) => Breach>(laws).map(([name, law]) => [
    name,
    (input: Input) => {
      const breach = law(read(input));
      if (breach !== null) throw broken(name, breach);
    },
  ]);
  return Object.fromEntries(entries) as Record<Name, Invariant<Input>>;
}
