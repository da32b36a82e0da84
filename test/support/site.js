import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { afterAll, beforeAll } from 'vitest';

/** Serves the written site from a folder of a host, as its links must work under any. */
export function useSite(folder = '/some/folder') {
  const site = { url: '' };
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${folder}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(folder.length);
    files(request, response);
  });
  const files = sirv('site', { dev: true });
  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    site.url = `http://127.0.0.1:${server.address().port}${folder}/`;
  });
  afterAll(() => server.close().closeAllConnections());
  return site;
}
