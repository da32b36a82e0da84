// Real programs, in each language. They and their verdicts are model-labelled.
import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { checksOf, EXERCISES } from '../../src/grader/assignment.js';
import { openSubmission } from '../../src/grader/run/submission.js';
import { gradeProgram } from '../../src/entries/grader.js';
import { COMBINED, FAULTS, folderOf, plant, PROGRAMS } from '../fixtures/programs/corpus.js';
import { fixture, temporaryFolder } from '../support/cli.js';
import { ciphered } from './checks/cipher.js';
import { check, expectFaults, messages } from './checks/verdicts.js';

const SMALL = JSON.parse(readFileSync(fixture('exercises/verdicts.json'), 'utf8'));
/** The faults that no wording can hide. */
const OF_PLAY = ['dice', 'comeOut', 'point', 'tally', 'betRange', 'balance', 'betCap'];

/** In a cipher, no pass becomes a fault, and the faults of dice, rules and money are still found. */
async function expectInCipher(path, options, fails, open = []) {
  const submission = await openSubmission(path);
  onTestFinished(() => submission.close());
  const found = messages(await check(ciphered(submission.program), options), 'fail');
  const unexpected = Object.entries(found).filter(([id]) => ![...fails, ...open].includes(id));
  expect(unexpected).toEqual([]);
  expect(fails.filter((id) => OF_PLAY.includes(id) && !found[id])).toEqual([]);
}

test.each(Object.keys(PROGRAMS))('%s, as it is and in a cipher', async (program) => {
  const { options, fails = [] } = PROGRAMS[program];
  const grade = await gradeProgram(folderOf(program), { assignment: 'auto' });
  expectFaults(grade.checks, fails);
  const assignment = options?.assignment ?? 'simulation';
  expect(grade).toMatchObject({ assignment, dice: 'loaded', ok: fails.length === 0 });
  if (fails.length === 0) expect(messages(grade.checks, 'skip')).toEqual({});
  await expectInCipher(folderOf(program), options, fails);
});

test.each(Object.keys(SMALL))('%s, as it is and in a cipher', async (program) => {
  const { assignment, fails, open } = SMALL[program];
  const path = fixture(`exercises/${program}`);
  const grade = await gradeProgram(path, { assignment: 'auto' });
  const settled = grade.checks.filter(({ id }) => !open.includes(id));
  expectFaults(settled, fails);
  expect([grade.assignment, messages(settled, 'skip')]).toEqual([assignment, {}]);
  await expectInCipher(path, { assignment }, fails, open);
});

describe('a planted fault fails its own check and no other', () => {
  const plantings = [...Object.keys(FAULTS).map((name) => [name]), ...COMBINED].map((names) => {
    const ids = names.map((name) => FAULTS[name][0]);
    return [ids.join(', '), FAULTS[names[0]][1], names.join('; '), names, ids];
  });

  test.each(plantings)('%s in %s: %s', async (_ids, program, _names, names, ids) => {
    const [folder, { options }] = [temporaryFolder(), PROGRAMS[program]];
    plant(names, folder);
    expectFaults((await gradeProgram(folder, options)).checks, ids);
    if (ids.some((id) => OF_PLAY.includes(id))) await expectInCipher(folder, options, ids);
  });

  test('every check of the console game has two faults or more', () => {
    const faultsOf = (id) => Object.values(FAULTS).filter(([check]) => check === id);
    expect(checksOf(EXERCISES.simulation).filter((id) => faultsOf(id).length < 2)).toEqual([]);
  });
});
