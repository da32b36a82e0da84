import { spawnSync } from 'node:child_process';
import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI, fixture, runCli, temporaryFolder } from '../../support/cli.js';
import { refusalOf } from '../refusal.js';

const cwd = fixture('transcripts');
const PLAIN = readFileSync(join(cwd, 'right/plain.txt'), 'utf8');
const check = (args, input) => runCli(`check ${args}`, { cwd, input });

test('a class gets a line for each file, its faults, and a total', async () => {
  expect(await check('right/windows-utf16.txt wrong/wrong-streak.txt')).toEqual({
    status: 1,
    stderr: '',
    stdout: `PASS  right/windows-utf16.txt: 16 games, 52 rolls
FAIL  wrong/wrong-streak.txt: 1 fault in 16 games, 52 rolls
  wrong/wrong-streak.txt:116: fault: The longest losing streak should be 3, not 2.
      expected: 3; actual: 2
2 files: 1 passed, 1 failed
`,
  });
});

test('files that cannot be checked stop no other, and outrank a fault', async () => {
  const large = join(temporaryFolder(), 'large.txt');
  writeFileSync(large, '');
  truncateSync(large, 64 * 2 ** 20 + 1);
  const paths = ['missing.txt', 'right', large, '-', 'wrong/wrong-outcome.txt', 'right/plain.txt'];
  const { status, stdout } = await runCli(['check', '--json', ...paths], { cwd, input: 'Hello' });
  expect(status).toBe(2);
  expect(JSON.parse(stdout)).toMatchObject({
    ok: false,
    total: { files: 6, passed: 1, failed: 1, unreadable: 4 },
    files: [
      { file: 'missing.txt', ok: false, error: 'no such file or directory' },
      { error: 'it is a folder, not a file' },
      { error: 'it is over the limit of 64 MiB' },
      { file: 'standard input', error: expect.stringContaining('no game') },
      { ok: false, findings: [{ line: 30, code: 'WRONG_RESULT', gameNumber: 4 }] },
      { ok: true, findings: [] },
    ],
  });
});

test.each(['2>&1', '--json 2>&1', '2>&1 >/dev/null'])(
  'check missing.txt %s shows the error once',
  (redirection) => {
    const script = `"$0" "$1" check missing.txt ${redirection}`;
    const { stdout } = spawnSync('sh', ['-c', script, process.execPath, CLI], { encoding: 'utf8' });
    expect(stdout.match(/no such file/g)).toHaveLength(1);
  },
);

test('what simcraps prints passes, given the same stop flags', async () => {
  const input = 'Ada\n1000\n0\n10\ny\nBo\n500\n5\nn\n';
  const { stdout } = await runCli('--seed 1 --max-games 5', { input });
  expect(await check('- --strict --max-games 5', stdout)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('PASS  standard input: 2 sessions, 10 games'),
  });
  expect((await check('-', stdout)).status).toBe(1);
});

test('--strict turns the note on another reading into a fault', async () => {
  const lastOfTie = PLAIN.replace('during game 1', 'during game 5');
  const [lenient, strict] = await Promise.all(['-', '- --strict'].map((a) => check(a, lastOfTie)));
  expect(lenient).toMatchObject({ status: 0, stdout: expect.stringContaining(':117: note') });
  expect(strict).toMatchObject({ status: 1, stdout: expect.stringContaining(':117: fault') });
});

test('--scripted leaves the dice alone', async () => {
  const { stdout } = await runCli('--balance 20 --bet 1 --rolls -', { input: '2 '.repeat(20) });
  const [random, scripted] = await Promise.all(['-', '- --scripted'].map((a) => check(a, stdout)));
  expect(random).toMatchObject({ status: 1, stdout: expect.stringContaining('two fair dice') });
  expect(scripted.status).toBe(0);
});

test('neither a line nor the name of a file can send a control sequence', async () => {
  const { stdout, stderr } = await check('- \x1b[2Jx', `odd \x1bc \x9b31m \u202e\n${PLAIN}`);
  expect(stdout).toContain('could not be read: "odd');
  expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
});

test.each([
  ['- -', 'only once'],
  ['- --floor 50 --target 50', '--floor must be below --target'],
])('check %s is bad usage', async (args, message) => {
  expect(await refusalOf(`check ${args}`)).toContain(message);
});

test('a win goal and a loss limit count from the money that each session began with', async () => {
  const play = async (flags) => (await runCli(`--bet 10 --seed 7 ${flags}`)).stdout;
  for (const stop of ['--win-goal 10', '--loss-limit 30']) {
    const text = (await play(`--balance 100 ${stop}`)) + (await play(`--balance 250 ${stop}`));
    const codesWith = async (flags) => {
      const { files } = JSON.parse((await check(`- --json ${flags}`, text)).stdout);
      return files[0].findings.map(({ code }) => code);
    };
    expect(await codesWith(stop)).toEqual([]);
    expect(await codesWith(`${stop}0`)).toEqual(['STOPPED_EARLY', 'STOPPED_EARLY']);
  }
  expect((await check('- --loss-limit 1', PLAIN)).stdout).toContain('the loss limit is reached');
});
