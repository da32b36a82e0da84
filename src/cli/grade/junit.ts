import type { Check, Grade } from '../../grader/grade.js';
import { explain } from './evidence.js';
import { element, multiline, type Markup } from './markup.js';
import { withStatus, type Report, type Ungraded } from './report.js';

/** A suite for each submission, and a case for each check. */
export function junitXml({ grades, ungraded }: Report): string {
  const counts = countsOf(
    grades.flatMap(({ checks }) => checks),
    ungraded.length,
  );
  const suites = [...grades.map(suite), ...ungraded.map(ungradedSuite)];
  const { markup } = element('testsuites', { name: 'simcraps grade', ...counts }, ...suites);
  return `<?xml version="1.0" encoding="UTF-8"?>\n${markup}`;
}

function countsOf(checks: readonly Check[], errors = 0) {
  return { tests: checks.length + errors, failures: withStatus(checks, 'fail').length, errors };
}

function suite({ path, assignment, confinement, checks }: Grade): Markup {
  const cases = checks.map((check) =>
    element('testcase', { classname: path, name: check.id }, ...outcome(check)),
  );
  const properties = Object.entries({ assignment, confinement }).map(([name, value]) =>
    element('property', { name, value }),
  );
  // Jenkins' schema allows this count on a suite, but not on the whole.
  const skipped = withStatus(checks, 'skip').length;
  const attributes = { name: path, ...countsOf(checks), skipped };
  return element('testsuite', attributes, element('properties', {}, ...properties), ...cases);
}

function outcome(check: Check): Markup[] {
  const { status, message = '' } = check;
  if (status === 'pass') return message ? [element('system-out', {}, message)] : [];
  if (status === 'skip') return [element('skipped', { message })];
  return [element('failure', { message }, ...multiline(explain(check)))];
}

function ungradedSuite({ path, error }: Ungraded): Markup {
  const cause = element('error', { message: error });
  const only = element('testcase', { classname: path, name: 'graded' }, cause);
  return element('testsuite', { name: path, ...countsOf([], 1), skipped: 0 }, only);
}
