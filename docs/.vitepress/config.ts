import { copyFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { defineConfigWithTheme } from 'vitepress';
import { BASE, makeLinksRelative, makeScriptsFindTheBase } from './any-folder.ts';
import { CONTENTS, type Theme } from './contents.ts';
import { ELEMENT_SCRIPTS } from './markdown/live.ts';
import { markdown } from './markdown/options.ts';

const LIBRARY = dirname(createRequire(import.meta.url).resolve('simcraps'));

export default defineConfigWithTheme<Theme>({
  title: 'simcraps',
  description: 'A craps rules engine for TypeScript, with apps to play, learn and test the game.',
  head: [['link', { rel: 'icon', href: 'icon.svg' }]],
  srcExclude: ['apps', 'examples'],
  outDir: '../site',
  base: BASE,
  // Every page stands in the top folder, so that a relative address means the same on all of them.
  rewrites: { ':folder/:page': ':page' },
  // The style sheet follows the system's colours by itself.
  appearance: false,
  router: { prefetchLinks: false },
  scrollOffset: 0,
  metaChunk: true,
  markdown,
  themeConfig: {
    contents: CONTENTS,
    search: { provider: 'local', options: { detailedView: false } },
  },
  vue: { template: { compilerOptions: { isCustomElement: (tag) => tag.startsWith('craps-') } } },
  vite: {
    build: { target: 'es2022', reportCompressedSize: false, chunkSizeWarningLimit: 1000 },
  },
  transformHtml: makeLinksRelative,
  buildEnd({ root, outDir }) {
    makeScriptsFindTheBase(outDir);
    // A host would show this page at any depth, where its relative addresses lead nowhere.
    rmSync(join(outDir, '404.html'));
    copyFileSync(join(root, 'apps/shared/icon.svg'), join(outDir, 'icon.svg'));
    for (const name of ELEMENT_SCRIPTS) copyFileSync(join(LIBRARY, name), join(outDir, name));
  },
});
