import { expect, test } from 'vitest';
import { CRAPS, NATURAL } from '../../src/cases/games.js';
import { OUR_READING, READINGS, readPeak } from '../../src/cases/readings.js';
import { playToRuin } from '../../src/cases/session.js';
import { everySession } from '../../src/cases/small.js';

// With the start and the first of a tie, the start and the last, and then both without the start.
test.each([
  ['only losses', [], '$2 in 0, $2 in 0, $1 in 1, $1 in 1'],
  ['the start regained', [CRAPS, NATURAL], '$2 in 0, $2 in 2, $2 in 2, $2 in 2'],
  ['a tie above the start', [NATURAL, CRAPS, NATURAL], '$3 in 1, $3 in 3, $3 in 1, $3 in 3'],
])('the four readings of %s', (_, games, expected) => {
  const { peak } = playToRuin({ balance: 2, bet: 1 }, games);
  const answers = READINGS.map((reading) => `$${readPeak(peak, reading).join(' in ')}`);
  expect(answers.join(', ')).toBe(expected);
});

test("our reading is the engine's, in every short session", () => {
  const sessions = [...everySession(6)];
  expect(sessions.length).toBeGreaterThan(10);
  expect(sessions.map(({ peak }) => readPeak(peak, OUR_READING))).toEqual(
    sessions.map(({ metrics }) => [metrics.maxBalance, metrics.maxBalanceGame]),
  );
});
