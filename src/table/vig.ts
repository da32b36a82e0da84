import Fraction from 'fraction.js';
import { addMoney } from '../core/money.js';
import { definitionOf } from './bets/index.js';
import type { HouseRules } from './house-rules.js';
import { scale } from './payout.js';
import type { Bet, Spot } from './spot.js';
import type { TableState } from './state.js';

/** The hundredths of a chip that are added before the fraction is dropped. */
const ROUNDING = { down: 0, nearest: 50, up: 99 };

/** The vig on each chip of a stake, before rounding. */
export function vigRate(spot: Spot, { vigPercent }: HouseRules): Fraction {
  const [share, per] = definitionOf(spot).vigBase?.(spot) ?? [0, 1];
  return new Fraction(share * vigPercent, per * 100);
}

/** The vig on all that a player has on a spot, in whole chips. */
export function vigOn(spot: Spot, total: number, rules: HouseRules): number {
  const base = definitionOf(spot).vigBase?.(spot);
  if (!base) return 0;
  const hundredths = scale(total, base[0], base[1]) * rules.vigPercent;
  return scale(hundredths + ROUNDING[rules.vigRounding], 1, 100);
}

/**
 * The vig that changes hands when a spot's total goes from `low` to `high`, or back. It depends on
 * the totals alone, so no order of bets and take-downs can lower it.
 */
export function upFrontVig(spot: Spot, low: number, high: number, rules: HouseRules): number {
  if (rules.vigOnWin || !definitionOf(spot).vigBase) return 0;
  return vigOn(spot, high, rules) - vigOn(spot, low, rules);
}

/** The most, up to `high`, that the rail covers with its vig. The cost rises with the amount. */
export function mostWithVig(
  spot: Spot,
  held: number,
  high: number,
  rail: number,
  rules: HouseRules,
) {
  high = Math.min(high, rail);
  // A bet without vig costs its amount, and needs no search.
  let low = definitionOf(spot).vigBase ? 0 : Math.max(high, 0);
  while (low < high) {
    const amount = Math.ceil((low + high) / 2);
    if (amount + upFrontVig(spot, held, held + amount, rules) <= rail) low = amount;
    else high = amount - 1;
  }
  return low;
}

/** What a player paid for a bet. */
export function costOf(bet: Bet, rules: HouseRules): number {
  return bet.amount + upFrontVig(bet, 0, bet.amount, rules);
}

export function costOfAll(bets: readonly Bet[], rules: HouseRules): number {
  return bets.reduce((sum, bet) => addMoney(sum, costOf(bet, rules)), 0);
}

/** The cost of the bets that a table's last roll won, lost or pushed. */
export function wageredIn({ events, rules }: TableState): number {
  let sum = 0;
  for (const event of events) {
    const { type } = event;
    const isDecided = type === 'betWon' || type === 'betLost' || type === 'betPushed';
    if (isDecided) sum += costOf(event.bet, rules);
  }
  return sum;
}
