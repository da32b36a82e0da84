// How a bet can win, found by settling it, so that its pay table stands only in its definition.
import Fraction from 'fraction.js';
import { facesOf, ROLLS, sumOf, TOTALS, type Roll } from '../core/roll.js';
import { isDecided, PUSH, type Stake, type Trial } from './bets/definition.js';
import { definitionOf } from './bets/index.js';
import type { HouseRules } from './house-rules.js';
import { scale, type Ratio } from './payout.js';
import { waysToRoll } from './points.js';
import { spotName, toBet, type Spot } from './spot.js';

export function winningsOf(amount: number, ratio: Ratio, rules: HouseRules): number {
  if (isCapped(amount, ratio, rules)) return rules.maxPayout as number;
  return scale(amount, ratio[0], ratio[1]);
}

/** Whether the house's `maxPayout` cuts a win, which may be too large to work out without it. */
export function isCapped(amount: number, ratio: Ratio, { maxPayout }: HouseRules): boolean {
  return maxPayout !== null && (BigInt(amount) * BigInt(ratio[0])) / BigInt(ratio[1]) > maxPayout;
}

/** The least stake that every win pays in whole chips: 6 for a place bet on the 6. */
export function stepOf(spot: Spot, rules: HouseRules): number {
  return paysOf(spot, rules).step;
}

/** `hits` rule out the wins that a bet has passed, as five points of a fire bet do that of four. */
export function leastWinOf(spot: Spot, rules: HouseRules, hits?: Stake['hits']): Ratio {
  return (hits ? findWins(spot, rules, hits) : paysOf(spot, rules).wins)[0] ?? PUSH;
}

interface Pays {
  /** The least first. */
  readonly wins: readonly Ratio[];
  readonly step: number;
}

const knownPays = new WeakMap<HouseRules, Map<string, Pays>>();

export function paysOf(spot: Spot, rules: HouseRules): Pays {
  const name = spotName(spot);
  const known = knownPays.get(rules)?.get(name);
  if (known) return known;
  const wins = findWins(spot, rules);
  const stakes = wins.map(([win, stake]) => new Fraction(win, stake).d);
  const step = stakes.reduce((step, stake) => step.lcm(stake), new Fraction(1)).valueOf();
  knownPays.set(rules, (knownPays.get(rules) ?? new Map<string, Pays>()).set(name, { wins, step }));
  return { wins, step };
}

/** It pays the same whichever number it travels to or collects first, so one way forward will do. */
function findWins(spot: Spot, rules: HouseRules, hits?: Stake['hits']): Ratio[] {
  const definition = definitionOf(spot);
  const trials = trialsOf(spot, rules);
  const wins: Ratio[] = [];
  for (let bet: Stake | undefined = { ...toBet(spot, 1), hits }; bet;) {
    const standing: Stake = bet;
    const results = trials.map(([thrown]) => definition.settle(standing, thrown, rules));
    wins.push(...results.filter(isDecided).filter(([gain]) => gain > 0));
    bet = results.find((result): result is Stake => result !== null && !isDecided(result));
  }
  return wins.sort((a, b) => a[0] / a[1] - b[0] / b[1]);
}

/** The throws that matter to a bet, each with its weight. */
export function trialsOf(spot: Spot, rules: HouseRules): readonly Trial[] {
  const definition = definitionOf(spot);
  if (definition.trials) return definition.trials(rules);
  const trial = (roll: Roll, ways: number): Trial => [
    { roll, total: sumOf(roll), decision: 'noDecision' },
    new Fraction(ways),
  ];
  if (definition.readsFaces) return ROLLS.map((roll) => trial(roll, 1));
  return TOTALS.map((total) => trial(facesOf(total), waysToRoll(total)));
}
