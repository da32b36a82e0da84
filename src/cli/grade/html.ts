import type { Check, Counterexample } from '../../grader/grade.js';
import type { ScoredGrade } from '../../grader/rubric.js';
import { factsOf, printedLines } from './evidence.js';
import { STYLE } from './html-style.js';
import { element, multiline, type Markup } from './markup.js';
import { columnsOf, describeClass, describeGrade, describeGrading } from './report.js';
import { MARKS, remarksOn, STATUS_WORDS, withStatus, type Report } from './report.js';

const KEY = `${MARKS.pass} passed, ${MARKS.pass}* passed with a note, ${MARKS.fail} failed, ${MARKS.skip} skipped`;

/** One page that loads nothing and runs nothing: the table, and then each submission's faults. */
export function page(report: Report): string {
  const ungraded = report.ungraded.map(({ path, error }) =>
    element('section', {}, element('h2', {}, path), element('p', {}, `Not graded: ${error}`)),
  );
  const main = element(
    'main',
    {},
    element('h1', {}, 'Craps grades'),
    element('p', { class: 'faint' }, describeClass(report)),
    element('p', { class: 'faint' }, describeGrading(report.grades).join(' ')),
    table(report),
    element('p', { class: 'faint' }, KEY),
    ...report.grades.map(section),
    ...ungraded,
  );
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Craps grades</title>
<style>${STYLE}</style>
</head>
<body>${main.markup}</body>
</html>
`;
}

const anchorOf = (row: number, check?: Check) => `s${row + 1}${check ? `-${check.id}` : ''}`;

function table(report: Report): Markup {
  const columns = columnsOf(report);
  const head = element(
    'tr',
    {},
    element('th', { scope: 'col' }, 'Submission'),
    element('th', { scope: 'col' }, 'Points'),
    ...columns.map(({ id, title }) =>
      element('th', { scope: 'col', title }, element('span', {}, id)),
    ),
  );
  const ungraded = report.ungraded.map(({ path }) =>
    element(
      'tr',
      {},
      element('th', { scope: 'row' }, path),
      element('td', {}, '?'),
      element('td', { class: 'faint', colspan: columns.length }, 'not graded'),
    ),
  );
  const foot = element(
    'tr',
    {},
    element('th', { scope: 'row' }, 'Failed by'),
    ...['', ...columns.map(({ failed }) => failed || '')].map((count) =>
      element('td', {}, `${count}`),
    ),
  );
  return element(
    'div',
    { class: 'scroll', role: 'region', 'aria-label': 'Submissions by checks', tabindex: 0 },
    element(
      'table',
      {},
      element('thead', {}, head),
      element('tbody', {}, ...report.grades.map(tableRow), ...ungraded),
      element('tfoot', {}, foot),
    ),
  );
}

function tableRow({ path, points, checks }: ScoredGrade, row: number): Markup {
  const cells = checks.map((check) => {
    const { status, title, message } = check;
    const label = `${title}: ${STATUS_WORDS[status]}`;
    const star = status === 'pass' && message ? '*' : '';
    const mark =
      status === 'fail'
        ? element('a', { href: `#${anchorOf(row, check)}`, 'aria-label': label }, MARKS.fail)
        : element('span', { role: 'img', 'aria-label': label }, MARKS[status] + star);
    return element('td', { class: status, title: message ?? label }, mark);
  });
  const name = element('th', { scope: 'row' }, element('a', { href: `#${anchorOf(row)}` }, path));
  return element('tr', {}, name, element('td', {}, `${points}`), ...cells);
}

function section(grade: ScoredGrade, row: number): Markup {
  const faults = withStatus(grade.checks, 'fail').map((check) =>
    element(
      'article',
      { id: anchorOf(row, check), class: 'fault' },
      element('h3', {}, `${MARKS.fail} ${check.title} `, element('code', {}, check.id)),
      element('p', {}, check.message ?? ''),
      ...(check.counterexample ? evidence(check.counterexample) : []),
    ),
  );
  const notes = remarksOn(grade.checks, 'pass').map(({ message, which }) =>
    element('p', {}, `Note on ${which}. ${message}`),
  );
  const skips = remarksOn(grade.checks, 'skip').map(({ message, which }) =>
    element('p', { class: 'faint' }, `Skipped ${which}. ${message}`),
  );
  return element(
    'section',
    { id: anchorOf(row) },
    element('h2', {}, grade.path),
    element('p', { class: 'faint' }, describeGrade(grade)),
    ...faults,
    ...(grade.note ? [element('p', {}, grade.note)] : []),
    ...notes,
    ...skips,
  );
}

function evidence(counterexample: Counterexample): Markup[] {
  const facts = factsOf(counterexample).flatMap(([label, value]) => [
    element('dt', {}, label),
    element('dd', {}, value),
  ]);
  const printed = multiline(printedLines(counterexample));
  return [
    ...(facts.length > 0 ? [element('dl', {}, ...facts)] : []),
    ...(printed.length > 0 ? [element('pre', {}, ...printed)] : []),
  ];
}
