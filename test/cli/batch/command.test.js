import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { playSessions, sessionChances, summarize } from '../../../src/entries/analysis.js';
import { endingsOf } from '../../../src/cli/session-words.js';
import { shellQuote } from '../../../src/cli/shell-quote.js';
import { CLI, fixture, runCli, startCli, temporaryFolder } from '../../support/cli.js';

const config = { balance: 250, bet: 100, stop: { target: 900, maxGames: 40 } };
const OLD_CSV = fs.readFileSync(fixture('stored/reports/batch.csv'), 'utf8');
const BATCH = 'batch --balance 250 --bet 100 --target 900 --max-games 40 --threads 1'.split(' ');

/** A folder that holds one file, old.csv. */
function workspace() {
  const cwd = temporaryFolder();
  fs.writeFileSync(join(cwd, 'old.csv'), OLD_CSV, { mode: 0o600 });
  const read = (name) => fs.readFileSync(join(cwd, name), 'utf8');
  const contents = () => Object.fromEntries(fs.readdirSync(cwd).map((name) => [name, read(name)]));
  return { cwd, read, contents };
}

test('--json, --csv and --svg hold the library’s results', async () => {
  const { cwd, read } = workspace();
  fs.symlinkSync('old.csv', join(cwd, 'link.csv'));
  const flags = '--seed <b>&amp --sessions 300 --first-session 5 --json --csv link.csv --svg a.svg';
  const { status, stdout, stderr } = await runCli([...BATCH, ...flags.split(' ')], { cwd });
  const batch = { seed: '<b>&amp', firstSession: 5, sessions: 300 };
  const results = [...playSessions({ ...config, ...batch })];
  expect([status, stderr]).toEqual([0, '']);
  expect(JSON.parse(stdout)).toEqual({
    config: { name: '', ...config },
    ...batch,
    partial: false,
    summary: summarize(results),
    exact: sessionChances(config),
  });
  const rows = results.map(({ metrics, ...rest }) => ({ ...rest, ...metrics }));
  expect(read('old.csv')).toBe(
    `${[Object.keys(rows[0]), ...rows.map(Object.values)].join('\n')}\n`,
  );
  expect(fs.statSync(join(cwd, 'old.csv')).mode & 0o777).toBe(0o600);
  expect(read('a.svg')).toContain('Seed: &#60;b&#62;&#38;amp</text>');
  expect(read('a.svg')).not.toMatch(/NaN|undefined|Infinity|Partial/);
});

test('the summary stands beside the exact values, and its replay line works when pasted', async () => {
  const seed = `-it's "$7"`;
  const { stdout } = await runCli([...BATCH, '--sessions', '200', '--seed', seed]);
  const results = [...playSessions({ ...config, seed, sessions: 200 })];
  const { reasons, richestSession } = summarize(results);
  const exact = (100 * sessionChances(config).chances.broke).toFixed(2);
  expect(stdout).toMatch(
    new RegExp(`^Goes broke +${(reasons.broke / 2).toFixed(2)}% .* ${exact}%$`, 'm'),
  );
  const line = stdout.trim().split('\n').at(-1);
  const script = `simcraps() { "$0" ${shellQuote(CLI)} "$@"; }; ${line} --quiet --json`;
  const replayed = execFileSync('bash', ['-c', script, process.execPath]);
  expect(JSON.parse(replayed)).toEqual(results[richestSession].metrics);
});

test('no ending that can happen is left out of a report', () => {
  for (let balance = 4; balance < 12; balance++) {
    for (let floor = 0; floor < balance; floor++) {
      const each = { balance, bet: 4, stop: { floor } };
      const shown = endingsOf(each).map(({ reason }) => reason);
      const { chances } = sessionChances(each);
      expect(shown.includes('broke')).toBe(chances.broke > 0);
      expect(shown.reduce((sum, reason) => sum + chances[reason], 0)).toBeCloseTo(1, 12);
    }
  }
});

