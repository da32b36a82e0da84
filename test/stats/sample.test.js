import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toBins } from '../../src/stats/bins.js';
import { estimateChance } from '../../src/stats/estimate.js';
import { MAX_BUCKETS } from '../../src/stats/histogram.js';
import { Sample } from '../../src/stats/sample.js';

function describeValues(values) {
  const sample = new Sample();
  for (const value of values) sample.add(value);
  return sample.toDistribution();
}

const series = (length, valueAt) => Array.from({ length }, (_, index) => valueAt(index));
const near = (values, digits) => values.map((value) => expect.closeTo(value, digits));

test('sums stay exact past 2⁵³', () => {
  fc.assert(
    fc.property(fc.array(fc.oneof(fc.maxSafeNat(), fc.nat(1e8))), (values) => {
      const sum = (power) =>
        String(values.reduce((all, value) => all + BigInt(value) ** power, 0n));
      expect(describeValues(values).statistics).toMatchObject({
        sum: sum(1n),
        sumOfSquares: sum(2n),
      });
    }),
  );
});

test('quantiles are exact while each value has its own bucket', () => {
  const { quantiles } = describeValues(series(200, (index) => 1e12 + 200 - index)).statistics;
  expect(Object.values(quantiles)).toEqual([2, 10, 50, 100, 150, 190, 198].map((n) => 1e12 + n));
});

test('many different values share a bounded number of buckets, and keep their quantiles', () => {
  const { statistics, histogram } = describeValues(series(50_000, (index) => 7 * (index + 1)));
  expect(histogram.buckets.length).toBeLessThanOrEqual(MAX_BUCKETS);
  expect(histogram.buckets.at(-1)).toEqual({ from: 350_000, to: 350_999, count: 1 });
  expect(statistics.quantiles.p25 / 87_500).toBeCloseTo(1, 3);
  expect(statistics.quantiles.p95 / 332_500).toBeCloseTo(1, 3);
});

test('parts with finer buckets than the whole merge to the whole', () => {
  const values = series(9000, (index) => index ** 2);
  const whole = describeValues(values);
  for (const cuts of [
    [0, 100],
    [0, 4000, 8000],
    [0, 8900],
  ]) {
    const parts = cuts.map((from, index) => describeValues(values.slice(from, cuts[index + 1])));
    for (const order of [parts, parts.toReversed()]) {
      const merged = new Sample();
      for (const part of order) merged.merge(part);
      expect(merged.toDistribution()).toEqual(whole);
    }
  }
});

test.each([
  [
    [1, 2, 3, 4, 5],
    [1.037, 4.963],
  ],
  [series(10, (index) => index), [2.334, 6.666]],
  [series(30, (index) => 1e11 + index), [1e11 + 11.213, 1e11 + 17.787]],
])('a mean has Student’s interval: %#', (values, interval) => {
  expect(describeValues(values).statistics.mean.interval).toEqual(near(interval, 2));
});

test('one value has a mean and no interval', () => {
  expect(describeValues([7]).statistics.mean).toEqual({ value: 7, interval: null });
});

test.each([
  [50, 100, [0.4038, 0.5962]],
  [0, 20, [0, 0.1611]],
  [20, 20, [0.8389, 1]],
])('%d hits in %d have Wilson’s interval', (hits, trials, interval) => {
  expect(estimateChance(hits, trials).interval).toEqual(near(interval, 4));
});

test('bins are few, and hold every value in its place', () => {
  const anyValues = fc.array(fc.oneof(fc.nat(50), fc.nat(1e6), fc.integer({ min: 0, max: 1e12 })), {
    minLength: 1,
  });
  fc.assert(
    fc.property(anyValues, (values) => {
      const { start, width, counts, beyond } = toBins(describeValues(values).histogram, 10, 80);
      const from = (bin) => values.filter((value) => value >= start + bin * width).length;
      expect(counts.length).toBeLessThanOrEqual(11);
      expect(counts).toEqual(counts.map((_, bin) => from(bin) - from(bin + 1)));
      expect([from(0), from(counts.length)]).toEqual([values.length, beyond]);
    }),
  );
});

test('evenly spaced values fill their bins evenly', () => {
  const { counts } = toBins(describeValues(series(100, (index) => 10 + 30 * index)).histogram, 25);
  expect(new Set(counts)).toEqual(new Set([5]));
});
