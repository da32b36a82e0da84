// `npm run demo`: serves the site's pages and the build that they load, to this machine only.
import { existsSync, realpathSync } from 'node:fs';
import { readFile, realpath, stat } from 'node:fs/promises';
import { createServer } from 'node:http';
import { once } from 'node:events';
import { extname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { bundle, BUNDLES, ELEMENTS } from './site.js';

const ROOT = realpathSync(fileURLToPath(new URL('..', import.meta.url)));
const FOLDERS = ['docs', 'dist'].map((name) => join(ROOT, name) + sep);
const USUAL_PORT = 8711;
const NOT_FOUND = [404, {}, 'Not found\n'];
const TYPES = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
};

/** The file or folder that a path names, if it lies in docs or dist once links are followed. */
async function locate(pathname) {
  const path = await realpath(join(ROOT, decodeURIComponent(pathname)));
  if (FOLDERS.some((folder) => (path + sep).startsWith(folder))) return path;
  throw new Error('outside docs and dist');
}

function found(path, body) {
  const type = TYPES[extname(path)] ?? 'text/plain; charset=utf-8';
  return [200, { 'content-type': type, 'cache-control': 'no-store' }, body];
}

/** Each script is bundled when it is first asked for. */
const bundled = new Map();

async function script(source) {
  if (!bundled.has(source)) bundled.set(source, await bundle(source));
  return bundled.get(source);
}

async function answer({ method, url }) {
  if (method !== 'GET' && method !== 'HEAD') return [405, { allow: 'GET, HEAD' }];
  const { pathname } = new URL(url, 'http://127.0.0.1');
  if (pathname === '/') return [302, { location: '/docs/' }];
  const source = BUNDLES.get(pathname.replace('/docs/', ''));
  if (source) return found(pathname, await script(source));
  const path = await locate(pathname.replace(/\/$/, '/index.html'));
  if ((await stat(path)).isDirectory()) return [302, { location: `${pathname}/` }];
  return found(path, await readFile(path));
}

/** Starts the server, on a free port by default. `url` is the address of the front page. */
export async function serve({ port = 0 } = {}) {
  const server = createServer(async (request, response) => {
    const [status, headers, body] = await answer(request).catch(() => NOT_FOUND);
    response.writeHead(status, headers).end(body);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}/docs/`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

if (process.argv[1] && realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  const missing = ELEMENTS.find((name) => !existsSync(join(ROOT, 'dist', name)));
  if (!missing) {
    const { url } = await serve({ port: USUAL_PORT }).catch(() => serve());
    console.log(`The demo is at ${url} (Ctrl+C stops it)`);
  } else {
    console.error(`dist/${missing} is missing: run \`npm run build\` first.`);
    process.exitCode = 1;
  }
}
