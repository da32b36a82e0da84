import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, existsSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { gradeProgram } from '../../../src/grader/grade-program.js';
import { whyUnconfined } from '../../../src/grader/run/confine.js';
import { isRunning } from '../../support/processes.js';
import { folderOf, open, operatorOf, play, playFiles } from './support.js';

afterEach(() => vi.unstubAllEnvs());

const putOnPath = (...folders) => vi.stubEnv('PATH', [...folders, process.env.PATH].join(':'));

/** A folder whose files can be run. */
function toolsOf(files) {
  const folder = folderOf(files);
  for (const name of Object.keys(files)) chmodSync(join(folder, name), 0o755);
  return folder;
}

describe.each([
  ['a confined program cannot', {}, false],
  ['an unconfined program can', { unconfined: true }, true],
])('%s', (_, options, can) => {
  test.each([undefined, 'python3 a.py'])(
    "read or delete a sibling's file, run by %s",
    async (run) => {
      const sibling = join(folderOf({ 'bob/a.py': 'his work' }), 'bob/a.py');
      const source = `import os\nprint(open("${sibling}").read())\nos.remove("${sibling}")`;
      const { story } = await playFiles({ 'a.py': source }, {}, { ...options, run });
      expect([story.includes('his work'), !existsSync(sibling)]).toEqual([can, can]);
    },
  );

  test('reach a server on this machine', async () => {
    const server = createServer((_, response) => response.end()).listen(0, '127.0.0.1');
    onTestFinished(() => void server.close());
    await once(server, 'listening');
    const { port } = Object(server.address());
    const source = `import socket\nprint(socket.socket().connect_ex(("127.0.0.1", ${port})) == 0)`;
    const { story } = await playFiles({ 'a.py': source }, {}, options);
    expect(story).toBe(can ? 'True\n' : 'False\n');
  });
});

test.each(['ends', 'is stopped'])('no detached child outlives a program that %s', async (way) => {
  const name = randomUUID();
  const { program } = await open({
    'a.py': `import subprocess as s
s.Popen(["${name}", "30"], executable="/bin/sleep", env={}, start_new_session=True, stdout=s.DEVNULL, stderr=s.DEVNULL)
input()`,
  });
  let wasRunning = false;
  function answer() {
    wasRunning = isRunning(name);
    return way === 'ends' ? '' : null;
  }
  await program.run({ answer, draw: () => null });
  expect(wasRunning).toBe(true);
  await vi.waitFor(() => expect(isRunning(name)).toBe(false), 5000);
});

test('a confined program cannot write a file of more than 256 MB', async () => {
  const source = `with open("log", "wb", 0) as log:
  log.seek((256 << 20) - 1)
  while True: print(log.write(b"x"))`;
  const { story, ending } = await playFiles({ 'a.py': source });
  expect(story).toBe('1\n');
  expect(ending).toMatchObject({ type: 'crashed', message: expect.stringMatching(/too large/) });
});

test('a run says whether it wrote files', async () => {
  const { program } = await open({ 'a.py': 'if input(): open("games.txt", "w").close()' });
  const hasWritten = async (answer) =>
    (await program.run(operatorOf({ answers: [answer] }))).hasWrittenFiles;
  expect([await hasWritten('yes'), await hasWritten('')]).toEqual([true, false]);
});

describe('a language that lives elsewhere', () => {
  const seen = async (submission, root, names) => {
    const run = `cd ${root}; tool; for f in ${names.join(' ')}; do test -e $f && echo $f; done; true`;
    return (await play(await open(submission, { run }))).story.trim().split('\n');
  };

  test('is found through a link, without what lies beside it, and cannot be changed', async () => {
    const files = ['opt/lib/library', 'opt/etc/token', 'opt/notes', 'opt/share/class/bob/a'];
    const root = toolsOf({
      'opt/bin/tool': '#!/bin/sh\ntouch opt/lib/new 2>/dev/null || echo ran',
      'opt/share/class/ann/a': '',
      'links/other': '',
      ...Object.fromEntries(files.map((name) => [name, ''])),
    });
    symlinkSync('../opt/bin/tool', join(root, 'links/tool'));
    putOnPath(join(root, 'links'));
    const ann = join(root, 'opt/share/class/ann/a');
    expect(await seen(ann, root, files)).toEqual(['ran', 'opt/lib/library']);
  });

  test("brings neither the home folder nor the class's, though they are on PATH", async () => {
    const files = ['diary', '.local/share/keys', 'class/bob/a'];
    const home = toolsOf({
      '.local/bin/tool': '#!/bin/sh\necho ran',
      'class/ann/a': '',
      ...Object.fromEntries(files.map((name) => [name, ''])),
    });
    vi.stubEnv('HOME', home);
    putOnPath(home, join(home, '.local/bin'), join(home, 'class'));
    expect(await seen(join(home, 'class/ann/a'), home, files)).toEqual(['ran']);
  });

  test.each(['--symlinks', '--copies'])('may be a virtual environment of %s', async (kind) => {
    const venv = folderOf({});
    execFileSync('python3', ['-m', 'venv', '--without-pip', kind, venv]);
    putOnPath(join(venv, 'bin'));
    const { story } = await playFiles({ 'a.py': 'import sys\nprint(sys.prefix)' });
    expect(story).toBe(`${venv}\n`);
  });

  test("is no fault of the student's if it cannot start", async () => {
    const root = toolsOf({
      'elsewhere/works': '',
      'bin/python3': '#!/bin/sh\ntest -e "${0%/bin/*}/elsewhere/works" && echo "$0"',
    });
    putOnPath(join(root, 'bin'));
    await expect(open({ 'a.py': 'print()' })).rejects.toMatchObject({
      code: 'MISSING_TOOL',
      message: expect.stringContaining('inside bubblewrap'),
    });
  });
});

test('a file that the run command names can be read, and none beside it', async () => {
  const folder = folderOf({ 'start.sh': 'ls "${0%/*}"', rubric: '' });
  const { story } = await playFiles({ a: '' }, {}, { run: `sh ${folder}/start.sh` });
  expect(story).toBe('start.sh\n');
});

test("of the system's settings, a program sees only those of languages", async () => {
  const run = 'cd /etc; test -e ld.so.cache && test ! -e passwd && echo so';
  expect((await playFiles({ a: '' }, {}, { run })).story).toBe('so\n');
});

test('a program can ask who its user is', async () => {
  const { story } = await playFiles({ 'a.py': 'import getpass\nprint(getpass.getuser())' });
  expect(story).toBe('player\n');
});

describe('a grade says what confined the program', () => {
  async function confinementOf(options = {}) {
    const grade = await gradeProgram(folderOf({ 'a.js': 'console.log("hi")' }), options);
    expect(grade.checks[0]).toMatchObject({ id: 'builds', status: 'pass' });
    return grade.confinement;
  }

  test.each([
    [{}, 'bubblewrap'],
    [{ wrap: 'env' }, 'wrap'],
    [{ unconfined: true }, 'none'],
  ])('with %o', async (options, confinement) => {
    expect(await confinementOf(options)).toBe(confinement);
  });

  test.each([
    [{}, 'Bubblewrap is not installed.'],
    [
      { bwrap: '#!/bin/sh\necho no namespaces >&2; exit 1' },
      'Bubblewrap cannot start (no namespaces).',
    ],
  ])('where bubblewrap does not work: %#', async (files, reason) => {
    vi.stubEnv('PATH', toolsOf(files));
    expect([await whyUnconfined(), await confinementOf()]).toEqual([reason, 'none']);
  });
});
