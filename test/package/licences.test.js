import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { dependencies } from '../../package.json';

const read = (path) => readFileSync(path, 'utf8');
const shipped = read('dist/THIRD-PARTY-LICENSES.txt');

test('the licence of every package that the sources import and the build bundles is shipped', () => {
  const sources = readdirSync('src', { recursive: true }).filter((path) => path.endsWith('.ts'));
  const imports = /^import (?!type )[^;]*? from '(?!node:|\.)((?:@[^/]+\/)?[^/']+)/gm;
  const imported = sources.flatMap((path) => [...read(`src/${path}`).matchAll(imports)]);
  const bundled = imported
    .map(([, name]) => name)
    .filter((name) => !(name in dependencies) && name !== 'fast-check');
  expect(bundled).toContain('commander');
  for (const name of bundled) expect(shipped).toContain(`===== ${name} `);
});

test.each([
  ['the command', 'commander'],
  ['the script for pages', 'pure-rand'],
])('what %s bundles has its licence in full', (_, name) => {
  expect(shipped).toContain(read(`node_modules/${name}/LICENSE`).trim());
});
