import { expect, test } from 'vitest';
import { chiSquare, chiSquareTail } from '../../src/stats/chi-square.js';

test("the statistic is Pearson's", () => {
  // Ten expected on each face: (25 + 4 + 1 + 4 + 0 + 100) / 10.
  expect(chiSquare([5, 8, 9, 8, 10, 20], Array(6).fill(1 / 6))).toBeCloseTo(13.4, 10);
  expect(chiSquare([25, 75], [0.25, 0.75])).toBe(0);
  expect(chiSquare([10], [0.5, 0.5])).toBe(10);
});

test.each([
  [1, 3.841459, 0.05],
  [1, 10.827566, 0.001],
  [5, 1.145476, 0.95],
  [5, 11.070498, 0.05],
  [10, 18.307038, 0.05],
  [10, 29.588298, 0.001],
  [35, 49.80185, 0.05],
  [100, 124.342113, 0.05],
])('with %d degrees of freedom, the critical value %d has a tail of %d', (df, value, tail) => {
  expect(chiSquareTail(value, df) / tail).toBeCloseTo(1, 5);
});

test.each([2, 8, 10, 20])('with %d, the tail is a Poisson sum, however far out', (df) => {
  for (const statistic of [0.01, 1, df, df + 1.9, df + 2, 50, 100, 500]) {
    let [sum, term] = [0, Math.exp(-statistic / 2)];
    for (let k = 1; k <= df / 2; k++) [sum, term] = [sum + term, (term * statistic) / 2 / k];
    expect(chiSquareTail(statistic, df) / sum).toBeCloseTo(1, 10);
  }
});

test('the tail runs from 1 to 0', () => {
  expect([chiSquareTail(0, 10), chiSquareTail(1e6, 10)]).toEqual([1, 0]);
});
