import { CrapsError } from '../../core/errors.js';
import type { HouseRules } from '../../table/house-rules.js';
import { formatMeanResult } from '../../text/figures.js';
import { strategyChances, type StrategyChances } from '../chances.js';
import { checkHouse } from '../house-check.js';
import type { AnyStrategy } from '../strategy.js';

/** What a strategy is worth a shooter in the long run, or why that cannot be computed. One of the two is null. */
export interface ExactWorth {
  /** What `strategyChances` gives under the rules in force. */
  readonly exact: StrategyChances | null;
  /** Why there is no exact answer. */
  readonly whyNotExact: string | null;
}

export function exactWorth(strategy: AnyStrategy, rules: HouseRules): ExactWorth {
  // A file that the house refuses cannot be played either.
  checkHouse(strategy, rules);
  try {
    return { exact: strategyChances(strategy, { rules }), whyNotExact: null };
  } catch (error) {
    if (!(error instanceof CrapsError)) throw error;
    const whyNotExact = error.message.replace(/^it has no exact answer(: |, as )/, '');
    return { exact: null, whyNotExact };
  }
}

/** The first shooter's mean result as it is printed, or null where that is the long run's. */
export function firstShooterWorth({ netPerShooter, firstShooter }: StrategyChances): string | null {
  const first = formatMeanResult(firstShooter.netPerShooter);
  return first === formatMeanResult(netPerShooter) ? null : first;
}
