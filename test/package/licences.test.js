import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { dependencies } from '../../package.json';

const read = (path) => readFileSync(path, 'utf8');

async function packagesIn(entryPoints, options) {
  const settings = { bundle: true, write: false, metafile: true, outdir: 'unused' };
  const { metafile } = await build({ entryPoints, ...settings, ...options });
  const paths = Object.values(metafile.outputs).flatMap(({ inputs, imports }) => [
    ...Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0),
    ...imports.map(({ path }) => `node_modules/${path}`),
  ]);
  const names = paths.flatMap(
    (path) => /(?<=node_modules\/)(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  return [...new Set(names)].filter((name) => !name.startsWith('node:')).sort();
}

test('the build imports every dependency, and no other package but the optional peer', async () => {
  const options = { packages: 'external', platform: 'node', format: 'esm', logLevel: 'error' };
  const imported = await packagesIn(globSync('dist/*.js'), options);
  expect(imported).toEqual([...Object.keys(dependencies), 'fast-check'].sort());
});

test('the licences of the packages in the scripts for pages are shipped in full', async () => {
  const shipped = read('dist/THIRD-PARTY-LICENSES.txt');
  const bundled = await packagesIn(globSync('src/entries/*element.ts'));
  expect(shipped.match(/(?<=^===== )\S+/gm)).toEqual(bundled);
  expect(shipped).toContain(read('node_modules/pure-rand/LICENSE'));
});
