import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { gradeProgram } from '../../src/entries/grader.js';
import { checksOf, EXERCISES } from '../../src/grader/assignment.js';
import { COMBINED, FAULTS, folderOf, plant, PROGRAMS } from '../fixtures/programs/corpus.js';

const MOST_ROLLS = 12;
const CHECK_IDS = checksOf(EXERCISES.simulation);
const ONE_GAME_CHECKS = ['builds', 'runs', 'dice', 'comeOut', 'point'];

/** The messages of the checks with this status, by id, so that a surprise explains itself. */
const messages = ({ checks }, wanted) =>
  Object.fromEntries(
    checks.filter(({ status }) => status === wanted).map(({ id, message }) => [id, message]),
  );

function expectFailures(grade, ids) {
  const expected = Object.fromEntries(ids.map((id) => [id, expect.any(String)]));
  expect(messages(grade, 'fail')).toEqual(expected);
  expect(grade.ok).toBe(ids.length === 0);
  for (const { id, status, counterexample } of grade.checks) {
    if (status !== 'fail' || id === 'builds') continue;
    expect(counterexample?.rolls.length, `the rolls that show ${id}`).toBeLessThanOrEqual(
      MOST_ROLLS,
    );
  }
}

describe('a program as it is', () => {
  test.each(Object.keys(PROGRAMS))('%s', async (program) => {
    const { options, fails = [], maySkip = [] } = PROGRAMS[program];
    const grade = await gradeProgram(folderOf(program), options);
    expectFailures(grade, fails);
    expect(grade.dice).toBe('loaded');
    expect(grade.checks.map(({ id }) => id)).toEqual(options ? ONE_GAME_CHECKS : CHECK_IDS);
    if (fails.length > 0) return;
    const skips = Object.entries(messages(grade, 'skip'));
    expect(skips.filter(([id]) => !maySkip.includes(id))).toEqual([]);
  });
});

describe('a planted fault fails its own check and no other', () => {
  const plantings = [...Object.keys(FAULTS).map((name) => [name]), ...COMBINED].map((names) => {
    const ids = names.map((name) => FAULTS[name][0]);
    return [ids.join(', '), FAULTS[names[0]][1], names.join('; '), names, ids];
  });

  test.each(plantings)('%s in %s: %s', async (_ids, program, _names, names, ids) => {
    const folder = mkdtempSync(join(tmpdir(), 'simcraps-corpus-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    plant(names, folder);
    expectFailures(await gradeProgram(folder, PROGRAMS[program].options), ids);
  });

  test('every check has two faults or more', () => {
    const faultsOf = (id) => Object.values(FAULTS).filter(([check]) => check === id);
    expect(CHECK_IDS.filter((id) => faultsOf(id).length < 2)).toEqual([]);
  });
});
