// GET shows the simulation. POST takes an action such as {"type":"roll"}.
import { randomUUID } from 'node:crypto';
import { createServer } from 'node:http';
import { playerActionSchema, seededDice } from 'simcraps';
import { createGame } from './game.js';

const LONGEST_BODY = 1000;

const game = createGame(seededDice(randomUUID()));

async function answer(request) {
  if (request.method === 'GET') return { status: 200, simulation: game.view() };
  if (request.method !== 'POST') return { status: 405, error: 'Use GET or POST.' };

  let body = '';
  for await (const chunk of request) {
    body += chunk;
    if (body.length > LONGEST_BODY) return { status: 413, error: 'The action is too long.' };
  }
  const action = playerActionSchema.safeParse(JSON.parse(body));
  if (!action.success) {
    const [{ path, message }] = action.error.issues;
    return { status: 400, error: `${['action', ...path].join('.')} ${message}` };
  }
  const events = game.act(action.data);
  return { status: events[0].type === 'rejected' ? 409 : 200, events, simulation: game.view() };
}

const server = createServer(async (request, response) => {
  const { status, ...reply } = await answer(request).catch((error) => ({
    status: error instanceof SyntaxError ? 400 : 500,
    error: error.message,
  }));
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(reply));
});

server.listen(Number(process.env.PORT ?? 3000), '127.0.0.1', () => {
  console.log(`http://127.0.0.1:${server.address().port}`);
});
