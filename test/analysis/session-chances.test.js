import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sessionChances } from '../../src/entries/analysis.js';
import cases from '../fixtures/session-chances.json';
import { crapsError } from '../support/values.js';
import { configs } from './arbitraries.js';

const figures = ({ chances, ...means }) => ({ ...chances, ...means });

/** Every figure agrees to a relative 1e-9, or to within `slack`. */
function expectClose(actual, expected, slack = 0) {
  for (const [name, value] of Object.entries(figures(expected))) {
    expect(Math.abs(figures(actual)[name] - value), name).toBeLessThanOrEqual(1e-9 * value + slack);
  }
}

/** Follows every balance, with no formula and no code of the library's, until none is left. */
function bruteForce({ balance, bet, stop: { target = Infinity, floor = 0, maxGames = Infinity } }) {
  const result = {
    chances: { broke: 0, target: 0, floor: 0, maxGames: 0 },
    expectedGames: 0,
    expectedBalance: 0,
  };
  let playing = new Map([[balance, 1]]);
  for (let game = 1; playing.size > 0; game++) {
    const next = new Map();
    const arrive = (money, chance) => {
      const reason =
        (money === 0 && 'broke') ||
        (money >= target && 'target') ||
        (money <= floor && 'floor') ||
        (game === maxGames && 'maxGames');
      if (reason) {
        result.chances[reason] += chance;
        result.expectedGames += chance * game;
        result.expectedBalance += chance * money;
      } else if (chance > 1e-20) next.set(money, (next.get(money) ?? 0) + chance);
    };
    for (const [money, chance] of playing) {
      arrive(money + Math.min(bet, money), (chance * 244) / 495);
      arrive(money - Math.min(bet, money), (chance * 251) / 495);
    }
    playing = next;
  }
  return result;
}

test.each(cases)('$balance at $bet with $stop has its known answer', ({ expected, ...config }) => {
  expectClose(sessionChances(config), expected);
});

test('the answer is that of brute force, for any config that it can finish', () => {
  const any = configs({ bet: fc.integer({ min: 1, max: 13 }), bets: 4, maxGames: 40 });
  fc.assert(
    fc.property(any, (config) => {
      fc.pre(config.stop.target !== undefined || config.stop.maxGames !== undefined);
      expectClose(sessionChances(config), bruteForce(config), 1e-13);
    }),
    { numRuns: 200 },
  );
});

test('no target is the same as one that is out of reach', () => {
  fc.assert(
    fc.property(
      configs({ bet: fc.integer({ min: 1, max: 999 }), bets: 9, maxGames: 1 }),
      (config) => {
        const { floor } = config.stop;
        const far = sessionChances({ ...config, stop: { floor, target: 5000 * config.bet } });
        expectClose(far, sessionChances({ ...config, stop: { floor } }), 1e-30);
      },
    ),
  );
});

test('a trillion dollars last 495/7 games each', () => {
  const actual = sessionChances({ balance: 1e12, bet: 1 });
  expect(actual.chances).toEqual({ broke: 1, target: 0, floor: 0, maxGames: 0 });
  expect(actual.expectedGames / 1e12).toBeCloseTo(495 / 7, 10);
});

test.each([1, 1000, 20_000])('from a trillion, a target %d bets up keeps its digits', (up) => {
  const { chances } = sessionChances({ balance: 1e12 - up, bet: 1, stop: { target: 1e12 } });
  expect(chances.target / (244 / 251) ** up).toBeCloseTo(1, 10);
});

test('scaling all amounts scales only the balance', () => {
  const at = (unit) =>
    sessionChances({ balance: 100 * unit, bet: 37 * unit, stop: { target: 999 * unit } });
  expectClose(at(1e9), { ...at(1), expectedBalance: 1e9 * at(1).expectedBalance });
});

test.each([1e4, 1e15])(
  'a limit of %d games that hardly a session reaches changes nothing',
  (maxGames) => {
    const config = { balance: 1001, bet: 100, stop: { target: 2000 } };
    expectClose(
      sessionChances({ ...config, stop: { target: 2000, maxGames } }),
      sessionChances(config),
      // The true chance to last 10,000 games here is 3e-54.
      1e-50,
    );
  },
);

test('too much work is refused, with a pointer to batches', () => {
  expect(() => sessionChances({ balance: 1e12, bet: 1, stop: { maxGames: 1e6 } })).toThrow(
    crapsError('LIMIT_EXCEEDED', /maxGames of 1000000 .* at most 1000000000.*simcraps batch/),
  );
});

test('a bad config is refused', () => {
  expect(() => sessionChances({ balance: 10, bet: 11 })).toThrow(
    crapsError('INVALID_CONFIG', /bet/),
  );
});
