import { existsSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { expandPattern, listSubmissions } from '../../../src/cli/grade/submissions.js';
import { LIMITS } from '../../../src/grader/run/limits.js';
import { folderOf } from '../../grader/run/support.js';

function zipOf(files, outer = '') {
  const entries = Object.entries(files).map(([name, text]) => [outer + name, strToU8(text)]);
  return join(folderOf({ 'all.zip': zipSync(Object.fromEntries(entries)) }), 'all.zip');
}

function contentsOf({ path }) {
  const names = readdirSync(path, { recursive: true });
  const files = names.filter((name) => statSync(join(path, name)).isFile());
  return Object.fromEntries(files.map((name) => [name, readFileSync(join(path, name), 'utf8')]));
}

async function rowsOf(paths, read = contentsOf) {
  const submissions = await listSubmissions(paths.flatMap(expandPattern));
  return Promise.all(submissions.map(async ({ name, lend }) => [name, await lend(read)]));
}

const CANVAS = {
  'leeann_101_9001_craps.py': 'old',
  'leeann_101_9007_craps-1.py': 'new',
  'leeann_101_9002_my_dice-2.py': 'dice',
  'núñezjo_LATE_102_9003_game.js': 'require("./die-6")',
  'núñezjo_LATE_102_9004_die-6.js': 'die',
  'wuli_103_9005_hw.zip': 'zip',
  'wuli_104_text.html': 'Sorry',
};
const BLACKBOARD = {
  'Lab_2 craps_a_lee_attempt_2025-01-30-09-00-00.txt': 'receipt',
  'Lab_2 craps_a_lee_attempt_2025-01-30-09-00-00_first.py': 'old',
  'Lab_2 craps_a_lee_attempt_2025-02-01-10-00-00.txt': 'receipt',
  'Lab_2 craps_a_lee_attempt_2025-02-01-10-00-00_craps-1.py': 'new',
  'Lab_2 craps_a_lee_attempt_2025-02-01-10-00-00_my_dice.py': 'dice',
  'Lab_2 craps_wu_attempt_2025-01-31-23-59-59.txt': 'receipt',
};
const MOODLE = {
  'Ann Lee_11_assignsubmission_file_/craps.py': 'new',
  'Ann Lee_11_assignsubmission_file_/lib/dice.py': 'dice',
  'Ann Lee_11_assignsubmission_onlinetext_/onlinetext.html': 'Hello',
  'Jo Núñez_12_assignsubmission_file/hw.zip': 'zip',
  'Li Wu_13_assignsubmission_onlinetext/onlinetext.html': 'Sorry',
  'Mo Ba_14_assignsubmission_file_craps.py': 'flat',
};

describe.each([
  [
    'Canvas',
    CANVAS,
    [
      ['leeann', { 'craps.py': 'new', 'my_dice.py': 'dice' }],
      ['núñezjo', { 'game.js': 'require("./die-6")', 'die-6.js': 'die' }],
      ['wuli (103)', { 'hw.zip': 'zip' }],
      ['wuli (104)', {}],
    ],
  ],
  [
    'Blackboard',
    BLACKBOARD,
    [
      ['a_lee', { 'craps-1.py': 'new', 'my_dice.py': 'dice' }],
      ['wu', {}],
    ],
  ],
  [
    'Moodle',
    MOODLE,
    [
      ['Ann Lee', { 'craps.py': 'new', 'lib/dice.py': 'dice' }],
      ['Jo Núñez', { 'hw.zip': 'zip' }],
      ['Li Wu', {}],
      ['Mo Ba', { 'craps.py': 'flat' }],
    ],
  ],
])('a class from %s', (_, files, rows) => {
  test.each([
    ['as a zip', () => zipOf(files)],
    ['zipped again on a Mac', () => zipOf({ ...files, '.DS_Store': '' }, 'class/')],
    ['unpacked', () => folderOf(files)],
    ['unpacked beside a rubric', () => folderOf({ ...files, 'rubric.yaml': '' })],
    ['file by file', () => join(folderOf(files), '*')],
  ])('%s', async (_, pathOf) => {
    expect(await rowsOf([pathOf()])).toEqual(rows);
  });
});

test('what was left out is told', async () => {
  const notesOf = async (files) => (await rowsOf([zipOf(files)], ({ notes }) => notes))[0][1];
  expect(await notesOf(CANVAS)).toEqual([
    'leeann_101_9007_craps-1.py was graded in place of leeann_101_9001_craps.py.',
  ]);
  expect(await notesOf(BLACKBOARD)).toEqual([
    'Of several attempts, that of 2025-02-01-10-00-00 was graded.',
  ]);
});

test("a file that is named is the one graded, with the student's other files", async () => {
  const path = join(folderOf(CANVAS), 'leeann_101_9001_craps.py');
  expect(await rowsOf([path])).toEqual([[path, { 'craps.py': 'old', 'my_dice.py': 'dice' }]]);
});

test.each([
  [['craps.py', 'dice.py']],
  [['part1/craps.py', 'part2/craps.py']],
  [['lab_1_2_main.py', 'game_2_1_dice.py']],
  [['craps_20250130_1200_final.py', 'craps_20250131_1500_final.py']],
  [['craps_2025_1015_v1.py', 'dice_2025_1016_v1.py']],
  [['hw_3_1234_ann.py', 'hw_3_5678_bob.py']],
  [['cs_101_2025_ann.py', 'cs_101_2025_bob.py']],
  [['craps.py', 'leeann_101_9001_craps.py']],
  [['craps.py', 'Ann Lee_11_assignsubmission_file_/craps.py']],
])('%j is no class', async (names) => {
  const files = Object.fromEntries(names.map((name) => [name, '']));
  for (const given of [folderOf(files), zipOf(files)]) {
    expect(await rowsOf([given], ({ path }) => path)).toEqual([[given, given]]);
  }
});

test('two sections keep their namesakes apart', async () => {
  const [a, b] = [zipOf(BLACKBOARD), zipOf(BLACKBOARD)];
  const names = (await rowsOf([a, b])).map(([name]) => name);
  expect(names).toEqual([`a_lee (${a})`, `wu (${a})`, `a_lee (${b})`, `wu (${b})`]);
});

test('a file that is too large stays so, and each copy is removed', async () => {
  const zip = zipOf({ 'a_1_100_f.py': '#'.repeat(LIMITS.bytes + 9), 'b_2_101_f.py': '#' });
  const rows = await rowsOf([zip], ({ path }) => [statSync(join(path, 'f.py')).size, path]);
  expect(rows.map(([, [size, path]]) => [size > LIMITS.bytes, existsSync(path)])).toEqual([
    [true, false],
    [false, false],
  ]);
});

test('a pattern finds what a shell would, and a name that exists is no pattern', async () => {
  const files = { 'b/x.py': '', 'a.py': '', 'c (1).py': '', '[ab].py': '', '.hidden': '' };
  const entries = Object.entries(files).map(([name, text]) => [`class (1)/${name}`, text]);
  const folder = join(folderOf(Object.fromEntries(entries)), 'class (1)');
  symlinkSync(join(folder, 'a.py'), join(folder, 'd.py'));
  symlinkSync(join(folder, 'b'), join(folder, 'e'));
  for (const root of [folder, relative('.', folder)]) {
    const inRoot = (...names) => names.map((name) => join(root, name));
    expect(inRoot('*', '[ab].py', '*.rb').flatMap(expandPattern)).toEqual(
      inRoot('[ab].py', 'a.py', 'b', 'c (1).py', 'd.py', 'e', '[ab].py', '*.rb'),
    );
  }
});

test('a pattern may have brackets, as a second download does, and may ask for folders', () => {
  const folder = join(folderOf({ 'all (1)/ann/a.py': '', 'all (1)/notes.txt': '' }), 'all (1)');
  expect(expandPattern(`${folder}/*/`)).toEqual([join(folder, 'ann')]);
});
