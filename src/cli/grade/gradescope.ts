import { printableJson } from '../../text/printable.js';
import { explain } from './evidence.js';
import { describeGrade, type Report } from './report.js';

/** Gradescope's results.json, for a report of one submission. It adds up the tests by itself. */
export function gradescopeResults({ grades }: Report): string {
  const [results] = grades.map((grade) => ({
    output: describeGrade(grade),
    tests: grade.checks.map((check) => ({
      name: check.title,
      score: check.points,
      max_score: check.possible,
      output: (check.status === 'skip' ? 'Skipped: ' : '') + explain(check).join('\n'),
    })),
  }));
  return `${printableJson(results)}\n`;
}
