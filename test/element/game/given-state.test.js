import { afterEach, expect, test } from 'vitest';
import { seededDice, Simulation } from '../../../src/entries/index.ts';
import { document } from './page.js';

const start = Simulation.create({ balance: 200, bet: 20, dice: seededDice(1) });
const saved = Simulation.reduce(start, { type: 'roll' });

afterEach(() => document.body.replaceChildren());

test.each([
  ['name', 'Ada'],
  ['balance', '500'],
  ['bet', '5'],
  ['seed', '2'],
  ['rolls', '7'],
])('a saved game outranks %s on a new element, until that changes', (name, value) => {
  const game = document.createElement('craps-game');
  game.simulation = saved;
  game.setAttribute(name, value);
  document.body.append(game);
  expect(game.simulation).toEqual(saved);

  game.removeAttribute(name);
  expect(game.simulation.balance).toBe(1000);
});

test.each([null, undefined])('%s starts afresh from the attributes', async (nothing) => {
  const game = document.createElement('craps-game');
  const heard = [];
  game.addEventListener('craps-event', ({ detail }) => heard.push(detail.type));
  game.simulation = nothing;
  game.setAttribute('balance', '500');
  document.body.append(game);
  await Promise.resolve();
  expect(heard).toEqual(['started']);

  game.simulation = saved;
  game.simulation = nothing;
  expect(game.simulation.balance).toBe(500);
});
