import fc from 'fast-check';
import { expect, test } from 'vitest';
import { wholeNumber } from '../../../src/grader/run/whole-number.js';

const fractions = fc.integer({ min: 0, max: 5999 }).map((step) => (step + 0.5) / 6000);

test('a narrow range is scaled', () => {
  expect([0, 0.49, 0.5, 0.999].map((fraction) => wholeNumber(fraction, 6n))).toEqual([
    0n,
    2n,
    3n,
    5n,
  ]);
});

test('a wide range gives the same face by scaling and by remainder', () => {
  const bounds = fc.oneof(fc.bigInt(72n, 300n), fc.bigInt(72n, 2n ** 64n));
  fc.assert(
    fc.property(fractions, bounds, (fraction, bound) => {
      const [number, sixth] = [wholeNumber(fraction, bound), BigInt(Math.floor(fraction * 6))];
      expect([(number * 6n) / bound, number % 6n]).toEqual([sixth, sixth]);
    }),
  );
});
