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
import { Seat } from '../../src/strategy/seat.js';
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
  const { firstShooter, ...longRun } = worthOf({ parts: bets });
  expect(firstShooter).toEqual(longRun);
  for (const [figure, value] of Object.entries(longRun)) {
    expect(value).toBeCloseTo(together[figure], 9);
  }
});

const MARTINGALE = { 'on loss': 'next', 'on win': 'start again', 'after the last': 'start again' };
const WAITING = { 'on seven-out': 'next', stages: ['nothing', 'nothing', 'nothing', { pass: 28 }] };

test('a progression costs what its mean stake does, and more than its first hand', () => {
  const { netPerShooter, edge, firstShooter } = strategyChances(strategies.dalembert.create(10));
  expect(netPerShooter).toBeCloseTo(-2.0475, 4);
  expect(edge).toBeCloseTo(7 / 495, 13);
  expect(firstShooter.netPerShooter).toBeCloseTo(-0.4, 2);
  expect(worthOf({ pass: [10, 20, 40, 80], ...MARTINGALE }).netPerShooter).toBeCloseTo(-0.7702, 4);
});

test('a ladder of 200 steps, which takes thousands of hands to settle, is exact too', () => {
  const pass = Array.from({ length: 200 }, (_, step) => step + 1);
  const weights = pass.map((stake) => (251 / 244) ** stake);
  const total = (values) => values.reduce((a, b) => a + b);
  const meanStake = total(weights.map((weight, at) => weight * pass[at])) / total(weights);
  const { netPerShooter } = worthOf({ pass, 'on loss': 'next', 'on win': 'back' });
  expect(netPerShooter).toBeCloseTo(-meanStake / 28, 10);
});

test('stages that are left for good count only for the first shooter', () => {
  const late = worthOf(WAITING);
  expect(late.netPerShooter).toBeCloseTo(-1, 12);
  expect(late.firstShooter).toMatchObject({ wageredPerShooter: 0, edge: 0 });
  const early = worthOf({
    'on seven-out': 'next',
    'on win': 'stay',
    stages: [{ pass: 28 }, { pass: 0 }],
  });
  expect(early).toMatchObject({ netPerShooter: 0, wageredPerShooter: 0, edge: 0 });
  expect(early.firstShooter.netPerShooter).toBeCloseTo(-1, 12);
});

const inTurn = (...stages) => ({
  stages,
  'on win': 'stay',
  'on seven-out': 'next',
  'after the last': 'start again',
});

test('a cycle of shooters is averaged, and two cycles keep in step', () => {
  expect(worthOf(inTurn('nothing', 'nothing', { pass: 84 })).netPerShooter).toBeCloseTo(-1, 12);
  const [pass, dont] = [{ pass: 10 }, { "don't pass": 10 }];
  const apart = worthOf({ parts: [inTurn(pass, 'nothing'), inTurn(dont, 'nothing')] });
  const together = worthOf(inTurn({ ...pass, ...dont }, 'nothing'));
  expect(apart.sdPerShooter).toBeCloseTo(together.sdPerShooter, 9);
});

test('where the first game settles the stake for good, each stake counts by its chance', () => {
  const forGood = (pass) => ({ pass, 'on win': 'stay', 'on seven-out': 'stay' });
  const first = { pass: 1, 'on win': 'stage 2', 'on loss': 'stage 3' };
  const { netPerShooter } = worthOf({ stages: [first, forGood(28), forGood(280)] });
  expect(netPerShooter).toBeCloseTo(-(244 + 2510) / 495, 12);
});

test.each([
  ['a bet that stands over a seven-out', { when: 'point on', 'any 7': 5, lay: { 4: 40 } }],
  ['fibonacci', strategies.fibonacci.definition],
  [
    'ladders side by side',
    { pass: [10, 20, 40], "don't pass": [10, 30], field: [5, 10, 20], ...MARTINGALE },
  ],
  ['a ladder beside flat bets', { parts: [{ pass: [10, 20, 40], ...MARTINGALE }, { come: 10 }] }],
])('the long run of %s is what the hands of one long session come to', (seed, definition) => {
  const strategy = defineStrategy(definition);
  const [hands, batches] = [[0], 30];
  const stop = { maxShooters: 6000 * EFFORT };
  let worth = 1e9;
  const seat = new Seat(strategy, { rail: worth, dice: seededDice(seed) });
  while (hands.length <= stop.maxShooters) {
    seat.takeTurn();
    seat.roll();
    if (seat.table.shooter === hands.length) continue;
    hands.push(seat.worthWith(seat.player.bets) - worth);
    worth += hands.at(-1);
  }
  const mean = (values) => values.reduce((a, b) => a + b) / values.length;
  // One hand depends on the last, so the error is that of the means of long batches.
  function expectMean(values, expected) {
    const size = stop.maxShooters / batches;
    const means = Array.from({ length: batches }, (_, at) =>
      mean(values.slice(1 + at * size, 1 + (at + 1) * size)),
    );
    const error = Math.sqrt(mean(means.map((each) => (each - mean(means)) ** 2)) / batches);
    expect(Math.abs(mean(means) - expected)).toBeLessThan(4.5 * error);
  }
  const { netPerShooter, sdPerShooter } = strategyChances(strategy);
  expectMean(hands, netPerShooter);
  expectMean(
    hands.map((net) => (net - netPerShooter) ** 2),
    sdPerShooter ** 2,
  );
});

test('Molly from the combinators is worth what the built-in one is', () => {
  const own = combine(takeOdds(), keepBets([{ kind: 'pass', amount: 10 }]), comeBets(10, 2));
  const builtIn = strategyChances(strategies['three-point-molly'].create(10));
  expect(strategyChances(own).sdPerShooter).toBeCloseTo(builtIn.sdPerShooter, 9);
});

function expectSamplesToAgree(strategy, seed, hands) {
  const exact = strategyChances(strategy).firstShooter;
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

const withAnswers = Object.keys(strategies).filter(
  (name) => strategies[name].definition && !['martingale', 'oscars-grind'].includes(name),
);

test.each(withAnswers)('%s is worth what its sampled hands come to', (name) => {
  const expectSpreadToAgree = expectSamplesToAgree(strategies[name].create(10), name, 800 * EFFORT);
  expectSpreadToAgree();
});

test('so is any definition without a jackpot, which is too rare to sample', () => {
  // Come bets of several sizes, tallies and presses side by side may be too many positions.
  const plain = definitionArbitrary().filter(
    (each) => !/small|come"|ahead|behind|press|double|parlay/.test(JSON.stringify(each)),
  );
  for (const definition of fc.sample(plain, 4 * EFFORT)) {
    expectSamplesToAgree(defineStrategy(definition), 'any', 800);
  }
});

test.each([
  [() => strategies.press.create(1), 'INVALID_STRATEGY', /its positions do not end/],
  [() => strategies.martingale.create(1), 'LIMIT_EXCEEDED', /rise without end/],
  [() => strategies['oscars-grind'].create(1), 'LIMIT_EXCEEDED', /fall behind without end/],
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

test('horn high loses its edge on every roll of a hand', () => {
  const { netPerShooter } = worthOf({ 'horn high': { 12: 5 } });
  expect(netPerShooter).toBeCloseTo(-5 * (23 / 180) * (1671 / 196), 9);
});
