import { expect, test } from 'vitest';
import {
  compareStrategies,
  defineStrategy,
  keepBets,
  strategies,
} from '../../../src/entries/strategy.js';

const options = { rail: 10_000, seed: 7, sessions: 300, stop: { maxRolls: 100 } };

test('shared dice tell apart what the separate intervals cannot', () => {
  const pass = defineStrategy({ pass: 100 });
  const hedged = defineStrategy({ pass: 100, 'any seven': 1 });
  const comparison = compareStrategies({ hedged, pass, twin: pass }, options);
  const [worse, better] = comparison.strategies.map(({ result }) => result.mean.interval);
  expect(worse[1]).toBeGreaterThan(better[0]);
  expect(comparison.ranking).toEqual([
    { name: 'pass', index: 1, rank: 1, tooCloseTo: ['twin'] },
    { name: 'twin', index: 2, rank: 1, tooCloseTo: ['pass'] },
    { name: 'hedged', index: 0, rank: 3, tooCloseTo: [] },
  ]);
});

test('a strategy whose every bet is rejected loses nothing, and has no rank', () => {
  const rejected = (_, { id }) => [{ type: 'bet', player: id, bet: { kind: 'pass', amount: 0 } }];
  const { ranking } = compareStrategies({ rejected, field: strategies.field }, options);
  expect(ranking.map(({ name, rank }) => [name, rank])).toEqual([
    ['field', 1],
    ['rejected', null],
  ]);
});

test('one session tells no two apart', () => {
  const { pass, field } = strategies;
  const { ranking } = compareStrategies({ pass, field }, { ...options, sessions: 1 });
  expect(ranking.map(({ tooCloseTo }) => tooCloseTo.length)).toEqual([1, 1]);
});

test('luck seldom tells any of many equal strategies apart', () => {
  const hops = [2, 3, 4, 5, 6].map((face) => ({ kind: 'hop', faces: [1, face], amount: 1 }));
  const equals = Object.fromEntries(hops.map((hop) => [`1-${hop.faces[1]}`, keepBets([hop])]));
  const misled = Array.from({ length: 100 }, (_, seed) => {
    const terms = { ...options, seed, sessions: 60, stop: { maxRolls: 40 } };
    return compareStrategies(equals, terms).ranking.some(({ tooCloseTo }) => tooCloseTo.length < 4);
  });
  // Testing each of the ten pairs alone misleads 22 of these 100 reports.
  expect(misled.filter(Boolean).length).toBeLessThanOrEqual(9);
});
