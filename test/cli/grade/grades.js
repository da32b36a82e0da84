// Made-up grades, so that points and reports can be tested without running a program.
import { checkIdsOf, CHECKS } from '../../../src/grader/checks/list/index.js';
import { DEFAULT_RUBRICS, score } from '../../../src/grader/rubric.js';

/** A grade that passes all but the checks in `outcomes`. */
export function gradeOf(path, outcomes = {}, assignment = 'simulation') {
  const checks = checkIdsOf(assignment).map((id) => ({
    id,
    title: CHECKS[id].title,
    status: 'pass',
    ...outcomes[id],
  }));
  const ok = checks.every(({ status }) => status !== 'fail');
  return {
    path,
    assignment,
    ok,
    language: 'java',
    dice: 'loaded',
    confinement: 'bubblewrap',
    checks,
  };
}

export const scoredOf = (path, outcomes, assignment = 'simulation') =>
  score(gradeOf(path, outcomes, assignment), DEFAULT_RUBRICS[assignment]);

export const skip = (message = 'No statistics were found.') => ({ status: 'skip', message });

export const fault = (message = 'A first roll of 11 should win.', counterexample = {}) => ({
  status: 'fail',
  message,
  counterexample: {
    answers: ['Ada', '', '1'],
    rolls: [[5, 6]],
    expected: 'a win',
    actual: 'a loss',
    output: 'Rolled 11\r\nYou lose\r\n',
    ...counterexample,
  },
});
