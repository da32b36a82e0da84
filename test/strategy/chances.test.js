import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededDice } from '../../src/entries/index.js';
import {
  combine,
  comeBets,
  defineStrategy,
  keepBets,
  playStrategy,
} from '../../src/entries/strategy.js';
import { strategies, strategyChances, takeOdds } from '../../src/entries/strategy.js';
import { houseEdge } from '../../src/entries/table.js';
import { crapsError } from '../support/values.js';
import { EFFORT } from '../table/play.js';
import { definitionArbitrary } from './definitions.js';

const worthOf = (definition, rules) => strategyChances(defineStrategy(definition), { rules });

test('the pass line loses 1/28 of a unit a shooter', () => {
  const { netPerShooter, wageredPerShooter, edge } = strategyChances(strategies.pass.create(1));
  expect(netPerShooter).toBeCloseTo(-1 / 28, 13);
  expect(wageredPerShooter).toBeCloseTo(495 / 196, 13);
  expect(edge).toBeCloseTo(7 / 495, 13);
});

test.each([
  [{ field: 36 }, { kind: 'field' }, { field: { 12: 3 } }],
  [{ hardway: { 6: 1 } }, { kind: 'hardway', number: 6 }],
  [{ hop: { '4-3': 1 } }, { kind: 'hop', faces: [3, 4] }],
  [{ buy: { 4: 20 } }, { kind: 'buy', number: 4 }],
  [{ fire: 1 }, { kind: 'fire' }],
  [{ small: 1 }, { kind: 'small' }],
  [{ pass: 1 }, { kind: 'pass' }, { variant: 'crapless' }],
])('the edge of %j is that of its bet', (definition, spot, rules) => {
  expect(worthOf(definition, rules).edge).toBeCloseTo(houseEdge(spot, rules).value, 12);
});

test('a bet that is made once a shooter has the spread of that bet', () => {
  const { netPerShooter, sdPerShooter } = worthOf({ 'any 7': 1, 'max times a shooter': 1 });
  expect(netPerShooter).toBeCloseTo(-1 / 6, 13);
  expect(sdPerShooter).toBeCloseTo(Math.sqrt(125 / 36), 13);
});

test('bets in parts are worth what they are together, spread and all', () => {
  const bets = [{ pass: 10 }, { place: { 6: 12 } }, { hardway: { 6: 2 } }, { "don't come": 5 }];
  const together = worthOf(Object.assign({}, ...bets));
  for (const [figure, value] of Object.entries(worthOf({ parts: bets }))) {
    expect(value).toBeCloseTo(together[figure], 9);
  }
});

test('Molly from the combinators is worth what the built-in one is', () => {
  const own = combine(takeOdds(), keepBets([{ kind: 'pass', amount: 10 }]), comeBets(10, 2));
  const builtIn = strategyChances(strategies['three-point-molly'].create(10));
  expect(strategyChances(own).sdPerShooter).toBeCloseTo(builtIn.sdPerShooter, 9);
});

function expectSamplesToAgree(strategy, seed, hands) {
  const exact = strategyChances(strategy);
  const results = Array.from({ length: hands }, (_, hand) =>
    playStrategy(strategy, { rail: 1e9, dice: seededDice(seed, hand), stop: { maxShooters: 1 } }),
  );
  const expectMean = (valueOf, expected) => {
    const values = results.map(valueOf);
    const mean = values.reduce((sum, value) => sum + value) / hands;
    const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / hands;
    expect(Math.abs(mean - expected)).toBeLessThanOrEqual(4.5 * Math.sqrt(variance / hands) + 1e-9);
  };
  expectMean(({ net }) => net, exact.netPerShooter);
  expectMean(({ wagered }) => wagered, exact.wageredPerShooter);
  return () => expectMean(({ net }) => (net - exact.netPerShooter) ** 2, exact.sdPerShooter ** 2);
}

const withAnswers = Object.keys(strategies).filter((name) => strategies[name].definition);

test.each(withAnswers)('%s is worth what its sampled hands come to', (name) => {
  const expectSpreadToAgree = expectSamplesToAgree(strategies[name].create(10), name, 800 * EFFORT);
  expectSpreadToAgree();
});

test('so is any definition without a jackpot, which is too rare to sample', () => {
  // Come bets of several sizes on six numbers are too many positions.
  const plain = definitionArbitrary().filter((each) => !/small|come"/.test(JSON.stringify(each)));
  for (const definition of fc.sample(plain, 4 * EFFORT)) {
    expectSamplesToAgree(defineStrategy(definition), 'any', 800);
  }
});

test.each([
  [() => strategies.martingale.create(1), 'INVALID_STRATEGY', /its positions do not end/],
  [
    () => defineStrategy({ place: { 2: 5 } }),
    'INVALID_STRATEGY',
    /Place 2 is not a bet at this table/,
  ],
  [
    () => defineStrategy({ all: 1, fire: 1, come: 1 }),
    'LIMIT_EXCEEDED',
    /over the limit of 25,000 bets/,
  ],
])('what has no exact answer is refused with the reason (%#)', (create, code, message) => {
  expect(() => strategyChances(create())).toThrow(crapsError(code, message));
});
