import { readdirSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { doesNotCompile } from '../../../src/grader/run/languages/language.js';
import { LIMITS } from '../../../src/grader/run/limits.js';
import { folderOf, open, operatorOf, play, playFiles } from './support.js';

afterEach(() => vi.unstubAllEnvs());

const GAME = 'console.log(prompt("?"), Math.ceil(Math.random() * 6))';
const SCRIPT = { answers: ['Al'], faces: [3] };
const STORY = '?<Al>[]Al 3\n';

const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));
const zipFile = (bytes) => join(folderOf({ 'a.ZIP': bytes }), 'a.ZIP');
const messageOf = async (files) => (await open(files)).failure?.message;

describe('what is handed in', () => {
  test('a zip from a Mac or Windows, alone or in a folder', async () => {
    const zip = zipOf({ 'hw\\src\\a.js': GAME, '__MACOSX/hw/._a.js': 'prompt(Math.random(' });
    expect((await playFiles(zipFile(zip), SCRIPT)).story).toBe(STORY);
    expect((await playFiles({ 'hw.zip': zip }, SCRIPT)).story).toBe(STORY);
  });

  test('a zip in a zip, beside a report, or handed in twice', async () => {
    const zip = zipOf({ 'hw/a.js': GAME });
    const nested = zipFile(zipSync({ 'hw.zip': zip, 'report.pdf': strToU8('%PDF') }));
    expect((await playFiles(nested, SCRIPT)).story).toBe(STORY);
    expect((await playFiles({ 'hw.zip': zip, 'note.html': '' }, SCRIPT)).story).toBe(STORY);
    await expect(open({ '1.zip': zip, '2.zip': zipOf({ 'a.js': `${GAME};` }) })).rejects.toThrow(
      /several places to start.*: 1.zip\/a.js, 2.zip\/a.js$/,
    );
  });

  test('a zip beside the program stays shut', async () => {
    expect((await playFiles({ 'a.js': GAME, 'old.zip': 'broken' }, SCRIPT)).story).toBe(STORY);
  });

  test('zips share one limit', async () => {
    const half = Array.from({ length: LIMITS.files / 2 + 1 }, (_, index) => [`f${index}`, '']);
    const zip = zipOf(Object.fromEntries(half));
    expect(await messageOf({ '1.zip': zip, '2.zip': zip })).toMatch(/more than 5,000 files/);
  });

  test.each([
    ['hw.7z', 'hw.7z must be unpacked first.'],
    ['hw.tar.gz', 'hw.tar.gz must be unpacked first.'],
    ['a.py.txt', 'a.py.txt must be named without .txt.'],
    ['A.class', 'A.class is compiled'],
    ['a.ipynb', 'a.ipynb is a notebook'],
    ['a.rb', 'any other language needs --run.'],
  ])('%s is told what it lacks', async (name, advice) => {
    expect(await messageOf({ [name]: GAME })).toContain(advice);
  });

  test('nothing, or nothing but an empty file', async () => {
    expect(await messageOf({})).toBe('The submission has no files to build.');
    expect(await messageOf(zipFile(zipOf({})))).toBe('The submission has no files to build.');
    expect(await messageOf({ 'a.py': '\n' })).toBe('Every source file is empty.');
  });

  test.each(['Why?', 'Because.'])("the compiler's %j gets no second stop", (words) => {
    expect(doesNotCompile(words, '').fault.message).toBe(`The program does not compile: ${words}`);
  });

  test('a source that is too long to read is named', async () => {
    expect(await messageOf({ 'a.py': '#'.repeat(LIMITS.sourceBytes + 1) })).toMatch(/a.py is over/);
  });

  test('one file, without its neighbours', async () => {
    const folder = folderOf({ 'a.js': GAME, 'b.js': `${GAME};` });
    expect((await playFiles(join(folder, 'a.js'), SCRIPT)).story).toBe(STORY);
  });

  test.each([
    ['../a.js', /outside its folder/],
    ['a\\..\\..\\a.js', /outside its folder/],
    ['/a.js', /outside its folder/],
    ['notes.txt', /^No Java, Python, JavaScript, C or C\+\+/],
    ['Die.java', /^No file has a main method/],
  ])('a zip of %s fails', async (name, message) => {
    expect(await messageOf(zipFile(zipOf({ [name]: GAME })))).toMatch(message);
  });

  test('a broken zip, and too much', async () => {
    expect(await messageOf(zipFile('not a zip'))).toBe('The zip cannot be opened.');
    const many = Array.from({ length: LIMITS.files + 1 }, (_, index) => [`f${index}`, '']);
    expect(await messageOf(zipFile(zipOf(Object.fromEntries(many))))).toMatch(
      /more than 5,000 files/,
    );
    const folder = folderOf({ 'a.js': GAME, film: '' });
    truncateSync(join(folder, 'film'), LIMITS.bytes);
    expect(await messageOf(folder)).toMatch(/larger than 50 MB/);
  });

  test('a link to a folder is not followed', async () => {
    const folder = folderOf({});
    symlinkSync(folderOf({ 'a.js': GAME }), join(folder, 'link'));
    expect(await messageOf(folder)).toMatch(/has no files/);
  });

  test("a student's text loses its control codes", async () => {
    const { ending } = await playFiles({ 'a.js': 'throw new Error("\\x1b[2J red\\b alert")' });
    expect(ending.message).toBe('The program crashed at a.js:1 with Error:  red alert.');
  });
});

