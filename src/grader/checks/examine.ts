import type { Assignment, Check } from '../grade.js';
import type { Program } from '../program.js';
import { checkIdsOf, TITLES } from './titles.js';

export interface ExamOptions {
  readonly assignment: Assignment;
  readonly strict: boolean;
  readonly seed: number | string;
}

export function examine(_program: Program, { assignment }: ExamOptions): Promise<Check[]> {
  return Promise.resolve(
    checkIdsOf(assignment).map((id) => ({
      id,
      title: TITLES[id],
      status: id === 'builds' ? 'pass' : 'skip',
    })),
  );
}

/** The checks of a submission that did not build. `detail` is what the compiler said. */
export function notBuilt(
  assignment: Assignment,
  { message, detail }: { readonly message: string; readonly detail: string },
): Check[] {
  const counterexample = {
    answers: [],
    rolls: [],
    expected: 'a program that builds',
    actual: 'an error',
    output: detail,
  };
  return checkIdsOf(assignment).map((id) =>
    id === 'builds'
      ? { id, title: TITLES[id], status: 'fail', message, ...(detail !== '' && { counterexample }) }
      : { id, title: TITLES[id], status: 'skip', message: 'The program did not build.' },
  );
}
