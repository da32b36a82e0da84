// Every code block of the manual runs against the packed library. docs/architecture.md lists the marks.
import { execFile } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { transformSync } from 'esbuild';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launchBrowser } from '../support/browser.js';
import { bundle } from '../support/bundle.js';
import { folderForFile, installPacked, lendPackages } from '../support/install.js';
import { typeErrors } from '../support/type-check.js';
import { blocksOf, commandsOf, PAGES, patternOf } from './markdown.js';

const root = folderForFile();
const pages = PAGES.map((page) => ({ page, blocks: blocksOf(page) }));
let app;
let browser;

const folderOf = (page) => join(app, basename(page, '.md'));
const pathOf = (page, { marks, line, language }) =>
  join(folderOf(page), marks.file ?? `line-${line}.${language}`);

beforeAll(async () => {
  app = installPacked(root);
  lendPackages(app, 'fast-check', '@types/node');
  browser = await launchBrowser();
  for (const { page, blocks } of pages) {
    mkdirSync(folderOf(page));
    symlinkSync(join(app, 'node_modules'), join(folderOf(page), 'node_modules'), 'junction');
    for (const block of blocks) writeFileSync(pathOf(page, block), block.code);
  }
});

afterAll(() => browser?.close());

async function expectRun(cwd, file, args, shown, status = 0) {
  const PATH = join(app, 'node_modules/.bin') + delimiter + process.env.PATH;
  const ran = await new Promise((resolve) => {
    const env = { ...process.env, PATH, NO_COLOR: '1', FORCE_COLOR: undefined };
    execFile(file, args, { cwd, env }, (error, stdout, stderr) =>
      resolve({ status: error ? error.code : 0, stdout, stderr }),
    ).stdin.end();
  });
  expect(ran.status, ran.stderr).toBe(status);
  // Comparing as strings where the pattern fails gives a diff to read.
  if (shown && !patternOf(shown).test(ran.stdout)) expect(ran.stdout).toBe(shown);
}

async function runInNode(page, block) {
  const path = `${pathOf(page, block)}.mjs`;
  writeFileSync(path, transformSync(block.code, { loader: block.language }).code);
  await expectRun(folderOf(page), process.execPath, [path], block.output);
}

async function runInShell(page, { code, marks }) {
  for (const { command, output } of commandsOf(code)) {
    await expectRun(folderOf(page), 'bash', ['-c', command], output, Number(marks.status ?? 0));
  }
}

async function runInBrowser(page, block) {
  const path = `${pathOf(page, block)}.html`;
  const script = block.marks.browser && (await bundle(block.code, { resolveDir: folderOf(page) }));
  const game = block.code.includes('simcraps/element') ? '<craps-game></craps-game>' : '<body>';
  writeFileSync(path, script ? `${game}<script type="module">${script}</script>` : block.code);
  const tab = await browser.newPage();
  const errors = [];
  tab.on('pageerror', (error) => errors.push(error.message));
  tab.on('requestfailed', (request) => errors.push(`could not load ${request.url()}`));
  await tab.goto(pathToFileURL(path).href);
  await tab.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  const alerts = (await tab.getByRole('alert').allInnerTexts()).filter(Boolean);
  const notDefined = await tab.locator(':not(:defined)').count();
  await tab.close();
  expect({ errors, alerts, notDefined }).toEqual({ errors: [], alerts: [], notDefined: 0 });
}

const RUNNERS = { ts: runInNode, js: runInNode, console: runInShell, html: runInBrowser };

for (const { page, blocks } of pages) {
  const runnable = blocks.filter(({ marks }) => !marks['no-run'] && !marks.file);
  if (runnable.length === 0) continue;
  describe(page, () => {
    test.each(runnable)('$language at line $line', async (block) => {
      const run = block.marks.browser ? runInBrowser : RUNNERS[block.language];
      if (!run) throw new Error('Nothing can run this block: mark it no-run.');
      await run(page, block);
    });
  });
}

test.each([
  ['ts', { allowJs: true }],
  ['js', { allowJs: true, checkJs: true, noImplicitAny: false }],
])('every %s block type-checks', (language, settings) => {
  const files = pages.flatMap(({ page, blocks }) =>
    blocks
      .filter((block) => block.language === language && !block.marks['no-run'])
      .map((block) => pathOf(page, block)),
  );
  expect(typeErrors(app, files, { skipLibCheck: true, ...settings })).toEqual([]);
});
