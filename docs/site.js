// `npm run site`: writes the demo and the tutorial to the folder `site`, for any static host.
import { realpathSync } from 'node:fs';
import { cp, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const ELEMENT = 'craps-game.global.js';
const PAGES = ['index.html', 'tutorial/index.html'];

/** Where the tutorial looks for its worker, from the demo page. It is no file in docs. */
export const WORKER = 'tutorial/worker.bundle.js';

/** The tutorial's worker as one script, with what it uses of the built library. */
export async function bundleWorker() {
  const { outputFiles } = await build({
    entryPoints: [join(ROOT, 'docs/tutorial/worker/main.js')],
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2022',
    write: false,
    logLevel: 'error',
  });
  return outputFiles[0].text;
}

export async function writeSite(folder) {
  const sources = join(ROOT, 'docs/tutorial/worker');
  await cp(join(ROOT, 'docs/tutorial'), join(folder, 'tutorial'), {
    recursive: true,
    filter: (path) => path !== sources,
  });
  await cp(join(ROOT, 'dist', ELEMENT), join(folder, ELEMENT));
  await writeFile(join(folder, WORKER), await bundleWorker());
  for (const page of PAGES) {
    // In the repository the element is beside docs, and here it is beside the demo page.
    const text = await readFile(join(ROOT, 'docs', page), 'utf8');
    await writeFile(join(folder, page), text.replaceAll(`../dist/${ELEMENT}`, ELEMENT));
  }
}

if (process.argv[1] && realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  const folder = join(ROOT, 'site');
  await rm(folder, { recursive: true, force: true });
  await writeSite(folder);
  console.log(`The demo and the tutorial are in ${folder}, ready for any static host.`);
}
