import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { CLI, startCli } from '../../support/cli.js';

const ENDLESS = ['--balance', '1000000000', '--bet', '1'];

/** Has the command take its output for a terminal. */
const ON_TERMINAL = [
  '--import',
  'data:text/javascript,process.stdout.isTTY=process.stderr.isTTY=true',
];
const terminal = (env) => ({ nodeArgs: ON_TERMINAL, env: { TERM: 'xterm', ...env } });

describe.concurrent('a long run', () => {
  test('sends a million games through a slow pipe within a 48 MB heap', async () => {
    const args = [
      '--max-old-space-size=48',
      CLI,
      ...ENDLESS,
      '--seed',
      '1',
      '--max-games',
      '1000000',
    ];
    const child = spawn(process.execPath, args);
    const closed = once(child, 'close');
    let tail = '';
    let chunks = 0;
    for await (const chunk of child.stdout) {
      if (chunks++ % 500 === 0) await sleep(300);
      tail = (tail + chunk.subarray(-400)).slice(-400);
    }
    expect(await closed).toEqual([0, null]);
    expect(tail).toContain('Games played: 1000000\n');
  });

  test('ends quietly when the pipe is closed', async () => {
    const { child, finished } = startCli([...ENDLESS, '--seed', '1']);
    await once(child.stdout, 'data');
    child.stdout.destroy();
    expect(await finished).toMatchObject({ status: 0, stderr: '' });
  });

  test('prints the statistics so far on Ctrl-C', async () => {
    const { child, finished } = startCli([...ENDLESS, '--seed', '1']);
    await once(child.stdout, 'data');
    child.kill('SIGINT');
    const { status, stdout, stderr } = await finished;
    expect(stdout).toContain(`Games played: ${stdout.match(/ bets \$1$/gm).length}\n`);
    expect([status, stderr]).toEqual([130, expect.stringMatching(/^Interrupted after/)]);
  });

  test('shows progress on a terminal when quiet, and hears Ctrl-C', async () => {
    const { child, finished } = startCli([...ENDLESS, '--seed', '1', '--quiet'], terminal());
    const [progress] = await once(child.stderr, 'data');
    child.kill('SIGINT');
    expect(progress).toMatch(/^\r[\d,]+ games played, balance \$[\d,]+/);
    expect(await finished).toMatchObject({
      status: 130,
      stdout: expect.stringMatching(/Games played: [1-9]/),
    });
  });
});

test.each([
  [{}, true],
  [{ NO_COLOR: '1' }, false],
])('on a terminal with %j, colour is %s', async (env, coloured) => {
  const { stdout } = await startCli([...ENDLESS, '--seed', '1', '--max-games', '1'], terminal(env))
    .finished;
  expect(stdout.includes('\x1b[')).toBe(coloured);
});
