// Which bets an engine is tried on, and for how much.
import Fraction from 'fraction.js';
import * as z from 'zod/mini';
import { invalid } from '../../core/errors.js';
import { arrayOf, booleanSchema, oneOf } from '../../core/schema.js';
import { KINDS } from '../../table/bets/index.js';
import type { Limits } from '../../table/bets/rules.js';
import type { HouseRules, HouseRulesInput } from '../../table/house-rules.js';
import { offeredSpots, type BetKind, type Spot } from '../../table/spot.js';
import { vigRate } from '../../table/vig.js';
import { stepOf } from '../../table/winnings.js';

export interface ScopeOptions {
  /** The kinds of bet to make, by default all. Odds are made behind the other kinds in the list. */
  readonly kinds?: readonly BetKind[] | undefined;
  /** The rules of the house, where they are not the standard ones. */
  readonly rules?: HouseRulesInput | undefined;
}

export interface Scope {
  readonly kinds: readonly BetKind[];
  readonly rules: HouseRules;
  readonly oddAmounts: boolean;
}

export const kindsSchema = z._default(arrayOf(oneOf(KINDS)), [...KINDS]);

export const scopeFields = {
  kinds: kindsSchema,
  rules: z.optional(z.unknown()),
  oddAmounts: z._default(booleanSchema, false),
};

export function spotsIn({ kinds, rules }: Pick<Scope, 'kinds' | 'rules'>): Spot[] {
  return offeredSpots(rules).filter(
    ({ kind, on }) => kinds.includes(kind) && kinds.includes(on ?? kind),
  );
}

export function nothingToBet(kinds: readonly BetKind[]): Error {
  const allowed = 'bets that the house takes, and odds need a flat bet to stand behind';
  return invalid('INVALID_ARGUMENT', 'options.kinds', allowed, kinds);
}

/** Rounding can hide a wrong payout on a small bet: $12 at 6 to 5 wins $14, as it does at 7 to 6. */
export const LARGE = 600;
export const SMALL = 10;

/** The least amount that leaves nothing to round, in a win or in the vig. */
export function unitOf(spot: Spot, rules: HouseRules): number {
  return new Fraction(stepOf(spot, rules)).lcm(vigRate(spot, rules).d).valueOf();
}

/** The multiple of `unit` that is next from `wanted`, as far as the limits allow, if any is. */
export function amountNear(wanted: number, unit: number, { min, max }: Limits): number | null {
  const units = Math.min(Math.ceil(Math.max(wanted, min) / unit), Math.floor(max / unit));
  return units * unit >= min ? units * unit : null;
}
