import { expect, test } from 'vitest';
import { unfairness } from '../../src/transcript/judge/fairness.js';
import { codesOf, faultsOf } from './dialogue.js';
import { learnersRun } from './learner.js';

const options = { stop: { maxGames: 100 } };
const hundredGames = (seed, roll) => learnersRun({ seed, roll, start: 20_000, games: 100 });

test.each([
  ['five-sided', (die) => die(5) + die(5)],
  ['drawn evenly', (die) => die(11) + 1],
  ['drawn evenly', (die) => die(12)],
  ['counted twice', (die) => 2 * die(6)],
  ['gave 7 on', (die) => (die(2) === 1 ? 7 : die(6) + die(6))],
])('unfair dice show in a hundred games: %s (%#)', (verdict, roll) => {
  for (let seed = 0; seed < 5; seed++) {
    expect(faultsOf(hundredGames(seed, roll), options)).toContainEqual(
      expect.objectContaining({ code: 'UNFAIR_DICE', actual: expect.stringContaining(verdict) }),
    );
  }
});

test('scripted rolls are not tested', () => {
  const text = hundredGames(0, (die) => die(5) + die(5));
  expect(codesOf(text, { ...options, scripted: true })).toEqual([]);
});

test('over all sequences of eight fair rolls, the chance of an alarm is under one in a million', () => {
  const ROLLS = 8;
  const counts = Array(13).fill(0);
  let alarms = 0;
  // `chance` gathers the multinomial: ROLLS! × Π pᵏ / k!
  function deal(total, left, chance) {
    if (total > 12) {
      if (left === 0 && unfairness(counts) !== null) alarms += chance;
      return;
    }
    for (let count = 0; count <= left; count++) {
      counts[total] = count;
      deal(total + 1, left - count, chance);
      chance *= (((6 - Math.abs(total - 7)) / 36) * (left - count)) / (count + 1);
    }
  }
  deal(2, ROLLS, 1);
  expect(alarms).toBeGreaterThan(0);
  expect(alarms).toBeLessThan(1e-6);
});

test.each([
  ['one die from 1 to 12', (die) => die(12)],
  ['one die from 0 to 12', (die) => die(13) - 1],
  ['two dice from 0 to 5', (die) => die(6) + die(6) - 2],
  ['two dice from 1 to 7', (die) => die(7) + die(7)],
])('%s is one finding, in a short run or a long one', (_, roll) => {
  for (const games of [15, 30, 150]) {
    for (let seed = 0; seed < 5; seed++) {
      const text = learnersRun({ seed, roll, start: 20_000, games });
      const faults = faultsOf(text, { stop: { maxGames: games } });
      const isImpossible = /Rolled a (?:[01]|1[34])$/m.test(text);
      expect(faults.map(({ message }) => message)).toEqual(
        isImpossible ? [expect.stringContaining('Two dice cannot show')] : [],
      );
    }
  }
});