describe("a user's mistake throws", () => {
  test('a path that does not exist', async () => {
    await expect(open(join(folderOf({}), 'no'))).rejects.toMatchObject({
      code: 'INVALID_ARGUMENT',
    });
  });

  test.each([
    [{ 'A.java': 'class A { static void main(String[] a) {} }' }, /needs a JDK/],
    [{ 'a.py': 'print()' }, /needs Python 3/],
  ])('a language that is not installed', async (files, message) => {
    vi.stubEnv('PATH', folderOf({}));
    await expect(open(files)).rejects.toMatchObject({
      code: 'MISSING_TOOL',
      message: expect.stringMatching(message),
    });
  });

  test.each([{ run: 'no-such-tool a' }, { wrap: 'no-such-tool' }, { wrap: 'false' }])(
    '%o',
    async (options) => {
      await expect(open({ 'a.js': GAME }, options)).rejects.toMatchObject({ code: 'MISSING_TOOL' });
    },
  );
});

test('each run has a bare environment and a fresh folder, and nothing is left', async () => {
  const source = `const fs = require('fs'); fs.appendFileSync('log', 'x');
    console.log(fs.readFileSync('log', 'utf8'), process.env.PRIVATE)`;
  const [folder, temporary] = [folderOf({ 'a.js': source }), folderOf({})];
  vi.stubEnv('PRIVATE', 'yes').stubEnv('TMPDIR', temporary);
  const submission = await open(folder);
  const runs = [
    await play(submission),
    ...(await Promise.all([play(submission), play(submission)])),
  ];
  expect(runs.map(({ story }) => story)).toEqual(Array(3).fill('x undefined\n'));
  expect(readdirSync(temporary)).toHaveLength(1);
  await submission.close();
  expect([readdirSync(temporary), readdirSync(folder)]).toEqual([[], ['a.js']]);
});

test('a wrapper is given the folder, and may move it', async () => {
  const box = join(folderOf({}), 'the box');
  const script = 'rm -rf "$2"; cp -R "$1" "$2"; cd "$2"; shift 2; BOXED=yes "$@"';
  const wrap = `sh ${join(folderOf({ box: script }), 'box')} {dir} "${box}"`;
  const { story } = await playFiles({ 'a.js': `${GAME}; console.log(process.env.BOXED)` }, SCRIPT, {
    wrap,
  });
  expect(story).toBe(`${STORY}yes\n`);
});

describe('a run command', () => {
  const playCommand = (source, answers = []) =>
    playFiles({ game: source }, { answers }, { run: './game' });

  test('is answered when it reads, and not while it sleeps', async () => {
    const source = `#!/bin/sh
      printf 'Name: '; read name; printf 'Rolling...'; sleep 0.5; echo "$name" >&2
      echo 'Once more'; read again; read third; echo "$again$third"; exit 1`;
    expect(await playCommand(source, ['Zoë', 'y', 'z'])).toEqual({
      story: 'Name: <Zoë>Rolling...Zoë\nOnce more\n<y><z>yz\n',
      ending: { type: 'exited' },
    });
  });

  test.each([
    ['sleep', 'sleep 0.7'],
    [
      'wait on a pipe',
      "perl -e 'pipe R, W; vec($r, fileno R, 1) = 1; select $r, undef, undef, 0.7'",
    ],
  ])('is heard before it is answered, when the grader misses the end of a %s', async (_, wait) => {
    const game = `#!/bin/sh\nread name; ${wait}; printf 'Bet: '; read bet`;
    const { program } = await open({ game }, { run: './game' });
    const operator = operatorOf({ answers: ['Al', '5'] });
    const stall = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 700);
    const answer = (steps) => {
      // After an immediate, Node runs its timers before it reads a pipe.
      if (steps.length === 0) setTimeout(setImmediate, 450, stall);
      return operator.answer();
    };
    const { steps } = await program.run({ ...operator, answer });
    expect(steps.map(({ text }) => text)).toEqual(['Al', 'Bet: ', '5']);
  });

  test('shows a prompt that a pipe would hold back', async () => {
    const source = '#!/usr/bin/env perl\nprint "Bet: "; $bet = <STDIN>; print $bet;';
    expect((await playCommand(source, ['5'])).story).toBe('Bet: <5>5\n');
  });

  test('is answered at a prompt when its read cannot be seen', async () => {
    const source = `#!${process.execPath}
      process.stdout.write('Bet? '); process.stdin.on('data', (line) => { console.log(+line); process.exit(); });`;
    expect((await playCommand(source, ['5'])).story).toBe('Bet? <5>5\n');
  });

  test('crashes by a signal, an error or a missing file', async () => {
    expect((await playCommand('#!/bin/sh\nkill -SEGV $$')).ending.message).toMatch(
      /killed by SIGSEGV/,
    );
    expect((await playCommand('#!/bin/sh\necho a.c: error; exit 1')).ending.detail).toBe(
      'a.c: error',
    );
    expect((await playFiles({ other: '' }, {}, { run: './game' })).ending.type).toBe('crashed');
  });
});
