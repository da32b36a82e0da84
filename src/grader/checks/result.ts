// Verdicts, as the checks of a grade.
import {
  checksOf,
  EXERCISES,
  isStatistic,
  type CheckId,
  type Exercise,
  type Statistic,
} from '../assignment.js';
import type { Check, Grade } from '../grade.js';
import { MEANINGS } from './list/statistics.js';
import { abridged, skip, type Verdict } from './verdict.js';

export type Result = Pick<Grade, 'assignment' | 'dice' | 'checks'>;

const TITLES: Readonly<Record<Exclude<CheckId, Statistic>, string>> = {
  builds: 'It builds',
  runs: 'It runs to the end',
  name: 'Any name is taken',
  betRange: 'A bet is from $1 to the balance',
  dice: 'Two fair dice make each roll',
  comeOut: 'The first roll is decided rightly',
  point: 'The point wins, and a 7 before it loses',
  tally: 'The wins and losses are counted rightly',
  balance: 'The balance moves by the bet',
  betCap: 'The bet is the chosen one, or all that is left',
  replay: 'It offers a replay',
  reset: 'A replay starts afresh',
};

export function resultOf(
  exercise: Exercise | null,
  dice: Result['dice'],
  verdictOn: (id: CheckId) => Verdict,
): Result {
  const known = exercise ?? EXERCISES.simulation;
  const checks = checksOf(known).map((id): Check => ({
    id,
    title: isStatistic(id) ? MEANINGS[id][0] : TITLES[id],
    ...verdictOn(id),
  }));
  return { assignment: known.name, dice, checks };
}

/** `detail` is what the compiler said. */
export function notBuilt(
  exercise: Exercise | null,
  dice: Result['dice'],
  { message, detail }: { readonly message: string; readonly detail: string },
): Result {
  const counterexample = {
    answers: [],
    rolls: [],
    expected: 'a program that builds',
    actual: 'an error',
    output: abridged(detail),
  };
  const failed = { status: 'fail', message, ...(detail !== '' && { counterexample }) } as const;
  return resultOf(exercise, dice, (id) =>
    id === 'builds' ? failed : skip('The program did not build.'),
  );
}
