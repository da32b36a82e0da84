// GET /seat?name=Ann is a stream of states, and holds that name while it stays open.
// POST /action?key=… makes a move, with the key that the stream began with.
import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { seededDice } from 'simcraps';
import { createGame } from './game.js';

const LONGEST_BODY = 1000;
const FILES = new Map([
  ['/', ['text/html', new URL('index.html', import.meta.url)]],
  ['/client.js', ['text/javascript', new URL('client.js', import.meta.url)]],
  [
    '/table.js',
    ['text/javascript', new URL('craps-table.global.js', import.meta.resolve('simcraps'))],
  ],
]);

/** Each player's name and stream, by a key that only their browser knows. */
const seats = new Map();
const send = (stream, event, data) =>
  stream.write(`event: ${event}\ndata: ${JSON.stringify(data)}\n\n`);
const game = createGame(seededDice(randomUUID()), (table) => {
  for (const { stream } of seats.values()) send(stream, 'table', table);
});

function seat(player, stream) {
  stream.writeHead(200, { 'content-type': 'text/event-stream' });
  const refusal = game.join(player);
  if (refusal) {
    send(stream, 'refused', refusal);
    stream.end();
    return;
  }
  const key = randomUUID();
  seats.set(key, { player, stream });
  send(stream, 'seated', { key, player, table: game.view() });
  stream.on('close', () => {
    seats.delete(key);
    game.stepAway(player);
  });
}

/** Gives the status and the text of the reply. */
async function act(key, request) {
  if (!(request.headers['content-length'] <= LONGEST_BODY)) return [413, 'The move is too long.'];
  const message = await json(request).catch(() => null);
  if (!seats.has(key)) return [403, 'You have no seat at this table.'];
  const refusal = game.act(seats.get(key).player, message);
  return refusal ? [400, refusal] : [200, ''];
}

async function answer(request, response) {
  const { pathname, searchParams } = new URL(request.url, 'http://127.0.0.1');
  const reply = (status, body, type = 'text/plain') =>
    response.writeHead(status, { 'content-type': `${type}; charset=utf-8` }).end(body);

  if (pathname === '/seat') seat(searchParams.get('name')?.trim().normalize(), response);
  else if (pathname === '/action') reply(...(await act(searchParams.get('key'), request)));
  else if (FILES.has(pathname)) {
    const [type, file] = FILES.get(pathname);
    reply(200, await readFile(file), type);
  } else reply(404, 'Not found');
}

const server = createServer((request, response) => {
  answer(request, response).catch((error) => {
    console.error(error);
    response.destroy();
  });
});

server.listen(Number(process.env.PORT ?? 3000), '127.0.0.1', () => {
  console.log(`http://127.0.0.1:${server.address().port}`);
});
