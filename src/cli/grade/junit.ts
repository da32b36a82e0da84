import type { Check, Grade } from '../../grader/grade.js';
import { explain } from './evidence.js';
import { markup, multiline } from './markup.js';
import { withStatus, type Report, type Ungraded } from './report.js';

/** A suite for each submission, and a case for each check. */
export function junitXml({ grades, ungraded }: Report): string {
  const checks = grades.flatMap((grade) => grade.checks);
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="simcraps grade" ${countsOf(checks, ungraded.length)}>
${grades.map(suite)}${ungraded.map(ungradedSuite)}</testsuites>
`.markup;
}

const countsOf = (checks: readonly Check[], errors = 0) =>
  markup`tests="${checks.length + errors}" failures="${withStatus(checks, 'fail').length}" errors="${errors}"`;

function suite({ path, assignment, confinement, checks }: Grade) {
  const cases = checks.map(
    (check) =>
      markup`<testcase classname="${path}" name="${check.id}">${outcome(check)}</testcase>\n`,
  );
  // Jenkins' schema allows a count of the skipped on a suite, but not on the whole.
  return markup`<testsuite name="${path}" ${countsOf(checks)} skipped="${withStatus(checks, 'skip').length}">
<properties><property name="assignment" value="${assignment}"/><property name="confinement" value="${confinement}"/></properties>
${cases}</testsuite>\n`;
}

function outcome(check: Check) {
  const { status, message = '' } = check;
  if (status === 'pass') return message && markup`<system-out>${message}</system-out>`;
  if (status === 'skip') return markup`<skipped message="${message}"/>`;
  return markup`<failure message="${message}">${multiline(explain(check))}</failure>`;
}

function ungradedSuite({ path, error }: Ungraded) {
  return markup`<testsuite name="${path}" ${countsOf([], 1)} skipped="0">
<testcase classname="${path}" name="graded"><error message="${error}"/></testcase>
</testsuite>\n`;
}
