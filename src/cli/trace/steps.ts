import type { StrategyOptions, StrategyResult } from '../../strategy/session-types.js';
import type { AnyStrategy } from '../../strategy/strategy.js';
import { traceStrategy, type TracedRoll } from '../../strategy/trace.js';
import type { TableEvent } from '../../table/events.js';

/** A roll, numbered from 1. `afterStop` marks those that only play out the open bets. */
export type RollStep = { readonly number: number; readonly afterStop: boolean } & TracedRoll;

export interface LastStep {
  /** Those since the last roll, such as bets that were taken down. */
  readonly events: readonly TableEvent[];
  readonly result: StrategyResult;
}

/** A session as `trace` prints it: each roll, and then the result. */
export function* stepsOf(
  strategy: AnyStrategy,
  options: StrategyOptions,
): Generator<RollStep | LastStep> {
  let turns = 0;
  const counted: AnyStrategy = (...turn) => {
    turns++;
    return strategy(...turn);
  };
  let events: TableEvent[] = [];
  const onEvent = (event: TableEvent) => {
    if (event.type !== 'started' && event.type !== 'joined') events.push(event);
  };
  const rolls = traceStrategy(counted, { ...options, onEvent });
  for (let number = 1; ; number++) {
    const { done, value } = rolls.next();
    if (done) {
      yield { events, result: value };
      return;
    }
    events = [];
    // The strategy has a turn before each roll, up to the stop.
    yield { number, afterStop: number > turns, ...value };
  }
}
