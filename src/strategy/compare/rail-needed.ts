import { MAX_AMOUNT } from '../../core/money.js';
import { Seat } from '../seat.js';
import type { StrategyOptions } from '../session-types.js';
import { playToStop } from '../session.js';
import type { AnyStrategy } from '../strategy.js';

/** The least rail on which a session makes every bet in full: how far the largest rail sinks. */
export function railNeeded(strategy: AnyStrategy, terms: Omit<StrategyOptions, 'onEvent'>): number {
  const options = { ...terms, rail: MAX_AMOUNT };
  const seat = new Seat(strategy, options);
  seat.lowestRail = MAX_AMOUNT;
  // Without a listener it never pauses.
  playToStop(seat, options).next();
  return MAX_AMOUNT - seat.lowestRail;
}