/** Starts an endless batch, and sends it a signal once its draft of old.csv has some bytes. */
async function interrupt(signal, bytes, args, cwd) {
  const { child, finished } = startCli(
    [...args, '--sessions', '1000000000000', '--seed', '7', '--csv', 'old.csv'],
    { cwd },
  );
  try {
    const drafts = () => fs.readdirSync(cwd).filter((name) => name !== 'old.csv');
    const sizes = () => drafts().map((name) => fs.statSync(join(cwd, name)).size);
    await vi.waitUntil(() => Math.max(...sizes()) > bytes, { timeout: 30_000 });
  } finally {
    child.kill(signal);
  }
  return finished;
}

test('Ctrl-C gives the sessions that are done, marked as partial', async () => {
  const { cwd, read } = workspace();
  const { status, stdout } = await interrupt(
    'SIGINT',
    1000,
    [...BATCH, '--json', '--svg', 'a.svg'],
    cwd,
  );
  const { partial, summary } = JSON.parse(stdout);
  expect([status, partial]).toEqual([130, true]);
  expect(summary).toEqual(
    summarize(playSessions({ ...config, seed: 7, sessions: summary.sessions })),
  );
  expect(read('old.csv').trim().split('\n')).toHaveLength(1 + summary.sessions);
  expect(read('a.svg')).toMatch(/>Partial: [\d,]+ of 1,000,000,000,000 sessions/);
});

test.each([
  ['SIGINT', 130, /^Partial: 0 of .*\nNo session had ended yet/],
  ['SIGTERM', null, /^$/],
])('%s within the first session leaves the files as they were', async (signal, status, text) => {
  const { cwd, contents } = workspace();
  const args = 'batch --balance 1000000000000 --bet 1 --threads 1'.split(' ');
  expect(await interrupt(signal, 100, args, cwd)).toMatchObject({
    status,
    stdout: expect.stringMatching(text),
  });
  expect(contents()).toEqual({ 'old.csv': OLD_CSV });
});

test('a thread that fails gives an error, no summary and no file', async () => {
  const { cwd, contents } = workspace();
  const fault = `if (!require('node:worker_threads').isMainThread) throw new Error('broken');`;
  const preload = join(temporaryFolder(), 'fault.cjs');
  fs.writeFileSync(preload, fault);
  const result = await runCli([...BATCH, '--seed', '7', '--csv', 'old.csv'], {
    cwd,
    nodeArgs: ['--require', preload],
  });
  expect(result).toEqual({
    status: 2,
    stdout: '',
    stderr: 'simcraps: a worker thread failed: broken\n',
  });
  expect(contents()).toEqual({ 'old.csv': OLD_CSV });
});

test.each([
  ['missing/a.svg', '--svg missing/a.svg: no such file or directory'],
  ['.', `--svg .: it is a folder, not a file. Did you leave out the report's name after --svg?`],
  ['./old.csv', '--csv and --svg cannot both go to ./old.csv'],
])('--svg %s is refused before the work, and nothing is lost', async (path, message) => {
  const { cwd, contents } = workspace();
  const result = await runCli(
    [...BATCH, '--sessions', '1000000000000', '--csv', 'old.csv', '--svg', path],
    { cwd },
  );
  expect(result).toEqual({ status: 2, stdout: '', stderr: `simcraps: ${message}\n` });
  expect(contents()).toEqual({ 'old.csv': OLD_CSV });
});

test('a closed pipe is no fault, and ends the command only if it is standard output', () => {
  const { cwd, read } = workspace();
  const batch = `"${process.execPath}" "${CLI}" ${BATCH.join(' ')} --seed 7`;
  const intoHead = (flags) =>
    execFileSync('sh', ['-c', `{ ${batch} ${flags}; echo $? >>notes; } 2>>notes | head -1`], {
      cwd,
    });
  expect(String(intoHead('--sessions 1000000000000 --csv /dev/stdout'))).toMatch(/^session,.*\n$/);
  intoHead('--sessions 20000 --json --svg a.svg --csv /dev/fd/3 3>&1 >report');
  expect(read('notes')).toBe('0\n0\n');
  expect(JSON.parse(read('report')).summary.sessions).toBe(20_000);
  expect(read('a.svg')).toContain('20,000 sessions');
});
