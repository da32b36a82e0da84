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

/** The demo adds the slash after an app's name, as a static host does. */
const slash: Plugin = {
  name: 'slash',
  configurePreviewServer({ middlewares, config }) {
    middlewares.use(({ url }, response, next) => {
      const path = APPS.map((app) => config.base + app).find((each) => each === url);
      if (path) response.writeHead(302, { location: `${path}/` }).end();
      else next();
    });
  },
};

export default defineConfig({
  // Relative addresses let the site stand in any folder of a host.
  base: './',
  appType: 'mpa',
  plugins: [header, slash],
  resolve: { dedupe: ['zod'] },
  // A browser keeps a visitor's work by port, so the demo stays on this one while it is free.
  preview: { host: '127.0.0.1', port: 8711 },
  build: {
    target: 'es2022',
    outDir: '../../site',
    // The manual is written there first.
    emptyOutDir: false,
    reportCompressedSize: false,
    rollupOptions: {
      input: APPS.map((app) => resolve(import.meta.dirname, app, 'index.html')),
      // Rollup takes two of zod's comments for annotations.
      onwarn(warning, warn) {
        if (warning.code !== 'INVALID_ANNOTATION') warn(warning);
      },
    },
  },
});
