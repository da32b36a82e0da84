// What every format is made from, and the words that they share.
import type { Check, Grade } from '../../grader/grade.js';
import type { ScoredGrade } from '../../grader/rubric.js';
import { formatCount } from '../../text/numbers.js';
import { printable } from '../../text/printable.js';

/** A path that could not be graded, through no fault of its program. */
export interface Ungraded {
  readonly path: string;
  readonly error: string;
}

export interface Report {
  readonly grades: readonly ScoredGrade[];
  readonly ungraded: readonly Ungraded[];
}

export const MARKS = { pass: '✓', fail: '✗', skip: '–' } as const;
export const STATUS_WORDS = { pass: 'passed', fail: 'failed', skip: 'skipped' } as const;

export function withStatus<Item extends Check>(checks: readonly Item[], wanted: Check['status']) {
  return checks.filter(({ status }) => status === wanted);
}

export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string) {
  const groups = new Map<string, Item[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups];
}

const isBasic = ({ id }: Check) => id === 'builds' || id === 'runs';

/** Each reason to skip, or each note on a pass, once, with the checks that it is about. */
export function remarksOn(checks: readonly Check[], status: 'pass' | 'skip') {
  const remarked = withStatus(checks, status).filter(({ message }) => message !== undefined);
  return groupBy(remarked, ({ message = '' }) => message).map(([message, group]) => ({
    message,
    which:
      status === 'skip' && checks.every((check) => group.includes(check) || isBasic(check))
        ? 'all other checks'
        : group.map(({ id }) => id).join(', '),
  }));
}

/** A sentence for the exercise that was graded, and one if any program ran unconfined. */
export function describeGrading(grades: readonly Grade[]): string[] {
  const exercises = new Set(grades.map(({ assignment }) => assignment));
  const { length } = grades.filter(({ confinement }) => confinement === 'none');
  const who = grades.length === 1 ? 'The program' : formatCount(length, 'program');
  return [
    `Exercise: ${printable([...exercises].join(', '))}.`,
    ...(length > 0 ? [`${who} ran unconfined, with access to the user's files and network.`] : []),
  ];
}

/** "18 passed, 1 failed, 2 skipped: 88 of 100 points, 6 untried" */
export function describeGrade({ checks, points, possible, untried }: ScoredGrade): string {
  const counts = (['pass', 'fail', 'skip'] as const).flatMap((status) => {
    const { length } = withStatus(checks, status);
    return length > 0 ? `${length} ${STATUS_WORDS[status]}` : [];
  });
  const rest = untried > 0 ? `, ${untried} untried` : '';
  return `${counts.join(', ')}: ${points} of ${possible} points${rest}`;
}

/** A submission with no fault has passed only if it was seen to play. */
export function statusOf({ ok, checks }: ScoredGrade): Check['status'] {
  const hasPlayed = withStatus(checks, 'pass').some(({ id }) => id === 'comeOut' || id === 'point');
  return !ok ? 'fail' : hasPlayed ? 'pass' : 'skip';
}

/** "3 submissions: 2 passed, 1 failed" */
export function describeClass({ grades, ungraded }: Report): string {
  const count = (status: Check['status']) =>
    grades.filter((grade) => statusOf(grade) === status).length;
  const counts = [`${count('pass')} passed`, `${count('fail')} failed`];
  if (count('skip') > 0) counts.push(`${count('skip')} to mark by hand`);
  if (ungraded.length > 0) counts.push(`${ungraded.length} could not be graded`);
  return `${formatCount(grades.length + ungraded.length, 'submission')}: ${counts.join(', ')}`;
}

/** The assignment's checks, each with the number of submissions that failed it. */
export function columnsOf({ grades }: Report) {
  const faults = grades.flatMap(({ checks }) => withStatus(checks, 'fail'));
  return (grades[0]?.checks ?? []).map(({ id, title }) => ({
    id,
    title,
    failed: faults.filter((fault) => fault.id === id).length,
  }));
}
