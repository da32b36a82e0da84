import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openOutputFiles } from '../../src/cli/output-file.js';
import { fixture, folderWith, runCli } from '../support/cli.js';
import { refusalOf } from './refusal.js';

const read = (...path) => readFileSync(join(...path), 'utf8');
const released = (name) => read(fixture(`stored/reports/${name}`));

const COMMANDS = {
  batch: 'batch --balance 2 --bet 1 --sessions 3 --seed 7 --threads 1',
  compare: 'compare pass --sessions 2 --seed 7 --threads 1',
  // It holds no program, so it gets its marks at once.
  grade: 'grade notes.txt --assignment one-game',
};

describe.each([
  ['batch', 'csv', released('grade.csv')],
  ['batch', 'svg', '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1280 720"></svg>'],
  ['compare', 'svg', 'bets: { pass: 1 }\n'],
  ['grade', 'csv', 'submission,points\nada,100\n'],
  ['grade', 'html', '<!doctype html>\n<html lang="en">\n<title>Craps grades</title>\n'],
  ['grade', 'junit', '<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="mine"/>\n'],
  ['grade', 'gradescope', '{"output":"Marked by hand","tests":[]}\n'],
])('%s --%s', (command, flag, lookalike) => {
  const name = `out.${flag}`;
  const holding = (text) => folderWith({ 'notes.txt': 'Due on Friday', [name]: text });
  const args = `${COMMANDS[command]} --${flag} ${name}`;

  test('leaves a file that only looks like its report', async () => {
    const cwd = holding(lookalike);
    expect(await refusalOf(args, cwd)).toContain(
      `overwrite ${name}, which is not a report from "${command} --${flag}"`,
    );
    expect(read(cwd, name)).toBe(lookalike);
    expect(readdirSync(cwd)).toEqual(['notes.txt', name]);
  });

  test('replaces an empty file, its own report, and that of an earlier release', async () => {
    const cwd = holding('');
    await runCli(args, { cwd });
    const report = read(cwd, name);
    expect(report).not.toBe('');
    for (const earlier of [`${report}\n`, released(`${command}.${flag}`)]) {
      const path = join(holding(earlier), name);
      const file = openOutputFiles(command, { [flag]: path })[flag];
      file.write('new');
      file.keep();
      expect(read(path)).toBe('new');
    }
  });
});

test('a gradebook that is replaced is kept, unless the new one is the same', () => {
  const edited = `${released('grade.csv')}ada,by hand\n`;
  const cwd = folderWith({ 'marks.csv': edited, 'marks.earlier-1.csv': 'older' });
  for (let times = 0; times < 2; times++) {
    const { csv } = openOutputFiles('grade', { csv: join(cwd, 'marks.csv') });
    csv.write(released('grade.csv'));
    csv.keep();
  }
  const files = readdirSync(cwd).map((name) => read(cwd, name));
  expect(files).toEqual([released('grade.csv'), 'older', edited]);
});

test.each([
  'grade --html ada.py bob.py',
  'grade --csv ada.zip bob.py',
  'grade --junit link.xml bob.py',
  'grade --html folder bob.py',
  'compare --svg mine.yaml pass',
])('%s names the likely cause, and loses nothing', async (args) => {
  const files = {
    'ada.py': 'print(1)',
    'bob.py': 'print(2)',
    'ada.zip': 'PK\x03\x04\0\0',
    'mine.yaml': 'bets: { pass: 1 }',
  };
  const cwd = folderWith(files);
  symlinkSync('ada.py', join(cwd, 'link.xml'));
  mkdirSync(join(cwd, 'folder'));
  expect(await refusalOf(args, cwd)).toContain(
    `Did you leave out the report's name after ${args.split(' ')[1]}?`,
  );
  for (const [name, text] of Object.entries(files)) expect(read(cwd, name)).toBe(text);
});
