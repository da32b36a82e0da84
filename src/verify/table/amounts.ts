// How much a case bets.
import Fraction from 'fraction.js';
import { definitionOf } from '../../table/bets/index.js';
import type { Limits } from '../../table/bets/rules.js';
import type { HouseRules } from '../../table/house-rules.js';
import type { Spot } from '../../table/spot.js';
import { stepOf } from '../../table/winnings.js';

/** Rounding can hide a wrong payout on a small bet: $12 at 6 to 5 wins $14, as it does at 7 to 6. */
export const LARGE = 600;
export const SMALL = 10;

/** The least amount that leaves nothing to round, in a win or in the vig. */
export function unitOf(spot: Spot, rules: HouseRules): number {
  const [share, per] = definitionOf(spot).vigBase?.(spot) ?? [0, 1];
  const vig = new Fraction(share * rules.vigPercent, per * 100);
  return new Fraction(stepOf(spot, rules)).lcm(vig.d).valueOf();
}

/** The multiple of `unit` that is next from `wanted`, as far as the limits allow, if any is. */
export function amountNear(wanted: number, unit: number, { min, max }: Limits): number | null {
  const units = Math.min(Math.ceil(Math.max(wanted, min) / unit), Math.floor(max / unit));
  return units * unit >= min ? units * unit : null;
}
