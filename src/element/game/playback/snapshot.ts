import type { CrapsEvent } from '../../../core/events.js';
import type { Roll } from '../../../core/roll.js';
import type { Simulation } from '../../../core/simulation.js';

export const MAX_SAMPLES = 200;

/** All that is on show between two throws. Back returns to an earlier one. */
export interface Snapshot {
  readonly simulation: Simulation;
  /** The faces on the felt; null before the first throw. */
  readonly roll: Roll | null;
  /** For the chart: the balance after `from` games, and after every `step` games from there. */
  readonly history: { readonly from: number; readonly step: number; readonly balances: number[] };
  /** Null where the dice are scripted, or were made elsewhere. */
  readonly seed: string | null;
  /** A bet that the reader chose, until the simulation has taken all of it. */
  readonly waitingBet: number | null;
}

export function lastRoll(events: readonly CrapsEvent[]): Roll | null {
  return events.findLast((event) => event.type === 'rolled')?.roll ?? null;
}

export function firstSnapshot(simulation: Simulation, seed: string | null = null): Snapshot {
  const history = { from: simulation.metrics.gamesPlayed, step: 1, balances: [simulation.balance] };
  return { simulation, roll: lastRoll(simulation.events), history, seed, waitingBet: null };
}

/** The snapshot at a later state, which must not be past the next sample. */
export function nextSnapshot(before: Snapshot, simulation: Simulation): Snapshot {
  const news = simulation.events[0]?.type;
  if (news === 'started') return firstSnapshot(simulation, before.seed);
  const roll = lastRoll(simulation.events) ?? before.roll;
  const waitingBet = news === 'betChanged' ? null : before.waitingBet;
  const next = { ...before, simulation, roll, waitingBet };
  return gamesToNextSample(next) > 0 ? next : { ...next, history: withSample(next) };
}

export function gamesToNextSample({ history, simulation }: Snapshot): number {
  return history.from + history.step * history.balances.length - simulation.metrics.gamesPlayed;
}

/** The spacing doubles as needed, so that the size is bounded. */
function withSample({ history, simulation }: Snapshot): Snapshot['history'] {
  const balances = [...history.balances, simulation.balance];
  if (balances.length <= MAX_SAMPLES) return { ...history, balances };
  return { ...history, step: 2 * history.step, balances: balances.filter((_, at) => at % 2 === 0) };
}
