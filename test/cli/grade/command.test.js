// What is refused before a program runs. test/grader/command.test.js runs programs.
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli, temporaryFolder } from '../../support/cli.js';

test.each([
  [['a', 'b', '--gradescope', 'r.json'], /--gradescope takes one submission, not 2/],
  [['.', '--wrap', ''], /--wrap.*must not be empty/],
  [
    ['.', '--rubric', 'rubric.yaml'],
    /rubric.yaml: line 2: .*stands twice.*rubrics are JSON or YAML/,
  ],
  [['rubric.yaml', '--csv', 'rubric.yaml'], /--csv would overwrite rubric.yaml/],
  [['nobody'], /no file or folder at nobody/],
])('grade %j gives one line and status 2', async (args, message) => {
  const cwd = temporaryFolder();
  writeFileSync(join(cwd, 'rubric.yaml'), 'dice: 1\ndice: 2\n');
  const { status, stdout, stderr } = await runCli(['grade', ...args], { cwd });
  expect([status, stdout, readdirSync(cwd)]).toEqual([2, '', ['rubric.yaml']]);
  expect(stderr).toMatch(/^simcraps: .*\n$/);
  expect(stderr).toMatch(message);
});
