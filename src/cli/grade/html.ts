import type { Check, Counterexample } from '../../grader/grade.js';
import type { ScoredGrade } from '../../grader/rubric.js';
import { factsOf, printedLines } from './evidence.js';
import { STYLE } from './html-style.js';
import { markup, multiline } from './markup.js';
import { columnsOf, describeClass, describeGrade, describeGrading } from './report.js';
import { MARKS, remarksOn, STATUS_WORDS, withStatus, type Report } from './report.js';

const KEY = `${MARKS.pass} passed, ${MARKS.pass}* passed with a note, ${MARKS.fail} failed, ${MARKS.skip} skipped`;

/** One page that loads nothing and runs nothing: the table, and then each submission's faults. */
export function page(report: Report): string {
  const ungraded = report.ungraded.map(
    ({ path, error }) => markup`<section><h2>${path}</h2> <p>Not graded: ${error}</p></section>\n`,
  );
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Craps grades</title>
<style>${{ markup: STYLE }}</style>
</head>
<body><main>
<h1>Craps grades</h1>
<p class="faint">${describeClass(report)}</p>
<p class="faint">${describeGrading(report.grades).join(' ')}</p>
${table(report)}
<p class="faint">${KEY}</p>
${report.grades.map(section)}${ungraded}</main></body>
</html>
`.markup;
}

const anchorOf = (row: number, check?: Check) => `s${row + 1}${check ? `-${check.id}` : ''}`;

function table(report: Report) {
  const columns = columnsOf(report);
  const headings = columns.map(
    ({ id, title }) => markup`<th scope="col" title="${title}"><span>${id}</span></th>`,
  );
  const ungraded = report.ungraded.map(
    ({ path }) => markup`<tr><th scope="row">${path}</th> <td>?</td>
      <td class="faint" colspan="${columns.length}">not graded</td></tr>`,
  );
  const failures = columns.map(({ failed }) => markup`<td>${failed || ''}</td>`);
  return markup`<div class="scroll" role="region" aria-label="Submissions by checks" tabindex="0"><table>
    <thead><tr><th scope="col">Submission</th> <th scope="col">Points</th>${headings}</tr></thead>
    <tbody>${report.grades.map(tableRow)}${ungraded}</tbody>
    <tfoot><tr><th scope="row">Failed by</th> <td></td>${failures}</tr></tfoot>
  </table></div>`;
}

function tableRow({ path, points, checks }: ScoredGrade, row: number) {
  const cells = checks.map((check) => {
    const { status, title, message } = check;
    const label = `${title}: ${STATUS_WORDS[status]}`;
    const star = status === 'pass' && message ? '*' : '';
    const mark =
      status === 'fail'
        ? markup`<a href="#${anchorOf(row, check)}" aria-label="${label}">${MARKS.fail}</a>`
        : markup`<span role="img" aria-label="${label}">${MARKS[status]}${star}</span>`;
    return markup`<td class="${status}" title="${message ?? label}">${mark}</td>`;
  });
  return markup`<tr><th scope="row"><a href="#${anchorOf(row)}">${path}</a></th> <td>${points}</td>${cells}</tr>\n`;
}

function section(grade: ScoredGrade, row: number) {
  const faults = withStatus(grade.checks, 'fail').map(
    (check) => markup`<article id="${anchorOf(row, check)}" class="fault">
      <h3>${MARKS.fail} ${check.title} <code>${check.id}</code></h3>
      <p>${check.message ?? ''}</p>
      ${check.counterexample ? evidence(check.counterexample) : ''}
    </article>`,
  );
  const notes = remarksOn(grade.checks, 'pass').map(
    ({ message, which }) => markup`<p>Note on ${which}. ${message}</p>`,
  );
  const skips = remarksOn(grade.checks, 'skip').map(
    ({ message, which }) => markup`<p class="faint">Skipped ${which}. ${message}</p>`,
  );
  return markup`<section id="${anchorOf(row)}">
    <h2>${grade.path}</h2>
    <p class="faint">${describeGrade(grade)}</p>
    ${faults}${grade.note ? markup`<p>${grade.note}</p>` : ''}${notes}${skips}
  </section>\n`;
}

function evidence(counterexample: Counterexample) {
  const facts = factsOf(counterexample).map(
    ([label, value]) => markup`<dt>${label}</dt> <dd>${value}</dd>`,
  );
  const printed = multiline(printedLines(counterexample));
  return [
    facts.length > 0 ? markup`<dl>${facts}</dl>` : '',
    printed.length > 0 ? markup`<pre>${printed}</pre>` : '',
  ];
}
