import type { CrapsEvent } from '../../../core/events.js';
import type { Roll } from '../../../core/roll.js';
import type { Simulation } from '../../../core/simulation.js';
import {
  extendBalanceHistory,
  startBalanceHistory,
  type BalanceHistory,
} from './balance-history.js';

/** All that is on show between two throws. Back returns to an earlier one. */
export interface Snapshot {
  readonly simulation: Simulation;
  /** The faces on the felt; null before the first throw. */
  readonly roll: Roll | null;
  readonly history: BalanceHistory;
  /** Null where the dice are scripted, or were made elsewhere. */
  readonly seed: string | null;
}

export function lastRoll(events: readonly CrapsEvent[]): Roll | undefined {
  return events.findLast((event) => event.type === 'rolled')?.roll;
}

export function firstSnapshot(simulation: Simulation, seed: string | null): Snapshot {
  const roll = lastRoll(simulation.events) ?? null;
  return { simulation, roll, history: startBalanceHistory(simulation), seed };
}

export function nextSnapshot({ roll, history, seed }: Snapshot, simulation: Simulation): Snapshot {
  if (simulation.events[0]?.type === 'started') return firstSnapshot(simulation, seed);
  roll = lastRoll(simulation.events) ?? roll;
  return { simulation, roll, history: extendBalanceHistory(history, simulation), seed };
}
