import { stringify } from 'csv-stringify/sync';
import type { Check } from '../../grader/grade.js';
import { printable } from '../../text/printable.js';
import { columnsOf, remarksOn, withStatus, type Report } from './report.js';

const BEFORE_CHECKS = ['submission', 'points', 'possible', 'untried'];
const AFTER_CHECKS = ['failed', 'skipped', 'faults', 'error', 'assignment', 'confinement', 'notes'];

/** A row for each submission. One that was not graded has no points, which is not 0. */
export function gradebook(report: Report): string {
  const idsOf = (checks: readonly Check[]) => checks.map(({ id }) => id).join(' ');
  const rows = report.grades.map(({ checks, ...grade }) => ({
    ...grade,
    submission: grade.path,
    ...Object.fromEntries(checks.map((check) => [check.id, check.points])),
    failed: idsOf(withStatus(checks, 'fail')),
    skipped: idsOf(withStatus(checks, 'skip')),
    faults: withStatus(checks, 'fail')
      .map(({ message }) => message)
      .join(' '),
    notes: remarksOn(checks, 'pass')
      .map(({ which, message }) => `${which}: ${message}`)
      .join(' '),
  }));
  const ungraded = report.ungraded.map(({ path, error }) => ({ submission: path, error }));
  const ids = columnsOf(report).map(({ id }) => id);
  return stringify([...rows, ...ungraded], {
    header: true,
    columns: [...BEFORE_CHECKS, ...ids, ...AFTER_CHECKS],
    cast: { string: printable },
    escape_formulas: true,
    // In some locales a spreadsheet starts a new cell, and so perhaps a formula, at a semicolon.
    quoted_match: ';',
    // Excel reads UTF-8 only after the mark.
    bom: true,
    record_delimiter: 'windows',
  });
}
