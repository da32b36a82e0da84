import { describe, expect, test } from 'vitest';
import { playGame, rollDice, seededDice } from '../../src/entries/index.js';
import { chiSquare, chiSquareTail } from '../../src/stats/chi-square.js';
import seeds from '../fixtures/stored/v1/seeds.json';
import { firstRolls } from '../support/simulations.js';

const indexOf = ([first, second]) => 6 * first + second - 7;
const firstIndex = (dice) => indexOf(rollDice(dice).roll);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

function expectUniform(values, kinds) {
  const counts = Array(kinds).fill(0);
  for (const value of values) counts[value]++;
  const statistic = chiSquare(counts, Array(kinds).fill(1 / kinds));
  const tail = chiSquareTail(statistic, kinds - 1);
  expect(tail).toBeGreaterThan(0.001);
  // Too even a spread is no more random than too uneven a one.
  expect(tail).toBeLessThan(0.999);
}

function expectUniformAndUnlinked(indexes) {
  expectUniform(indexes, 36);
  expectUniform(
    times(indexes.length / 2, (at) => 36 * indexes[2 * at] + indexes[2 * at + 1]),
    36 * 36,
  );
}

function expectTrueWinRate(wins) {
  const chance = 244 / 495;
  const spread = Math.sqrt((chance * (1 - chance)) / wins.length);
  expect(Math.abs(wins.filter(Boolean).length / wins.length - chance)).toBeLessThan(3.3 * spread);
}

describe('seeded dice', () => {
  test('are fair along one seed', () => {
    expectUniformAndUnlinked(firstRolls(seededDice(1), 72_000).map(indexOf));
  });

  test('are fair across neighbouring seeds', () => {
    expectUniformAndUnlinked(times(36_000, (seed) => firstIndex(seededDice(seed))));
  });

  test('are fair across neighbouring streams', () => {
    expectUniformAndUnlinked(times(36_000, (stream) => firstIndex(seededDice(0, stream))));
  });

  test('win 244 games in 495 along one seed', () => {
    let played = { dice: seededDice('wins') };
    expectTrueWinRate(times(200_000, () => (played = playGame(played.dice)).game.won));
  });

  test('win 244 first games in 495 across seeds', () => {
    expectTrueWinRate(times(36_000, (seed) => playGame(seededDice(seed)).game.won));
  });

  test.each(seeds)('give the rolls that they always gave, far into seed $seed', (pinned) => {
    const rolls = firstRolls(seededDice(pinned.seed, pinned.stream), 100_006).slice(100_000);
    expect(rolls.map((roll) => roll.join('-')).join(' ')).toBe(pinned.after100000);
  });
});
