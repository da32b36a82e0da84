// Which files make the program, and where it starts.
import { execFileSync } from 'node:child_process';
import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { folderOf, open, play } from './support.js';

const storyOf = async (files, options = {}) =>
  (await play(await open(files, options), { faces: [4] })).story;

const says = (word) => `import random\nprint("${word}")`;
const main = (name, value) =>
  `class ${name} { public static void main(String[] a) { System.out.print(${value}); } }`;
const ROLL = '(int) (Math.random() * 6) + 1';
const die = (value) => `class Die { static int roll() { return ${value}; } }`;
const DICE_PY = 'import random\ndef roll(): return random.randint(1, 6)';

describe('beside a single source', () => {
  test.each([
    ['Main.java', main('Main', 'Cup.roll()'), '[]4'],
    ['main.py', 'import dice\nprint(dice.roll())', '[6]4\n'],
    ['main.c', '#include "pips.h"\nint main() { printf("%d", roll()); }', '[]4'],
    ['main.js', 'console.log(require("./six-sides")())', '[]4\n'],
  ])('%s finds what it needs', async (name, text, story) => {
    const folder = folderOf({
      [name]: text,
      'Cup.java': 'class Cup { static int roll() { return Die.roll(); } }',
      'Die.java': die(ROLL),
      'pips.h': '#include <stdio.h>\nint roll(void);',
      'pips.c': '#include <stdlib.h>\nint roll(void) { return rand() % 6 + 1; }',
      'dice.py': DICE_PY,
      'six-sides.js': 'module.exports = () => Math.ceil(Math.random() * 6)',
    });
    expect(await storyOf(join(folder, name))).toBe(story);
  });

  test("other students' programs are neither built nor copied", async () => {
    const folder = folderOf({
      'ann.java': main('Main', '"Craps" + Die.roll()'),
      'Craps.java': main('Craps', 1) + die(ROLL),
      'ann.py': 'import os\nbob = sorted(os.listdir())\nprint(bob[1:])',
      'bob.py': says('bob'),
    });
    expect((await open(join(folder, 'ann.java'))).failure.message).toMatch(/cannot find symbol/);
    expect(await storyOf(join(folder, 'ann.py'))).toBe("['ann.py']\n");
  });
});

describe('a supplied class file', () => {
  function compiled(sources, others) {
    const folder = folderOf({ ...sources, ...others });
    execFileSync('javac', Object.keys(sources), { cwd: folder });
    for (const name of Object.keys(sources)) rmSync(join(folder, name));
    return folder;
  }

  test('is used with those that it needs, and a stale one is not', async () => {
    const folder = compiled(
      {
        'Words.java': 'class Words { static String hi() { return edu.Hi.get(); } }',
        'lib/edu/Hi.java':
          'package edu; public class Hi { public static String get() { return "Hi"; } }',
        'Die.java': die(`${ROLL} + 10`),
      },
      { 'Main.java': main('Main', 'Words.hi() + Die.roll()') + die(ROLL) },
    );
    expect(await storyOf(folder)).toBe('[]Hi4');
  });

  test('rolls its own dice, beside a single source too', async () => {
    const folder = compiled({ 'Die.java': die(ROLL) }, { 'Main.java': main('Main', 'Die.roll()') });
    const submission = await open(join(folder, 'Main.java'));
    expect(submission.program.dice).toBe('own');
    expect((await play(submission)).story).toMatch(/^[1-6]$/);
  });
});

test('a link is followed to a source, and to no other file', async () => {
  const source = 'import os, dice\nprint(dice.roll(), os.path.exists("key.py"))';
  const [far, near] = [folderOf({ 'a.py': source, 'dice.py': DICE_PY, key: '' }), folderOf({})];
  const links = { 'craps.py': 'a.py', 'dice.py': 'dice.py', 'key.py': 'key', 'gone.py': 'no.py' };
  for (const [link, file] of Object.entries(links)) symlinkSync(join(far, file), join(near, link));
  expect(await storyOf(near)).toBe('[6]4 False\n');
  expect(await storyOf(join(near, 'craps.py'))).toBe('[6]4 False\n');
});

test('nor is a link beside a single source', async () => {
  const folder = folderOf({ 'a.py': 'import key\nprint()', secret: 'print("secret")' });
  symlinkSync(join(folder, 'secret'), join(folder, 'key.py'));
  const { ending } = await play(await open(join(folder, 'a.py')));
  expect(ending.message).toMatch(/needs the module key/);
});

test('accents in names from macOS, zipped or not', async () => {
  const [source, name] = ['import dé\nprint(dé.roll())', 'dé.py'.normalize('NFD')];
  // The name's bytes are UTF-8, and the zip's flag for that is not set.
  const plain = zipSync({ 'a.py': strToU8(source), 'de##.py': strToU8(DICE_PY) });
  const bytes = Buffer.from(plain).toString('latin1');
  const zip = Buffer.from(
    bytes.replaceAll('de##.py', Buffer.from(name).toString('latin1')),
    'latin1',
  );
  expect(await storyOf({ 'hw.zip': zip })).toBe('[6]4\n');
  expect(await storyOf({ 'a.py': source, [name]: DICE_PY })).toBe('[6]4\n');
});

test.each(['import sys;print(1)', 'import os; from sys import argv; print(1)'])(
  'the one line %j is a place to start',
  async (line) => {
    expect(await storyOf({ 'a.py': line, 'b.py': 'import os; from sys import (argv)' })).toBe(
      '1\n',
    );
  },
);

describe('several places to start', () => {
  test.each([
    [{ 'craps.py': says(1), 'craps (1).py': says(2) }, 'craps (1).py, craps.py', 'craps (1).py'],
    [{ 'craps.py': says(1), 'src/game.py': says(2) }, 'craps.py, src/game.py', 'game'],
    [{ 'A.java': main('A', 1), 'B.java': main('B', 2) }, 'A.java, B.java', 'B.java'],
    [{ 'A.java': `package p; ${main('B', 2)} public ${main('A', 1)}` }, 'p.B, p.A', 'B'],
  ])('%# are a doubt, which main settles', async (files, names, main) => {
    await expect(open(files)).rejects.toMatchObject({
      code: 'INVALID_ARGUMENT',
      message: `There are several places to start; choose one with --main: ${names}`,
    });
    const submission = await open(files, { main });
    expect([(await play(submission)).story.trim(), submission.note]).toEqual(['2', undefined]);
  });

  test.each([
    [{ 'a.py': 'print()', 'b.py': says(1) }, {}, 'Started at b.py; --main can choose a.py.'],
    [{ 'a.js': 'Math.random()', 'b.py': says(1) }, {}, 'Started at b.py; --main can choose a.js.'],
    [{ 'a.py': says(1) }, { main: 'b.py' }, 'Started at a.py, as nothing starts at b.py.'],
    [{ 'a.js': 'require("./b")', 'b.js': 'Math.random()' }, {}, undefined],
  ])('a choice is told: %j', async (files, options, note) => {
    expect((await open(files, options)).note).toBe(note);
  });

  test('main chooses the language too', async () => {
    const files = { 'a.js': 'console.log(2)', 'b.py': says(1) };
    expect(await storyOf(files, { main: 'a.js' })).toBe('2\n');
  });
});
