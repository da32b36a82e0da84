// Each arbitrary maps independent choices to a valid value. With no `filter` and no `chain`,
// every choice can shrink alone.
import * as fc from 'fast-check';
import type { SimulationAction } from '../core/actions.js';
import type { Config } from '../core/config.js';
import { scriptedDice, seededDice, type Dice } from '../core/dice.js';
import { MAX_AMOUNT } from '../core/money.js';
import { refuseOptions } from '../core/options.js';
import { rollAt, sumOf, type Roll } from '../core/roll.js';
import type { Simulation } from '../core/simulation.js';
import { gameOf } from '../cases/games.js';
import { playScenario, type Scenario } from './scenario.js';
import { copySession, playToRuin, type RuinSession, type Stakes } from '../cases/session.js';

/** One of several arbitraries, by weight. It shrinks towards the first. */
export function weighted<Value>(
  ...choices: readonly (readonly [weight: number, arbitrary: fc.Arbitrary<Value>])[]
): fc.Arbitrary<Value> {
  const entries = choices.map(([weight, arbitrary]) => ({ weight, arbitrary }));
  return fc.oneof({ withCrossShrink: true }, ...entries);
}

/** An array of any length up to `maxLength`. By default fast-check stops near ten. */
export function upTo<Item>(maxLength: number, item: fc.Arbitrary<Item>): fc.Arbitrary<Item[]> {
  return fc.array(item, { maxLength, size: 'max' });
}

export const between = (min: number, max: number) => fc.integer({ min, max });

const sometimes = <Value>(arbitrary: fc.Arbitrary<Value>) =>
  weighted<Value | undefined>([3, fc.constant(undefined)], [1, arbitrary]);

/** Any of the 36 rolls. It shrinks towards 1-1. */
export function rollArbitrary(): fc.Arbitrary<Roll> {
  refuseOptions('rollArbitrary', arguments, 0);
  // A bias towards the ends of the range would make most games craps.
  return fc.noBias(fc.nat(35)).map(rollAt);
}

/** The rolls of one whole game, which is long far more often than with real dice. */
export function gameArbitrary(): fc.Arbitrary<readonly Roll[]> {
  refuseOptions('gameArbitrary', arguments, 0);
  return fc
    .record({
      first: rollArbitrary(),
      middle: weighted([5, upTo(3, rollArbitrary())], [1, upTo(40, rollArbitrary())]),
      makesPoint: fc.noBias(fc.boolean()),
      lastFaces: fc.nat(5),
    })
    .map(gameOf);
}

/** A balance of a few bets, and mostly a part of one more, so that a short bet is near. */
function stakesArbitrary(): fc.Arbitrary<Stakes> {
  const bet = weighted([6, between(1, 20)], [2, fc.constant(100)], [1, between(1, MAX_AMOUNT)]);
  const wholeBets = weighted([2, fc.constant(1)], [3, between(1, 3)], [1, between(1, 10)]);
  // With half a bet or more, one win brings the full bet back.
  const tenths = weighted([1, fc.constant(0)], [5, between(5, 9)], [1, between(1, 4)]);
  return fc.tuple(fc.noBias(bet), wholeBets, tenths).map(([bet, wholeBets, tenths]) => ({
    balance: Math.min(bet * wholeBets + Math.floor((bet * tenths) / 10), MAX_AMOUNT),
    bet,
  }));
}

/**
 * A valid config, with any name and any stop rules. The balance is under eleven bets, so that
 * `Simulation.run` soon ends.
 */
export function configArbitrary(): fc.Arbitrary<Config> {
  refuseOptions('configArbitrary', arguments, 0);
  const name = weighted([3, fc.string()], [1, fc.string({ unit: 'binary' })]);
  // In half bets, so that a balance may land on a limit or jump over it.
  const distance = sometimes(between(1, 8));
  return fc
    .tuple(name, stakesArbitrary(), sometimes(between(1, 30)), distance, distance)
    .map(([name, { balance, bet }, maxGames, up, down]) => {
      const amount = (halfBets: number) => Math.ceil((halfBets * bet) / 2);
      const stop = {
        ...(maxGames && { maxGames }),
        ...(up && balance + amount(up) <= MAX_AMOUNT && { target: balance + amount(up) }),
        ...(down && { floor: Math.max(balance - amount(down), 0) }),
      };
      return { name, balance, bet, stop };
    });
}

/** Seeded dice, or a script of faces and bare totals that may run out. */
export function diceArbitrary(): fc.Arbitrary<Dice> {
  refuseOptions('diceArbitrary', arguments, 0);
  const seeded = fc.tuple(fc.nat(), fc.nat(3)).map(([seed, stream]) => seededDice(seed, stream));
  return weighted([3, seeded], [1, upTo(30, rollInputArbitrary()).map(scriptedDice)]);
}

function rollInputArbitrary(): fc.Arbitrary<Roll | number> {
  return weighted<Roll | number>([3, rollArbitrary()], [1, rollArbitrary().map(sumOf)]);
}

/** A well-formed action of any type. A simulation may reject it, but never throws at it. */
export function actionArbitrary(): fc.Arbitrary<SimulationAction> {
  refuseOptions('actionArbitrary', arguments, 0);
  const bet = weighted(
    [4, between(1, 20)],
    [1, between(1, MAX_AMOUNT)],
    [1, fc.constantFrom(0, -1, 1.5, NaN, Infinity)],
  );
  return weighted<SimulationAction>(
    [8, fc.constant({ type: 'roll' })],
    [8, rollInputArbitrary().map((roll) => ({ type: 'roll', roll }))],
    [12, fc.constant({ type: 'playGame' })],
    [4, bet.map((bet) => ({ type: 'setBet', bet }))],
    [1, fc.constant({ type: 'stop' })],
    [2, fc.constant({ type: 'restart' })],
    [1, configArbitrary().map((config) => ({ type: 'restart', config }))],
  );
}

/** A config, mostly with dice, and actions for it. {@link playScenario} plays it. */
export function scenarioArbitrary(): fc.Arbitrary<Scenario> {
  refuseOptions('scenarioArbitrary', arguments, 0);
  const dice = weighted<Dice | null>([1, fc.constant(null)], [9, diceArbitrary()]);
  const step = weighted<readonly SimulationAction[]>(
    [3, actionArbitrary().map((action) => [action])],
    [1, gameArbitrary().map((rolls) => rolls.map((roll) => ({ type: 'roll', roll })))],
  );
  return fc.tuple(configArbitrary(), dice, upTo(40, step)).map(([config, dice, steps]) => ({
    options: { ...config, dice },
    actions: steps.flat(),
  }));
}

/** A state that play can reach: new, between games, with a point on, or finished. */
export function simulationArbitrary(): fc.Arbitrary<Simulation> {
  refuseOptions('simulationArbitrary', arguments, 0);
  return fc.tuple(scenarioArbitrary(), fc.noBias(fc.nat(999))).map(([scenario, moment]) => {
    // Most scenarios end with a finished session that rejects one action after another.
    const states = playScenario(scenario).states.filter(
      (state, index, all) => state.finishReason === null || all[index - 1]?.finishReason === null,
    );
    return states[Math.floor((moment / 1000) * states.length)] as Simulation;
  });
}

/** Money, a bet and the rolls that lose it all: the input of somebody's own simulation. */
export function ruinSessionArbitrary(): fc.Arbitrary<RuinSession> {
  refuseOptions('ruinSessionArbitrary', arguments, 0);
  return fc
    .tuple(stakesArbitrary(), fc.noBias(upTo(30, gameArbitrary())))
    .map(([stakes, games]) => copySession(playToRuin(stakes, games)));
}
