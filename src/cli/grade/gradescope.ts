import { printableJson } from '../../text/printable.js';
import { explain } from './evidence.js';
import { describeGrade, describeGrading, type Report } from './report.js';

/** Gradescope's results.json, for a report of one submission. It adds up the tests by itself. */
export function gradescopeResults({ grades, ungraded }: Report): string {
  const [reason] = ungraded.map(({ error }) => ({ output: `Not graded: ${error}`, score: 0 }));
  const [results = reason] = grades.map((grade) => ({
    output: [`${describeGrade(grade)}.`, ...describeGrading([grade]), grade.note ?? []]
      .flat()
      .join(' '),
    tests: grade.checks.map((check) => ({
      name: check.title,
      // There is no third status. Without one, any test that is worth nothing shows as passed.
      status: check.status === 'pass' || check.points > 0 ? 'passed' : 'failed',
      score: check.points,
      max_score: check.possible,
      output: (check.status === 'skip' ? 'Skipped: ' : '') + explain(check).join('\n'),
    })),
  }));
  return `${printableJson(results)}\n`;
}
