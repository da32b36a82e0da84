import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { seededDice, Simulation } from '../../src/entries/index.js';
import seeds from '../fixtures/stored/v1/seeds.json';
import { fixture } from '../support/cli.js';
import { firstRolls } from '../support/simulations.js';

test.each(seeds)('seed $seed, stream $stream gives the rolls that it always gave', (pinned) => {
  const rolls = firstRolls(seededDice(pinned.seed, pinned.stream), 24);
  expect(rolls.map((roll) => roll.join('-')).join(' ')).toBe(pinned.first);
});

test.each([
  [
    'seeded',
    { finishReason: 'floor', balance: 25, metrics: { gamesPlayed: 221, totalRolls: 788 } },
  ],
  [
    'scripted',
    { finishReason: 'outOfDice', balance: 100, metrics: { gamesPlayed: 4, totalRolls: 6 } },
  ],
])('a %s simulation, saved with the point on, opens whole and plays on', (kind, end) => {
  const saved = readFileSync(fixture(`stored/v1/simulation-${kind}.json`), 'utf8');
  const simulation = Simulation.restore(saved);
  expect(simulation).toMatchObject(JSON.parse(saved).state);
  expect(Simulation.run(simulation)).toMatchObject(end);
});
