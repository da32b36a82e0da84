// Real programs, in each language. They and their verdicts are model-labelled.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { checksOf, EXERCISES } from '../../src/grader/assignment.js';
import { gradeProgram } from '../../src/entries/grader.js';
import { COMBINED, FAULTS, folderOf, plant, PROGRAMS } from '../fixtures/programs/corpus.js';
import { fixture, temporaryFolder } from '../support/cli.js';
import { ciphered } from './checks/cipher.js';
import { recorded } from './checks/recorded.js';
import { check, expectFaults, grade, messages } from './checks/verdicts.js';
import { open } from './run/support.js';

const SMALL = JSON.parse(readFileSync(fixture('exercises/verdicts.json'), 'utf8'));
/** The faults that no wording can hide. */
const OF_PLAY = ['dice', 'comeOut', 'point', 'tally', 'betRange', 'balance', 'betCap'];

const build = async (path) => recorded((await open(path)).program);

/** In a cipher, no pass becomes a fault, and the faults of dice, rules and money are still found. */
async function expectInCipher(program, options, fails, open = []) {
  const found = messages(await check(ciphered(program), options), 'fail');
  const unexpected = Object.entries(found).filter(([id]) => ![...fails, ...open].includes(id));
  expect(unexpected).toEqual([]);
  expect(fails.filter((id) => OF_PLAY.includes(id) && !found[id])).toEqual([]);
}

test.each(Object.keys(PROGRAMS))('%s, as it is and in a cipher', async (name) => {
  const { options, fails = [] } = PROGRAMS[name];
  const program = await build(folderOf(name));
  const { assignment, dice, checks } = await grade(program, { assignment: 'auto' });
  expectFaults(checks, fails);
  expect([assignment, dice]).toEqual([options?.assignment ?? 'simulation', 'loaded']);
  if (fails.length === 0) expect(messages(checks, 'skip')).toEqual({});
  await expectInCipher(program, options, fails);
});

test.each(Object.keys(SMALL))('%s, as it is and in a cipher', async (name) => {
  const { assignment, fails, open } = SMALL[name];
  const program = await build(fixture(`exercises/${name}`));
  const result = await grade(program, { assignment: 'auto' });
  const settled = result.checks.filter(({ id }) => !open.includes(id));
  expectFaults(settled, fails);
  expect([result.assignment, messages(settled, 'skip')]).toEqual([assignment, {}]);
  await expectInCipher(program, { assignment }, fails, open);
});

describe('a planted fault fails its own check and no other', () => {
  const plantings = [...Object.keys(FAULTS).map((name) => [name]), ...COMBINED].map((names) => {
    const ids = names.map((name) => FAULTS[name][0]);
    return [ids.join(', '), FAULTS[names[0]][1], names.join('; '), names, ids];
  });

  test.each(plantings)('%s in %s: %s', async (_ids, program, _names, names, ids) => {
    const [folder, { options }] = [temporaryFolder(), PROGRAMS[program]];
    plant(names, folder);
    if (ids.some((id) => OF_PLAY.includes(id))) {
      const built = await build(folder);
      expectFaults(await check(built, options), ids);
      await expectInCipher(built, options, ids);
    } else expectFaults((await gradeProgram(folder, options)).checks, ids);
  });

  test('every check of the console game has two faults or more', () => {
    const faultsOf = (id) => Object.values(FAULTS).filter(([check]) => check === id);
    expect(checksOf(EXERCISES.simulation).filter((id) => faultsOf(id).length < 2)).toEqual([]);
  });
});
