import type { Simulation } from '../../core/simulation.js';

export const MAX_SAMPLES = 200;

/** The balance at evenly spaced games. The spacing doubles as needed, so that its size is bounded. */
export interface Trail {
  /** The games played at the first sample. */
  readonly from: number;
  /** The games between two samples. */
  readonly step: number;
  readonly balances: readonly number[];
}

export function startTrail({ metrics, balance }: Simulation): Trail {
  return { from: metrics.gamesPlayed, step: 1, balances: [balance] };
}

export function gamesToNextSample({ from, step, balances }: Trail, state: Simulation): number {
  return from + step * balances.length - state.metrics.gamesPlayed;
}

/** The trail at a later state, which must not be past the next sample. */
export function extendTrail(trail: Trail, state: Simulation): Trail {
  if (gamesToNextSample(trail, state) > 0) return trail;
  const balances = [...trail.balances, state.balance];
  if (balances.length <= MAX_SAMPLES) return { ...trail, balances };
  return { ...trail, step: 2 * trail.step, balances: balances.filter((_, at) => at % 2 === 0) };
}
