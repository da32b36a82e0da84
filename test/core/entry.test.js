import { expect, test } from 'vitest';

// Imported inside the test, so that a module that throws as it loads fails a test and not a file.
test('the entry loads, and takes a bet, a roll and a save', async () => {
  const { Simulation } = await import('../../src/entries/index.js');
  const end = [
    { type: 'setBet', bet: 1 },
    { type: 'roll', roll: 7 },
  ].reduce(Simulation.reduce, Simulation.create({ balance: 10, bet: 5 }));
  expect(Simulation.restore(Simulation.save(end)).balance).toBe(11);
});
