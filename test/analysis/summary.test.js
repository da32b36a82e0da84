import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  mergeSummaries,
  playSessions,
  sessionChances,
  summarize,
} from '../../src/entries/analysis.js';
import { crapsError, deepFreeze } from '../support/values.js';

const config = { balance: 250, bet: 100, stop: { target: 700, floor: 60, maxGames: 12 } };
const results = deepFreeze([...playSessions({ ...config, seed: 'summary', sessions: 200 })]);
const summary = deepFreeze(summarize(results));

test('a summary says what its sessions did', () => {
  const each = (name) => results.map(({ metrics }) => metrics[name]);
  const total = (name) => each(name).reduce((sum, value) => sum + value);
  const leader = (name) => each(name).indexOf(Math.max(...each(name)));
  const ended = (why) => results.filter(({ reason }) => reason === why).length;
  expect(summary).toMatchObject({
    sessions: 200,
    totalGames: total('gamesPlayed'),
    totalWins: total('gamesWon'),
    totalRolls: total('totalRolls'),
    reasons: {
      broke: ended('broke'),
      target: ended('target'),
      floor: ended('floor'),
      maxGames: ended('maxGames'),
    },
    chances: { floor: { value: ended('floor') / 200 } },
    games: { max: 12, quantiles: { p50: each('gamesPlayed').sort((a, b) => a - b)[99] } },
    peak: { min: 250, sum: String(total('maxBalance')) },
    balance: { sum: String(results.reduce((sum, { balance }) => sum + balance, 0)) },
    longestSession: leader('gamesPlayed'),
    richestSession: leader('maxBalance'),
  });
});

test.each([0, 1, 200])('a summary of %d sessions survives JSON, and merges with none', (size) => {
  const part = summarize(results.slice(0, size));
  expect(mergeSummaries(JSON.parse(JSON.stringify(part)), summarize([]))).toStrictEqual(part);
  expect(JSON.parse(JSON.stringify(part))).toStrictEqual(part);
});

test('any split, in any order, merges to the same summary', () => {
  const shuffled = fc.shuffledSubarray([...results], { minLength: results.length });
  fc.assert(
    fc.property(shuffled, fc.array(fc.nat(200), { maxLength: 4 }), (order, cuts) => {
      const edges = [0, ...cuts.sort((a, b) => a - b)];
      const parts = edges.map((from, index) => summarize(order.slice(from, edges[index + 1])));
      expect(parts.reduce(mergeSummaries)).toEqual(summary);
    }),
    { numRuns: 40 },
  );
});

test('the intervals of a batch hold the exact values', () => {
  const batch = summarize(playSessions({ ...config, seed: 1, sessions: 20_000 }));
  const exact = sessionChances(config);
  const pairs = Object.entries(exact.chances).map(([reason, value]) => [
    batch.chances[reason],
    value,
  ]);
  pairs.push([batch.games.mean, exact.expectedGames], [batch.balance.mean, exact.expectedBalance]);
  for (const [{ value, interval }, truth] of pairs) {
    // Twice the interval, so that six of them hold together.
    expect(Math.abs(value - truth)).toBeLessThan(interval[1] - interval[0]);
  }
});

const changed = (change) => {
  const copy = structuredClone(summary);
  change(copy);
  return copy;
};

test.each([
  [null, /^b must be an object, not null/],
  [results[0], /^b.sessions .* missing/],
  [changed((s) => s.sessions++), /^b.sessions must be 200, the sum of the reasons, not 201/],
  [changed((s) => (s.peak.sum = '1e9')), /^b.peak.sum must be a whole number/],
  [changed((s) => (s.peak.sum = '7')), /^b.peak.sum must be a sum of 200 values/],
  [changed((s) => (s.games.min = 0.5)), /^b.games.min must be a whole number/],
  [changed((s) => (s.peak.sumOfSquares = '7')), /^b.peak.sumOfSquares/],
  [changed((s) => (s.longestSession = null)), /^b.longestSession/],
  [changed((s) => s.histograms.games.buckets.pop()), /^b.histograms.games must be a count of 200/],
  [changed((s) => (s.histograms.peak.digits = 1)), /^b.histograms.peak.buckets .* edges/],
])('what is not a summary is refused: %#', (bad, message) => {
  expect(() => mergeSummaries(summary, bad)).toThrow(crapsError('INVALID_ARGUMENT', message));
});

test.each([
  [config, /^results must be an array or another iterable/],
  [[results[0], 7], /^results\[1\] must be/],
  [[{ ...results[0], reason: 'stopped' }], /^results\[0\].reason must be "broke", /],
  [[{ ...results[0], balance: -1 }], /^results\[0\].balance/],
  [[{ ...results[0], metrics: {} }], /^results\[0\].metrics.gamesPlayed/],
])('what are not results is refused: %#', (bad, message) => {
  expect(() => summarize(bad)).toThrow(crapsError('INVALID_ARGUMENT', message));
});
