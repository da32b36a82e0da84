import { Simulation, type CrapsEvent, type SimulationAction } from 'simcraps';

export interface History {
  readonly past: readonly Simulation[];
  readonly present: Simulation;
  /** Events that have happened and wait to be shown, the oldest first. */
  readonly queue: readonly CrapsEvent[];
}

export type HistoryAction = SimulationAction | { type: 'undo' } | { type: 'shown' };

const UNDO_DEPTH = 100;

export function startHistory(present: Simulation): History {
  return { past: [], present, queue: [] };
}

export function reduceHistory(history: History, action: HistoryAction): History {
  const { past, present, queue } = history;
  if (action.type === 'shown') return { past, present, queue: queue.slice(1) };
  if (action.type === 'undo') {
    // The dice are part of the state, so the same rolls will come again.
    return { past: past.slice(0, -1), present: past.at(-1) ?? present, queue: [] };
  }
  const next = Simulation.reduce(present, action);
  const isRejected = next.events[0]?.type === 'rejected';
  return {
    past: isRejected ? past : [...past, present].slice(-UNDO_DEPTH),
    present: next,
    queue: [...queue, ...next.events],
  };
}
