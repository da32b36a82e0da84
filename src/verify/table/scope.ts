// Which bets an engine is tried on.
import * as z from 'zod/mini';
import { invalid } from '../../core/errors.js';
import { arrayOf, booleanSchema, oneOf } from '../../core/schema.js';
import { KINDS } from '../../table/bets/index.js';
import type { HouseRules, HouseRulesInput } from '../../table/house-rules.js';
import { offeredSpots, type BetKind, type Spot } from '../../table/spot.js';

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
