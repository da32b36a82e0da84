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
  /** A bet that the reader chose while the simulation could not take it. */
  readonly waitingBet: number | null;
}

export function lastRoll(events: readonly CrapsEvent[]): Roll | undefined {
  return events.findLast((event) => event.type === 'rolled')?.roll;
}

export function firstSnapshot(simulation: Simulation, seed: string | null): Snapshot {
  const roll = lastRoll(simulation.events) ?? null;
  return { simulation, roll, history: startBalanceHistory(simulation), seed, waitingBet: null };
}

export function nextSnapshot(before: Snapshot, simulation: Simulation): Snapshot {
  const news = simulation.events[0]?.type;
  if (news === 'started') return firstSnapshot(simulation, before.seed);
  return {
    simulation,
    roll: lastRoll(simulation.events) ?? before.roll,
    history: extendBalanceHistory(before.history, simulation),
    seed: before.seed,
    waitingBet: news === 'betChanged' ? null : before.waitingBet,
  };
}
