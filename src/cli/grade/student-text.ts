import type { Check } from '../../grader/grade.js';
import type { ScoredGrade } from '../../grader/rubric.js';
import { printable } from '../../text/printable.js';
import { paint } from '../terminal.js';
import { explain } from './evidence.js';
import {
  describeGrade,
  describeGrading,
  MARKS,
  remarksOn,
  statusOf,
  withStatus,
} from './report.js';

const COLOURS = { pass: 'green', fail: 'red', skip: 'yellow' } as const;

export const markOf = (status: Check['status']) => paint(COLOURS[status], MARKS[status]);

/** One submission: each fault with its evidence, each note and reason to skip, and then the verdict. */
export function studentLines(grade: ScoredGrade): string[] {
  const faults = withStatus(grade.checks, 'fail').flatMap((check) => [
    `${markOf('fail')} ${paint('bold', check.title)} (${check.id})`,
    ...explain(check).map((line) => `  ${line}`),
    '',
  ]);
  const remarks = (status: 'pass' | 'skip', heading: string) =>
    remarksOn(grade.checks, status).flatMap(({ message, which }) => [
      `${markOf(status)} ${heading} ${which}`,
      `  ${printable(message)}`,
      '',
    ]);
  const status = statusOf(grade);
  const verdict = paint(COLOURS[status], status.toUpperCase());
  return [
    ...faults,
    ...remarks('pass', 'Note on'),
    ...remarks('skip', 'Skipped'),
    ...describeGrading([grade]),
    `${verdict}  ${printable(grade.path)}: ${describeGrade(grade)}`,
  ];
}
