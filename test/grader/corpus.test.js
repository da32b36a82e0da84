// Real programs, in each language. They and their verdicts are model-labelled.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderOf, PROGRAMS } from '../fixtures/programs/corpus.js';
import { fixture } from '../support/cli.js';
import { expectFaults, grade, messages } from './checks/verdicts.js';
import { build, expectInCipher } from './real-program.js';

const SMALL = JSON.parse(readFileSync(fixture('exercises/verdicts.json'), 'utf8'));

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
