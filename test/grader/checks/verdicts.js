import { expect } from 'vitest';
import { EXERCISES } from '../../../src/grader/assignment.js';
import { runChecks } from '../../../src/grader/checks/run-checks.js';

export function grade(program, { assignment = 'simulation', ...options } = {}) {
  const exercise = EXERCISES[assignment] ?? null;
  return runChecks(program, { exercise, strict: false, seed: 1, ...options });
}

export const check = async (...how) => (await grade(...how)).checks;

/** By id, so that a surprise explains itself. */
export const messages = (checks, ...statuses) =>
  Object.fromEntries(
    checks
      .filter(({ status }) => statuses.includes(status))
      .map(({ id, message }) => [id, message]),
  );

export function expectFaults(checks, ids, mostRolls = 12) {
  expect(messages(checks, 'fail')).toEqual(
    Object.fromEntries(ids.map((id) => [id, expect.any(String)])),
  );
  for (const { id, status, counterexample } of checks) {
    if (status !== 'fail' || id === 'builds') continue;
    expect(counterexample.rolls.length, `the rolls that show ${id}`).toBeLessThanOrEqual(mostRolls);
  }
}
