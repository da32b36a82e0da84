import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

/** What an app's bundler makes of some source for a browser, minified. */
export async function bundle(contents, { resolveDir = 'test', ...options } = {}) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir, loader: 'tsx' },
    bundle: true,
    minify: true,
    platform: 'browser',
    format: 'esm',
    write: false,
    logLevel: 'error',
    ...options,
  });
  return outputFiles[0].text;
}

const RULES = 'comeOut, pointRoll, playGame, seededDice';

/** Imports from `simcraps`, and the most bytes that they may take. */
export const SIZE_LIMITS = [
  [RULES, 3000],
  [`${RULES}, Simulation`, 15_000],
];

export async function gzippedSize(names) {
  return gzipSync(await bundle(`export { ${names} } from 'simcraps';`)).length;
}
