import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playSessions } from '../../src/entries/analysis.js';
import { seededDice, Simulation } from '../../src/entries/index.js';
import { crapsError, deepFreeze } from '../support/values.js';
import { configs } from './arbitraries.js';

function expectAsReducer(config, seed, firstSession, sessions) {
  const expected = Array.from({ length: sessions }, (_, index) => {
    const session = firstSession + index;
    const end = Simulation.run(Simulation.create({ ...config, dice: seededDice(seed, session) }));
    return { session, reason: end.finishReason, balance: end.balance, metrics: end.metrics };
  });
  expect([...playSessions({ ...config, seed, firstSession, sessions })]).toEqual(expected);
}

test.each([
  ['small amounts', fc.integer({ min: 1, max: 100 })],
  ['amounts around 2³¹', fc.integer({ min: 2 ** 27, max: 2 ** 31 })],
  ['amounts up to a trillion', fc.integer({ min: 1e10, max: 3e10 })],
])('every session equals the reducer’s, with %s', (_, bet) => {
  const any = configs({ bet, bets: 16, maxGames: 200 });
  const seeds = fc.oneof(fc.string(), fc.integer());
  const firsts = fc.oneof(fc.nat(), fc.integer({ min: 2 ** 32 - 2, max: 2 ** 53 - 4 }));
  fc.assert(
    fc.property(any, seeds, firsts, (config, seed, first) =>
      expectAsReducer(config, seed, first, 3),
    ),
    { numRuns: 120 },
  );
});

test('every session equals the reducer’s, whichever game is its last', () => {
  for (let maxGames = 1; maxGames <= 95; maxGames++) {
    expectAsReducer({ balance: 500, bet: 1, stop: { maxGames } }, 'last', 5 * maxGames, 5);
  }
});

const options = deepFreeze({
  balance: 300,
  bet: 100,
  stop: { target: 600 },
  seed: 42,
  sessions: 5,
});

test('sessions count from 0, can be gone through twice, and take 42 for "42"', () => {
  const results = playSessions(options);
  expect([...results].map(({ session }) => session)).toEqual([0, 1, 2, 3, 4]);
  expect([...results]).toEqual([...playSessions({ ...options, seed: '42' })]);
});

test('a session is played only when it is asked for', () => {
  const [first] = playSessions({ ...options, sessions: Number.MAX_SAFE_INTEGER });
  expect(first.session).toBe(0);
});

test.each([
  [{ seed: undefined }, 'INVALID_SEED', /^seed must/],
  [{ sessions: undefined }, 'INVALID_ARGUMENT', /^options.sessions .* missing/],
  [{ sessions: 1.5 }, 'INVALID_ARGUMENT', /^options.sessions .* not 1.5/],
  [{ firstSession: -1 }, 'INVALID_ARGUMENT', /^options.firstSession/],
  [{ firstSession: 2 ** 53 - 2 }, 'INVALID_ARGUMENT', /^options.sessions must be at most 2,/],
  [{ bet: 301 }, 'INVALID_CONFIG', /^config.bet/],
  [{ target: 600 }, 'INVALID_CONFIG', /not "target"/],
])('%o is refused at the call', (change, code, message) => {
  expect(() => playSessions({ ...options, ...change })).toThrow(crapsError(code, message));
});
