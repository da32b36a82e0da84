import type { ScoredGrade } from '../../grader/rubric.js';
import { printable } from '../../text/printable.js';
import { paint } from '../terminal.js';
import { columnsOf, describeClass, skipsByReason, statusOf, withStatus } from './report.js';
import type { Report } from './report.js';
import { markOf } from './student-text.js';

/** A class: a sentence for each fault, and then the table, which stays on the screen. */
export function classLines(report: Report): string[] {
  const { grades } = report;
  const key = `${markOf('pass')} passed  ${markOf('fail')} failed  ${markOf('skip')} skipped`;
  const hint = 'To see each fault played out, grade one path alone, or add --html.';
  const isClean = grades.every(({ checks }) => checks.every(({ status }) => status === 'pass'));
  return [
    ...grades.flatMap(faultLines),
    ...tableLines(report),
    '',
    ...(isClean ? [] : [key, paint('dim', hint)]),
    paint('bold', describeClass(report)),
  ];
}

function faultLines(grade: ScoredGrade): string[] {
  const { path, checks } = grade;
  const status = statusOf(grade);
  if (status === 'pass') return [];
  const lines =
    status === 'fail'
      ? withStatus(checks, 'fail').map(({ id, message = '' }) => `${id}: ${message}`)
      : skipsByReason(checks).map(({ reason }) => `skipped: ${reason}`);
  return [paint('bold', printable(path)), ...lines.map((line) => `  ${printable(line)}`), ''];
}

// The headings climb down as stairs and the name comes last, so that 21 columns fit in 80, and no
// name is cut short or pushes a column aside.
function tableLines(report: Report): string[] {
  const columns = columnsOf(report);
  const headings = columns.map(({ id, failed }, column) => {
    const count = failed > 0 ? paint('red', ` (${failed} failed)`) : '';
    return `${paint('dim', `${'│ '.repeat(column)}┌`)} ${id}${count}`;
  });
  const width = Math.max(...report.grades.map((grade) => scoreOf(grade).length));
  const row = (marks: readonly string[], score: string, path: string) =>
    `${marks.join(' ')}  ${score.padStart(width)}  ${printable(path)}`;
  return [
    ...headings,
    ...report.grades.map((grade) =>
      row(
        grade.checks.map(({ status }) => markOf(status)),
        scoreOf(grade),
        grade.path,
      ),
    ),
    ...report.ungraded.map(({ path }) =>
      row(
        columns.map(() => ' '),
        '?',
        `${path} (not graded)`,
      ),
    ),
  ];
}

const scoreOf = ({ points, possible }: ScoredGrade) => `${points}/${possible}`;
