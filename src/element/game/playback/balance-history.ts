import type { Simulation } from '../../../core/simulation.js';

export const MAX_SAMPLES = 200;

/** The balance at evenly spaced games. The spacing doubles as needed, so that its size is bounded. */
export interface BalanceHistory {
  /** The games played at the first sample. */
  readonly from: number;
  /** The games between two samples. */
  readonly step: number;
  readonly balances: readonly number[];
}

export function startBalanceHistory({ metrics, balance }: Simulation): BalanceHistory {
  return { from: metrics.gamesPlayed, step: 1, balances: [balance] };
}

export function gamesToNextSample(
  { from, step, balances }: BalanceHistory,
  state: Simulation,
): number {
  return from + step * balances.length - state.metrics.gamesPlayed;
}

/** The history at a later state, which must not be past the next sample. */
export function extendBalanceHistory(history: BalanceHistory, state: Simulation): BalanceHistory {
  if (gamesToNextSample(history, state) > 0) return history;
  const balances = [...history.balances, state.balance];
  if (balances.length <= MAX_SAMPLES) return { ...history, balances };
  return { ...history, step: 2 * history.step, balances: balances.filter((_, at) => at % 2 === 0) };
}
