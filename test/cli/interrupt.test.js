import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { fixture, runCli, startCli, temporaryFolder } from '../support/cli.js';

/** Has the command run some code when its own listener for Ctrl-C comes or goes. */
const onListener = (event, code) => [
  '--import',
  `data:text/javascript,process.on("${event}",(name)=>name=="SIGINT"&&${code})`,
];
const SAY_WHEN_READY = onListener('newListener', 'console.error()');
const SAY_WHEN_BUSY = onListener('removeListener', 'console.error()');
const LONG = '--balance 20000 --bet 1 --max-games 22000';

async function interrupt(args, cwd, nodeArgs) {
  const { child, finished } = startCli(args.split(' '), { nodeArgs, cwd });
  await once(child.stderr, 'data');
  await sleep(200);
  child.kill('SIGINT');
  return finished;
}

test('Ctrl-C at a question gives status 130', async () => {
  const { child, finished } = startCli(['--seed', '1']);
  await once(child.stdout, 'data');
  child.kill('SIGINT');
  expect((await finished).status).toBe(130);
});

test.each([`chances ${LONG}`, `batch ${LONG} --csv out.csv`])(
  'Ctrl-C stops %s before its result, and leaves no file',
  async (args) => {
    const folder = temporaryFolder();
    expect(await interrupt(args, folder, SAY_WHEN_BUSY)).toMatchObject({ status: 130, stdout: '' });
    expect(readdirSync(folder)).toEqual([]);
  },
);

test('Ctrl-C stops check within a long file', async () => {
  const folder = temporaryFolder();
  const session = readFileSync(fixture('transcripts/right/plain.txt'), 'utf8');
  writeFileSync(join(folder, 'long.txt'), session.repeat(10_000));
  const ending = await interrupt('check long.txt', folder, SAY_WHEN_BUSY);
  expect(ending).toMatchObject({ status: 130, stdout: '' });
});

test('Ctrl-C just before such work is not lost', async () => {
  const justBefore = `
    import vm from 'node:vm';
    import { syncBuiltinESMExports } from 'node:module';
    const { createContext } = vm;
    vm.createContext = (scope) => (process.kill(process.pid, 'SIGINT'), createContext(scope));
    syncBuiltinESMExports();`;
  const nodeArgs = ['--import', `data:text/javascript,${encodeURIComponent(justBefore)}`];
  const ending = await runCli(['check', fixture('transcripts/right/plain.txt')], { nodeArgs });
  expect(ending).toMatchObject({ status: 130, stdout: '' });
});

test('Ctrl-C stops the wait for a named pipe, by the signal that a shell shows as 130', async () => {
  const pipe = join(temporaryFolder(), 'pipe');
  execFileSync('mkfifo', [pipe]);
  const { child, finished } = startCli(['check', pipe]);
  const writer = await open(pipe, 'w');
  child.kill('SIGINT');
  await finished;
  await writer.close();
  expect(child.signalCode).toBe('SIGINT');
});

test.each([
  ['--csv pipe', '--svg other'],
  ['--svg pipe', '--csv other'],
])('Ctrl-C ends the wait for a reader of %s, and leaves no file', async (...files) => {
  const folder = temporaryFolder();
  execFileSync('mkfifo', [join(folder, 'pipe')]);
  const args = `batch --balance 10 --bet 1 ${files.join(' ')}`.split(' ');
  const { child, finished } = startCli(args, { nodeArgs: SAY_WHEN_READY, cwd: folder });
  await once(child.stderr, 'data');
  await sleep(200);
  child.kill('SIGINT');
  await finished;
  expect(child.signalCode).toBe('SIGINT');
  expect(readdirSync(folder)).toEqual(['pipe']);
});
