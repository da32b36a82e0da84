// The other tests use fast-check 4. Version 5 has no default export, and needs Node 22.
import { spawnSync } from 'node:child_process';
import { cpSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { transformSync } from 'esbuild';
import { beforeAll, expect, test } from 'vitest';
import * as testing from '../../src/entries/testing.js';
import { blocksOf, PAGES, patternOf } from '../docs/markdown.js';
import { folderForFile, installPacked, lendPackages } from '../support/install.js';
import { typeErrors } from '../support/type-check.js';
import { provideNode } from './node-versions.js';

const root = folderForFile();
let app;
let nodePath;

const samples = PAGES.flatMap((page) =>
  blocksOf(page)
    .filter(({ code }) => /from '(fast-check|simcraps\/testing)'/.test(code))
    .filter(({ marks }) => !marks['no-run'] && !marks.file)
    .map((block) => ({ ...block, name: `${basename(page)}-${block.line}.${block.language}` })),
);

beforeAll(() => {
  app = installPacked(root, 'fast-check@5.0.1');
  lendPackages(app, 'vitest', '@types/node');
  nodePath = provideNode(22, root);
  for (const { marks, code } of PAGES.flatMap(blocksOf)) {
    if (marks.file) writeFileSync(join(app, marks.file), code);
  }
  for (const { name, code } of samples) writeFileSync(join(app, name), code);
});

function node(...args) {
  const { status, stdout, stderr } = spawnSync(nodePath, args, { cwd: app, encoding: 'utf8' });
  expect(status, stderr).toBe(0);
  return stdout;
}

test.each(samples)('the sample $name runs', ({ code, language, output = '...\n' }) => {
  const script = transformSync(code, { loader: language }).code;
  expect(node('--input-type=module', '--eval', script)).toMatch(patternOf(output));
});

test('the samples type-check', { timeout: 300_000 }, () => {
  const files = samples.map(({ name }) => join(app, name));
  const settings = { allowJs: true, lib: ['esnext', 'dom'] };
  expect(typeErrors(app, files, settings)).toEqual([]);
});

test('the vitest example passes', () => {
  cpSync('docs/examples/verify', join(app, 'verify'), { recursive: true });
  const output = node('node_modules/vitest/vitest.mjs', 'run', 'verify/', '--no-color');
  expect(output).toContain('4 passed');
});

test.each(['import', 'require'])('every arbitrary draws and shrinks, by %s', (load) => {
  const names = Object.keys(testing).filter((name) => name.endsWith('Arbitrary'));
  const program = `(async () => {
    const [fc, testing] = [await ${load}('fast-check'), await ${load}('simcraps/testing')];
    for (const name of ${JSON.stringify(names)}) {
      let runs = 0;
      const failsLate = fc.property(testing[name](), () => ++runs < 20 || runs > 30);
      const failure = await fc.assert(failsLate, { seed: 1 }).catch((error) => error.message);
      console.log(name, failure.split('\\n')[0]);
    }
  })()`;
  const output = node('--input-type=commonjs', '--eval', program);
  expect(output).toBe(names.map((name) => `${name} Property failed after 20 tests\n`).join(''));
});
