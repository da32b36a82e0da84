import type { Dice } from '../../core/dice.js';
import { MAX_AMOUNT } from '../../core/money.js';
import { partsOf } from '../parts.js';
import { Seat, tableFor } from '../seat.js';
import type { StrategyResult } from '../session-types.js';
import { playSeat } from '../session.js';
import type { AnyStrategy } from '../strategy.js';
import type { Terms } from './terms.js';

export type Play = (
  strategy: AnyStrategy,
  dice: Dice,
) => StrategyResult & { readonly railNeeded?: number };

/** Plays as `playStrategy` does, on terms that have been checked. */
export function onRail(terms: Omit<Terms, 'unit'>): Play {
  const table = tableFor(terms);
  return (strategy, dice) => {
    const options = { ...terms, dice };
    return playSeat(new Seat(strategy, options, table), options);
  };
}

/** Also finds the least rail that makes every bet in full: how far the largest rail sinks. */
export function withRailNeeded(terms: Omit<Terms, 'unit'>): Play {
  const play = onRail(terms);
  const deep = { ...terms, rail: MAX_AMOUNT };
  const table = tableFor(deep);
  return (strategy, dice) => {
    const options = { ...deep, dice };
    const seat = new Seat(strategy, options, table);
    seat.lowestRail = deep.rail;
    const result = playSeat(seat, options);
    const railNeeded = deep.rail - seat.lowestRail;
    // Parts play alike on every rail that stays clear of ruin. A function may look at its rail.
    const isAlike = partsOf(strategy) && railNeeded + terms.rules.limits.min <= terms.rail;
    const actual = isAlike ? { ...result, rail: terms.rail + result.net } : play(strategy, dice);
    return { ...actual, railNeeded };
  };
}
