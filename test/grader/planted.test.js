// Faults that are planted in right programs. They and their verdicts are model-labelled.
import { describe, expect, test } from 'vitest';
import { gradeProgram } from '../../src/entries/grader.js';
import { checksOf, EXERCISES } from '../../src/grader/assignment.js';
import { COMBINED, FAULTS, plant, PROGRAMS } from '../fixtures/programs/corpus.js';
import { temporaryFolder } from '../support/cli.js';
import { check, expectFaults } from './checks/verdicts.js';
import { build, expectInCipher, OF_PLAY } from './real-program.js';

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
