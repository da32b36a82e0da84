import type { Roll } from '../core/roll.js';
import type { BetAction } from '../table/actions.js';
import type { TableEvent, TableEventOf } from '../table/events.js';
import type { TablePoint } from '../table/points.js';
import type { LayoutBet } from '../table/spot.js';
import { Seat } from './seat.js';
import type { StrategyOptions, StrategyResult } from './session-types.js';
import { checkSession, playSession } from './session.js';
import type { AnyStrategy } from './strategy.js';

/** One roll of a strategy's session. The point, the bets and the rail are as the roll left them. */
export interface TracedRoll {
  readonly roll: Roll;
  readonly point: TablePoint | null;
  /** What the strategy asked for before the roll. */
  readonly actions: readonly BetAction[];
  /** Those of the actions, and then those of the roll. */
  readonly events: readonly TableEvent[];
  readonly bets: readonly LayoutBet[];
  readonly rail: number;
}

/**
 * The session that `playStrategy` would play, lazily and roll by roll, those that play out the
 * open bets included. The generator returns the session's result.
 * @throws `CrapsError` as `playStrategy` does.
 */
export function traceStrategy(
  strategy: AnyStrategy,
  options: StrategyOptions,
): Generator<TracedRoll, StrategyResult, undefined> {
  checkSession(strategy, options);
  return trace(strategy, options);
}

function* trace(strategy: AnyStrategy, options: StrategyOptions) {
  const heard: TableEvent[] = [];
  const onEvent = (event: TableEvent) => {
    if (event.type !== 'started' && event.type !== 'joined') heard.push(event);
    options.onEvent?.(event);
  };
  const listening = { ...options, onEvent };
  const seat = new Seat(strategy, listening);
  const session = playSession(seat, listening);
  for (;;) {
    const step = session.next();
    if (step.done) return step.value;
    const events = heard.splice(0);
    const { roll } = events.find(({ type }) => type === 'rolled') as TableEventOf<'rolled'>;
    const { bets, rail } = seat.player;
    yield { roll, point: seat.table.point, actions: step.value, events, bets, rail };
  }
}
