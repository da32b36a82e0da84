import type { HouseRules } from '../table/house-rules.js';

type Check = (rules: HouseRules) => void;

const checks = new WeakMap<object, { readonly check: Check; passed?: HouseRules }>();

export function withHouseCheck<Whole extends object>(strategy: Whole, check: Check): Whole {
  checks.set(strategy, { check });
  return strategy;
}

/** Throws `INVALID_STRATEGY` if the strategy is a file that this house can never take as written. */
export function checkHouse(strategy: object, rules: HouseRules): void {
  const known = checks.get(strategy);
  if (!known || known.passed === rules) return;
  known.check(rules);
  known.passed = rules;
}
