import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, test, vi } from 'vitest';
import { folderOf, open, play, playFiles } from './support.js';

const python = (source) => ({ 'a.py': source });

test.each([
  ['an endless loop', 'while True: pass', 'hung', /hung/],
  ['a wait that never ends', 'import threading\nthreading.Event().wait()', 'hung', /hung/],
  ['a flood', 'while True: print("x" * 999)', 'flooded', /1,000,000 characters/],
  ['a signal', 'import os\nos.kill(os.getpid(), 11)', 'crashed', /SIGSEGV/],
])('%s ends the run', async (_, source, type, message) => {
  const { story, ending } = await playFiles(
    python(`print("hi")\n${source}`),
    {},
    { timeoutMs: type === 'hung' ? 300 : 60_000 },
  );
  expect(story).toMatch(/^hi\n/);
  expect(ending).toMatchObject({ type, message: expect.stringMatching(message) });
});

test.each([
  ['memory', 'hoard = b"x" * (500 << 20)', /448 MB of memory/],
  ['processes', 'os.system("for i in $(seq 70); do sleep 99 & done; wait")', /64 processes/],
])('a hog of %s crashes', async (_, hog, message) => {
  const source = `import os, threading\n${hog}\nthreading.Event().wait()`;
  expect((await playFiles(python(source), {}, { timeoutMs: 20_000 })).ending.message).toMatch(
    message,
  );
});

test('the operator stops a program that asks for ever, and its error is thrown', async () => {
  const submission = await open(python('while True: input("?")'));
  expect(await play(submission, { answers: ['a'] })).toEqual({
    story: '?<a>?',
    ending: { type: 'stopped' },
  });
  const answer = () => {
    throw new Error('mine');
  };
  await expect(submission.program.run({ answer, draw: () => null })).rejects.toThrow('mine');
});

/** Prints the ids of itself, a child, and a detached grandchild whose parent is gone. */
const BREEDER = `import os, subprocess
child = subprocess.Popen(["sleep", "99"]).pid
orphan = subprocess.check_output("sleep 99 >/dev/null & echo $!", shell=True, start_new_session=True)
print(os.getpid(), child, int(orphan))
`;

function isAlive(pid) {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

async function expectGone(printed) {
  const pids = printed.match(/\d+/g);
  expect(pids).toHaveLength(3);
  await vi.waitFor(() => expect(pids.filter(isAlive)).toEqual([]), 10_000);
}

test('children do not outlive a program that is not confined', async () => {
  const { story, ending } = await playFiles(python(BREEDER), {}, { unconfined: true });
  expect(ending.type).toBe('exited');
  await expectGone(story);
});

test.each([{ unconfined: true }, { wrap: 'env' }])(
  'an abort ends every process, with %o',
  async (options) => {
    const aborter = new AbortController();
    const { program } = await open(python(`${BREEDER}input()\nwhile True: pass`), {
      ...options,
      signal: aborter.signal,
    });
    let printed = '';
    function answer(steps) {
      printed = steps[0].text;
      setImmediate(() => aborter.abort('enough'));
      return '';
    }
    await expect(program.run({ answer, draw: () => null })).rejects.toBe('enough');
    await expectGone(printed);
  },
);

test("the grader's own end leaves no process and no file", async () => {
  const folder = folderOf({
    'student/a.py': `${BREEDER}input()\nwhile True: pass`,
    'grader.js': `import { openSubmission } from '${join(process.cwd(), 'src/grader/run/submission.ts')}';
      const { program } = await openSubmission('student');
      await program.run({ answer(steps) {
        console.log(steps[0].text);
        setImmediate(() => process.argv[2] === 'exit' ? process.exit() : process.kill(process.pid, 'SIGINT'));
        return '';
      } });`,
  });
  const output = { entryFileNames: 'grader.mjs' };
  await build({
    root: folder,
    configFile: false,
    logLevel: 'silent',
    ssr: { noExternal: true },
    build: { ssr: 'grader.js', rollupOptions: { output } },
  });
  for (const way of ['exit', 'interrupt']) {
    const TMPDIR = folderOf({});
    const grader = spawn(process.execPath, ['dist/grader.mjs', way], {
      cwd: folder,
      env: { ...process.env, TMPDIR },
    });
    const [[printed]] = await Promise.all([once(grader.stdout, 'data'), once(grader, 'close')]);
    await expectGone(String(printed));
    expect(readdirSync(TMPDIR)).toEqual([]);
  }
});
