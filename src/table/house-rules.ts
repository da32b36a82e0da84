import type { BetRules } from './bets/rules.js';
import type { FamilySpot } from './bets/index.js';

/** The rules in force at a table, with every default filled in. */
export interface HouseRules extends BetRules {
  /** The most that one bet wins on one roll. Null, the default, sets no cap. */
  readonly maxPayout: number | null;
  /** The kinds of bet that this house does not book. */
  readonly notOffered: readonly FamilySpot['kind'][];
}

type Optional<Value> = Value extends readonly (infer Item)[]
  ? readonly Item[]
  : Value extends object
    ? { readonly [Key in keyof Value]?: Optional<Value[Key]> | undefined }
    : Value;

/** Any of the {@link HouseRules}, to any depth. One number may stand for all odds multiples. */
export type HouseRulesInput = {
  readonly [Rule in keyof HouseRules]?:
    Optional<HouseRules[Rule]> | (Rule extends 'odds' | 'layOdds' ? number : never) | undefined;
};
