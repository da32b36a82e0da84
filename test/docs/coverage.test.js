import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { parseStrategy } from '../../src/entries/strategy.js';
import { runCli } from '../support/cli.js';
import { ENTRIES } from '../support/entries.js';
import { blocksOf, PAGES, proseOf } from './markdown.js';

const manual = PAGES.filter((page) => page !== 'CHANGELOG.md')
  .map((page) => readFileSync(page, 'utf8'))
  .join('\n');
const notInManual = (words) => words.filter((word) => !new RegExp(`${word}\\b`).test(manual));

const anchorsOf = (page) =>
  (proseOf(page).match(/(?<=^#+ ).*/gm) ?? []).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(PAGES)('the links of %s lead somewhere', (page) => {
  const links = [...proseOf(page).matchAll(/]\((?!https?:)([^)#]*)#?([^)]*)\)/g)];
  const broken = links.filter(([, file, anchor]) => {
    const target = file ? join(dirname(page), file) : page;
    return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test('the README lists every page', () => {
  const readme = proseOf('README.md');
  const frontPages = ['README.md', 'docs/index.md'];
  const unlisted = PAGES.filter(
    (page) => !frontPages.includes(page) && !readme.includes(`(${page})`),
  );
  expect(unlisted).toEqual([]);
});

test.each(blocksOf('docs/strategies.md').filter(({ language }) => language === 'yaml'))(
  'the strategy file at line $line is valid',
  ({ code }) => {
    expect(() => parseStrategy(code)).not.toThrow();
  },
);

test.each(ENTRIES)('the manual names everything that $name exports', async ({ name, code }) => {
  expect(notInManual([name, ...Object.keys(await import(resolve(code)))])).toEqual([]);
});

test.each([
  '',
  'grade',
  'check',
  'verify',
  'chances',
  'batch',
  'compare',
  'trace',
  'strategies',
  'edges',
])('the manual names every flag of simcraps %s', async (command) => {
  const { stdout } = await runCli(`${command} --help`);
  expect(notInManual([`simcraps ${command}`.trim(), ...stdout.match(/--[a-z-]+/g)])).toEqual([]);
});
