// The built command on a course site's download. test/cli/grade/submissions.test.js has the formats.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { fixture, folderWith, runCli } from '../support/cli.js';

const [, DICE, GAME] = /^([^]*?\n}\n)([^]*)/.exec(
  readFileSync(fixture('programs/js-one-game/craps.js'), 'utf8'),
);
const zipOf = (files) =>
  zipSync(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])),
  );
const GRADE = ['grade', '--assignment', 'one-game'];

test('a class gets a row a student, and a doubt costs no points', async () => {
  const cwd = folderWith({
    'all.zip': zipOf({
      'leeann_LATE_101_9001_craps-1.js': `const roll = require('./dice');${GAME}`,
      'leeann_LATE_101_9002_dice-1.js': `${DICE}module.exports = roll;`,
      'wuli_102_9003_hw.zip': zipOf({ 'a.js': DICE + GAME, 'a (1).js': `${DICE + GAME};` }),
    }),
  });
  const doubt = await runCli([...GRADE, 'all.zip', '--csv', 'm.csv'], { cwd });
  expect(doubt.status).toBe(2);
  expect(doubt.stderr).toMatch(/^simcraps: wuli: .*--main: a \(1\).js, a.js\n$/);
  expect(readFileSync(join(cwd, 'm.csv'), 'utf8')).toMatch(/\nleeann,100,100,.*\r\nwuli,,/);

  const settled = await runCli([...GRADE, '*.zip', '--main', 'a.js'], { cwd });
  expect([settled.status, settled.stderr]).toEqual([
    0,
    'leeann: Started at craps.js, as nothing starts at a.js.\n',
  ]);
});

test('without bubblewrap one submission runs, and several only with --unconfined', async () => {
  const cwd = folderWith({ 'a.js': DICE + GAME, 'b.js': DICE + GAME });
  const grade = (...args) => runCli([...GRADE, ...args], { cwd, env: { PATH: cwd } });
  expect(await grade('a.js', 'b.js')).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/not installed.*apt install bubblewrap.*--wrap.*--unconfined/),
  });
  expect((await grade('a.js')).status).toBe(0);
  expect((await grade('a.js', 'b.js', '--unconfined')).status).toBe(0);
});
