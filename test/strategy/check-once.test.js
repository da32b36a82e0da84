import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { checkOnce } from '../../src/strategy/check-once.js';

test('an object is checked once, and again for any change', () => {
  const check = vi.fn();
  const once = checkOnce(check);
  const inputs = () => [
    { bet: { kind: 'pass' }, amount: 5 },
    { bet: { kind: 'pass', amount: 5 } },
    { bet: { kind: 'pass', amount: '5' } },
    { bet: { kind: 'pass' } },
  ];
  for (const input of [...inputs(), ...inputs()]) once(input);
  expect(check.mock.calls.flat()).toEqual(inputs());
});

test('what its keys may not show is checked every time', () => {
  const check = vi.fn();
  const once = checkOnce(check);
  const inputs = [{ faces: [1, 2] }, Object.create({ amount: 5 })];
  for (const input of [...inputs, ...inputs]) once(input);
  expect(check).toHaveBeenCalledTimes(4);
});

test('it forgets what has passed before that fills the memory', () => {
  const check = vi.fn();
  const once = checkOnce(check);
  for (let amount = 0; amount < 2000; amount++) once({ amount });
  once({ amount: 0 });
  expect(check).toHaveBeenCalledTimes(2001);
});

test('it refuses just what its check refuses', () => {
  const small = fc.anything({
    key: fc.constantFrom('a', 'b'),
    values: [fc.constantFrom('a', 'b', 1, undefined)],
    maxKeys: 2,
    maxDepth: 2,
  });
  const isGood = (input) => fc.hash(fc.stringify(input)) % 2 === 0;
  const once = checkOnce((input) => expect(isGood(input)).toBe(true));
  fc.assert(
    fc.property(small, (input) => {
      if (isGood(input)) once(input);
      else expect(() => once(input)).toThrow();
    }),
    { numRuns: 1000 },
  );
});
