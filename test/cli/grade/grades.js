// Made-up grades, so that points and reports can be tested without running a program.
import { EXERCISES } from '../../../src/grader/assignment.js';
import { notBuilt } from '../../../src/grader/checks/result.js';
import { defaultRubric, score } from '../../../src/grader/rubric.js';

const checksIn = (assignment) =>
  notBuilt(EXERCISES[assignment], 'loaded', { message: '', detail: '' }).checks;

export const rubricOf = (assignment) => defaultRubric(checksIn(assignment).map(({ id }) => id));

/** A grade that passes all but the checks in `outcomes`. */
export function gradeOf(path, outcomes = {}, assignment = 'simulation') {
  const checks = checksIn(assignment).map(({ id, title }) => ({
    id,
    title,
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
  score(gradeOf(path, outcomes, assignment), rubricOf(assignment));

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
