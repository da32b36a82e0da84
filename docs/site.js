// `npm run site`: writes the site's pages to the folder `site`, for any static host.
import { realpathSync } from 'node:fs';
import { cp, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const DOCS = join(ROOT, 'docs');
const SHARED = ['shared', 'site.css', 'front.css', 'icon.svg'];

/** The scripts of dist that a page may load with a plain tag. */
export const ELEMENTS = ['craps-game.global.js', 'craps-table.global.js'];

/** Each page's folder in docs, with the scripts that it asks for and the source of each. */
export const PAGES = {
  lab: { 'page.bundle.js': 'page/main.js', 'worker.bundle.js': 'worker/main.js' },
  tutorial: { 'worker.bundle.js': 'worker/main.js' },
  play: { 'main.bundle.js': 'main.js' },
  learn: { 'main.bundle.js': 'main.js' },
};

/** The source of each bundled script, by its path from the front page. It is no file in docs. */
export const BUNDLES = new Map(
  Object.entries(PAGES).flatMap(([page, scripts]) =>
    Object.entries(scripts).map(([name, source]) => [`${page}/${name}`, join(DOCS, page, source)]),
  ),
);

/** A source as one plain script, with what it uses of the built library. */
export async function bundle(source) {
  const { outputFiles } = await build({
    entryPoints: [source],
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
  const pages = Object.keys(PAGES);
  for (const name of [...pages, ...SHARED]) {
    await cp(join(DOCS, name), join(folder, name), { recursive: true });
  }
  for (const name of ELEMENTS) await cp(join(ROOT, 'dist', name), join(folder, name));
  for (const [path, source] of BUNDLES) await writeFile(join(folder, path), await bundle(source));
  for (const page of ['.', ...pages]) {
    // In the repository the elements are beside docs, and here they are beside the front page.
    const text = await readFile(join(DOCS, page, 'index.html'), 'utf8');
    await writeFile(join(folder, page, 'index.html'), text.replaceAll('../dist/', ''));
  }
}

if (process.argv[1] && realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  const folder = join(ROOT, 'site');
  await rm(folder, { recursive: true, force: true });
  await writeSite(folder);
  console.log(`The site is in ${folder}, ready for any static host.`);
}
