import { randomUUID } from 'node:crypto';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { fixture, folderWith, runCli, startCli, temporaryFolder } from '../support/cli.js';
import { isRunning } from '../support/processes.js';

const program = (name) => fixture(`programs/${name}`);
const read = (...path) => readFileSync(join(...path), 'utf8');

test('a student grades the folder that they are in', async () => {
  const { status, stdout, stderr } = await runCli('grade .', {
    cwd: program('python-eleven-loses'),
  });
  expect([status, stderr]).toEqual([1, '']);
  expect(stdout).toMatch(/^✗ .*\(comeOut\)\n.*\n {2}Answers: .*\n {2}Rolls: .*11 \(/);
  expect(stdout).toContain('│ You lost.');
});

test('a stray file and a missing path cost the class no marks', async () => {
  const cwd = temporaryFolder();
  cpSync(program('python-right'), join(cwd, 'right'), { recursive: true });
  writeFileSync(join(cwd, 'notes.txt'), 'Due on Friday');
  const files = '--csv m.csv --junit m.xml --html m.html';
  const { status, stdout, stderr } = await runCli(`grade notes.txt gone right --json ${files}`, {
    cwd,
  });
  expect(status).toBe(2);
  expect(stderr).toMatch(/^simcraps: .* gone\n$/);
  expect(JSON.parse(stdout)).toMatchObject({
    grades: [
      { path: 'notes.txt', ok: false },
      { path: 'right', ok: true },
    ],
    ungraded: [{ path: 'gone' }],
  });
  expect(read(cwd, 'm.csv')).toMatch(/\nnotes.txt,0,100,.*\r\nright,100,100,.*\r\ngone,,/);
  expect(read(cwd, 'm.xml')).toContain('tests="43" failures="1" errors="1"');
  expect(read(cwd, 'm.html')).toContain('1 passed, 1 failed, 1 could not be graded');
});

test('a rubric as Windows saves it gives Gradescope its points', async () => {
  const cwd = temporaryFolder();
  writeFileSync(join(cwd, 'r.yaml'), '\ufeff# Lab 1\r\ndice:2.5\r\npoint: 4\r\n', 'utf16le');
  const flags = '--assignment one-game --rubric r.yaml --gradescope results.json'.split(' ');
  const { status, stdout } = await runCli(['grade', program('js-one-game'), ...flags], { cwd });
  expect([status, stdout]).toEqual([0, expect.stringContaining('6.5 of 6.5 points')]);
  const { tests } = JSON.parse(read(cwd, 'results.json'));
  expect(tests.map(({ score }) => score)).toEqual([0, 0, 2.5, 0, 4]);
});

test('a student on Gradescope is told why there is no grade, each time', async () => {
  const cwd = folderWith({ 'a.py': 'print(1)', 'b.py': 'print(2)' });
  for (let time = 0; time < 2; time++) {
    expect((await runCli('grade . --gradescope results.json', { cwd })).status).toBe(2);
    expect(JSON.parse(read(cwd, 'results.json'))).toEqual({
      output: expect.stringMatching(/^Not graded: There are several places.*a\.py, b\.py/),
      score: 0,
    });
  }
});

test('a missing JDK is one error, and fails nobody', async () => {
  const cwd = temporaryFolder();
  const paths = ['java-right', 'rounded-die', 'bet-stays-low'].map(program);
  const ran = await runCli(['grade', ...paths, '--unconfined', '--csv', 'm.csv'], {
    cwd,
    env: { PATH: cwd },
  });
  expect([ran.status, ran.stdout, readdirSync(cwd)]).toEqual([2, '', []]);
  expect(ran.stderr).toMatch(
    /^simcraps: .*JDK.*\(3 submissions were not graded\)\nNo file was written.\n$/,
  );
});

test.each([
  ['SIGINT', 130],
  ['SIGTERM', null],
  ['SIGHUP', null],
])('%s leaves no process or file behind, and keeps the old gradebook', async (signal, status) => {
  const cwd = temporaryFolder();
  const TMPDIR = join(cwd, 'tmp');
  mkdirSync(TMPDIR);
  cpSync(fixture('stored/reports/grade.csv'), join(cwd, 'm.csv'));
  const title = randomUUID().slice(-12);
  writeFileSync(join(cwd, 'loop.js'), `process.title = '${title}'; for (;;);`);
  const args = 'grade loop.js --timeout 60 --csv m.csv'.split(' ');
  const { child, finished } = startCli(args, { cwd, env: { ...process.env, TMPDIR } });
  await vi.waitUntil(() => isRunning(title), { timeout: 30_000 });
  child.kill(signal);
  expect((await finished).status).toBe(status);
  await vi.waitFor(() => expect(isRunning(title)).toBe(false), 5000);
  expect(readdirSync(cwd, { recursive: true }).sort()).toEqual(['loop.js', 'm.csv', 'tmp']);
  expect(read(cwd, 'm.csv')).toBe(read(fixture('stored/reports/grade.csv')));
});

test('a class is graded as the one exercise that most of it solves', async () => {
  const paths = ['the-bank-wins', 'cheers-a-loss', 'purse-right'].map((name) =>
    fixture(`exercises/${name}`),
  );
  const { grades } = JSON.parse((await runCli(['grade', ...paths, '--json'])).stdout);
  expect(grades.map(({ assignment, ok }) => [assignment, ok])).toEqual([
    ['one-game', true],
    ['one-game', false],
    ['one-game', true],
  ]);
});

test("an instructor's file names the exercise, and gives its answers", async () => {
  const cwd = temporaryFolder();
  const game = read(fixture('exercises/the-bank-wins'), 'craps.py');
  writeFileSync(join(cwd, 'craps.py'), `while input('Code: ') != '4711': pass\n${game}`);
  writeFileSync(join(cwd, 'lab.yaml'), 'name: Lab 3\r\nlike: one-game\r\nanswers: [4711]\r\n');
  const { status, stdout } = await runCli('grade craps.py --assignment lab.yaml', { cwd });
  expect([status, stdout]).toEqual([0, expect.stringMatching(/Lab 3[^]*100 of 100/)]);
  const unknown = await runCli('grade craps.py --assignment lab', { cwd });
  expect([unknown.status, unknown.stderr]).toEqual([2, expect.stringContaining('many-games')]);
});
