import { expect, test } from 'vitest';
import { seededDice } from '../../../src/entries/index.js';
import { compareStrategies, playStrategy, strategies } from '../../../src/entries/strategy.js';
import { strategyChances } from '../../../src/entries/strategy.js';
import { Sample } from '../../../src/stats/sample.js';
import { NotableSessions } from '../../../src/strategy/compare/notable-sessions.js';
import { crapsError } from '../../support/values.js';

const { pass, field } = strategies;
const options = { rail: 100, seed: 7, sessions: 41, firstSession: 5 };

test('the worst, median and best sessions can be played again by their numbers', () => {
  const comparison = compareStrategies({ pass, field: field.create(10) }, options);
  expect(JSON.parse(JSON.stringify(comparison))).toEqual(comparison);
  expect(comparison.strategies.map(({ name }) => name)).toEqual(['pass', 'field']);
  for (const { name, sessions, histogram } of comparison.strategies) {
    const strategy = strategies[name].create(comparison.unit);
    const railIn = (session) =>
      playStrategy(strategy, { ...comparison.terms, dice: seededDice(7, session) }).rail;
    const rails = Array.from({ length: 41 }, (_, at) => railIn(5 + at)).sort((a, b) => a - b);
    const { worst, median, best } = sessions;
    expect([worst, median, best].map(railIn)).toEqual([rails[0], rails[20], rails[40]]);
    expect(histogram.buckets.flatMap(({ from, count }) => Array(count).fill(from))).toEqual(rails);
  }
});

test('the exact worth is that under the rules in force, beside the sampled result a shooter', () => {
  const rules = { field: { 12: 3 } };
  const terms = { ...options, rail: 10_000, rules, stop: { maxShooters: 2 } };
  const [exact, own] = compareStrategies({ field, own: () => [] }, terms).strategies;
  expect(exact).toMatchObject({
    exact: { ...strategyChances(field.create(10), { rules }), edge: expect.closeTo(1 / 36, 9) },
    whyNotExact: null,
    perShooter: { value: expect.closeTo(exact.result.mean.value / 2, 9) },
  });
  expect(own).toMatchObject({
    exact: null,
    whyNotExact: expect.stringMatching(/^it is a function/),
  });
});

test('among very many results, the ends stay exact and the median close, in bounded memory', () => {
  const rails = new Sample();
  const notable = new NotableSessions(rails);
  const railIn = (session) => 100_000 + ((session * 7919 + 13) % 30_011);
  for (let session = 0; session < 30_011; session++) {
    rails.add(railIn(session));
    notable.add(session, railIn(session));
  }
  expect([100_000, 130_010].map((rail) => railIn(notable.nearest(rail)))).toEqual([
    100_000, 130_010,
  ]);
  expect(Math.abs(railIn(notable.nearest(115_005)) - 115_005)).toBeLessThan(10);
  expect(notable.sessionWith.size).toBeLessThanOrEqual(8192);
});

test('progress is the comparison of the first sessions, and ends with the whole', () => {
  const progress = [];
  const long = { rail: 10_000, seed: 7, sessions: 30, stop: { maxRolls: 5000 } };
  const whole = compareStrategies(
    { pass },
    { ...long, onProgress: (soFar) => progress.push(soFar) },
  );
  expect(progress).toEqual([compareStrategies({ pass }, { ...long, sessions: 20 }), whole]);
});

test('the parts of a list of rolls follow each other, and a long one is played to its end', () => {
  const play = (rolls, sessions) =>
    compareStrategies({ pass }, { rail: 1000, rolls, sessions }).strategies[0];
  expect(play([7, 7, 2, 2, 2], 2)).toMatchObject({
    result: { min: -30, max: 20 },
    sessions: { best: 0, worst: 1 },
  });
  expect(play([4, ...Array(100_000).fill(5)], 1).meanRolls).toBe(100_001);
});

test('a Map keeps the order of names that are numbers', () => {
  const named = new Map([
    ['66', pass],
    ['44', field],
  ]);
  const scores = compareStrategies(named, { ...options, sessions: 1 }).strategies;
  expect(scores.map(({ name }) => name)).toEqual(['66', '44']);
});

const throwing = () => {
  throw new Error('no');
};

test.each([
  [{}, {}, 'INVALID_STRATEGY', /^strategies must be one or more by name/],
  [[pass], {}, 'INVALID_STRATEGY', /^strategies must be one or more by name/],
  [{ mine: 'pass' }, {}, 'INVALID_STRATEGY', /^strategies.mine must be a function/],
  [{ pass, throwing }, {}, 'INVALID_STRATEGY', /^throwing: in session 5, the strategy threw: no$/],
  [{ pass }, { sessions: 0 }, 'INVALID_CONFIG', /^options.sessions must be a whole number from 1/],
  [{ pass }, { session: 1 }, 'INVALID_CONFIG', /^options may hold only/],
  [{ pass }, { unit: 101 }, 'INVALID_CONFIG', /^options.unit must be at most the rail/],
  [{ pass }, { stop: { target: 5 } }, 'INVALID_CONFIG', /^options.stop may hold only/],
  [{ pass }, { seed: undefined }, 'INVALID_SEED', /^seed must be/],
  [{ pass }, { rolls: [7] }, 'INVALID_CONFIG', /^options.rolls cannot go with a seed/],
])('%o with %o is refused', (named, change, code, message) => {
  expect(() => compareStrategies(named, { ...options, ...change })).toThrow(
    crapsError(code, message),
  );
});

test.each([
  [[7], 'INVALID_CONFIG', /^options.sessions must be at most the number of rolls, 1/],
  [[7, 13], 'INVALID_ROLL', /^rolls\[1\]/],
])('the rolls %j are refused for two sessions', (rolls, code, message) => {
  const compare = () => compareStrategies({ pass }, { rail: 100, rolls, sessions: 2 });
  expect(compare).toThrow(crapsError(code, message));
});
