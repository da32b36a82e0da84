import type { ScoredGrade } from '../../grader/rubric.js';
import { formatCount } from '../../text/numbers.js';
import { printable } from '../../text/printable.js';
import { paint } from '../terminal.js';
import { columnsOf, describeClass, describeGrading, remarksOn } from './report.js';
import { statusOf, withStatus, type Report } from './report.js';
import { markOf } from './student-text.js';

const SCREEN_WIDTH = 80;
const WIDEST_NAME = 36;

/** A class: a sentence for each fault, and then the table, which stays on the screen. */
export function classLines(report: Report): string[] {
  const { grades } = report;
  const commonest = columnsOf(report)
    .filter(({ failed }) => failed > 0)
    .sort((a, b) => b.failed - a.failed)
    .map(({ id, failed }) => `${id} (${failed})`);
  const hint = 'To see each fault, skip or note in full, grade one path alone, or add --html.';
  const hasMore = grades.some(({ checks }) => checks.some(({ message }) => message));
  return [
    ...grades.flatMap(faultLines),
    ...tableLines(report),
    '',
    ...(commonest.length > 0 ? [fitted('Failed most: ', commonest, SCREEN_WIDTH)] : []),
    ...(hasMore ? [paint('dim', hint)] : []),
    ...describeGrading(grades),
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
      : remarksOn(checks, 'skip').map(({ message }) => `skipped: ${message}`);
  return [paint('bold', printable(path)), ...lines.map((line) => `  ${printable(line)}`), ''];
}

/** A row names only what went wrong, so the table is as narrow for 21 checks as for 5. */
function tableLines({ grades, ungraded }: Report): string[] {
  const scoreWidth = Math.max('Points'.length, ...grades.map((grade) => scoreOf(grade).length));
  const lengths = [...grades, ...ungraded].map(({ path }) => path.length);
  const nameWidth = Math.min(WIDEST_NAME, Math.max('Submission'.length, ...lengths));
  const indent = `✓ ${' '.repeat(scoreWidth)}  ${' '.repeat(nameWidth)}  `.length;
  const room = SCREEN_WIDTH - indent;
  const row = (mark: string, score: string, path: string, result: string) => {
    const start = `${mark} ${score.padStart(scoreWidth)}  ${printable(path).padEnd(nameWidth)}`;
    // A long name is neither cut short nor left to push its result aside.
    return path.length > nameWidth ? [start, ' '.repeat(indent) + result] : [`${start}  ${result}`];
  };
  return [
    ...row(' ', 'Points', 'Submission', 'Checks').map((line) => paint('dim', line)),
    ...grades.flatMap((grade) =>
      row(markOf(statusOf(grade)), scoreOf(grade), grade.path, resultOf(grade, room)),
    ),
    ...ungraded.flatMap(({ path }) => row('?', '', path, 'not graded')),
  ];
}

const scoreOf = ({ points, possible }: ScoredGrade) => `${points}/${possible}`;

/** "failed dice, point; 2 skipped" */
function resultOf({ checks }: ScoredGrade, room: number): string {
  const failed = withStatus(checks, 'fail').map(({ id }) => id);
  const skips = withStatus(checks, 'skip').length;
  const notes = remarksOn(checks, 'pass').length;
  const rest = skips > 0 ? `; ${skips} skipped` : '';
  if (failed.length > 0) return fitted('failed ', failed, room - rest.length) + rest;
  const passed = `${skips > 0 ? checks.length - skips : 'all'} passed${rest}`;
  return notes > 0 ? `${passed}; ${formatCount(notes, 'note')}` : passed;
}

/** As many of the items as there is room for, and a count of the others. */
function fitted(start: string, items: readonly string[], room: number): string {
  for (let shown = items.length; shown > 0; shown--) {
    const rest = shown < items.length ? ` and ${items.length - shown} more` : '';
    const line = start + items.slice(0, shown).join(', ') + rest;
    if (line.length <= room) return line;
  }
  return start + formatCount(items.length, 'check');
}
