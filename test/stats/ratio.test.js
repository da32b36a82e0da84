import { expect, test } from 'vitest';
import { estimateRatio } from '../../src/stats/estimate.js';

function ratioOf(pairs) {
  const sum = (term) => pairs.reduce((all, pair) => all + term(...pair.map(BigInt)), 0n);
  return estimateRatio(pairs.length, {
    x: sum((x) => x),
    y: sum((_, y) => y),
    xx: sum((x) => x * x),
    yy: sum((_, y) => y * y),
    xy: sum((x, y) => x * y),
  });
}

// The ratio is 1/10, which leaves 2, -6 and 4: a variance of 28, and t is 4.3027.
const PAIRS = [
  [3, 10],
  [-4, 20],
  [7, 30],
];
const MARGIN = (4.3027 * Math.sqrt(28 / 3)) / 20;

test.each([1, 1e12])('a ratio has the interval of the delta method, at a scale of %d', (scale) => {
  expect(ratioOf(PAIRS.map((pair) => pair.map((value) => scale * value)))).toEqual({
    value: 0.1,
    interval: [expect.closeTo(0.1 - MARGIN, 12), expect.closeTo(0.1 + MARGIN, 12)],
  });
});

test('one pair has a ratio and no interval', () => {
  expect(ratioOf([[-5, 20]])).toEqual({ value: -0.25, interval: null });
});
