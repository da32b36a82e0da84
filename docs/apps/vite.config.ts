import { resolve } from 'node:path';
import { defineConfig, type Plugin } from 'vite';
import { APPS, LINKS } from './shared/links.ts';

/** Fills each app's `<nav class="site">`, so that the links stand once. */
const header: Plugin = {
  name: 'header',
  transformIndexHtml(page, { path }) {
    const links = LINKS.map(({ text, to }) => {
      const current = path === `/${to}index.html` ? ' aria-current="page"' : '';
      return `<a href="../${to}"${current}>${text}</a>`;
    });
    return page.replace(/(?<=<nav class="site"[^>]*>)/, links.join(''));
  },
};

export default defineConfig({
  // Relative addresses let the site stand in any folder of a host.
  base: './',
  appType: 'mpa',
  plugins: [header],
  resolve: { dedupe: ['zod'] },
  // A browser keeps a visitor's work by port, so the demo stays on this one while it is free.
  preview: { host: '127.0.0.1', port: 8711 },
  build: {
    target: 'es2022',
    outDir: '../../site',
    // The manual is written there first.
    emptyOutDir: false,
    reportCompressedSize: false,
    rollupOptions: { input: APPS.map((app) => resolve(import.meta.dirname, app, 'index.html')) },
  },
});
