import type { Check } from '../../grader/grade.js';
import type { ScoredGrade } from '../../grader/rubric.js';
import { printable } from '../../text/printable.js';
import { paint } from '../terminal.js';
import { explain } from './evidence.js';
import { describeGrade, MARKS, skipsByReason, statusOf, withStatus } from './report.js';

const COLOURS = { pass: 'green', fail: 'red', skip: 'yellow' } as const;

export const markOf = (status: Check['status']) => paint(COLOURS[status], MARKS[status]);

/** One submission: each fault with its evidence, each reason to skip, and then the verdict. */
export function studentLines(grade: ScoredGrade): string[] {
  const faults = withStatus(grade.checks, 'fail').flatMap((check) => [
    `${markOf('fail')} ${paint('bold', check.title)} (${check.id})`,
    ...explain(check).map((line) => `  ${line}`),
    '',
  ]);
  const skips = skipsByReason(grade.checks).flatMap(({ reason, which }) => [
    `${markOf('skip')} Skipped ${which}`,
    `  ${printable(reason)}`,
    '',
  ]);
  const status = statusOf(grade);
  const verdict = paint(COLOURS[status], status.toUpperCase());
  return [...faults, ...skips, `${verdict}  ${printable(grade.path)}: ${describeGrade(grade)}`];
}
