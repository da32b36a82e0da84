import { Table, type TableAction } from 'simcraps/table';

export interface History {
  /** The table as it was before each roll. */
  readonly past: readonly Table[];
  readonly present: Table;
}

export type HistoryAction = TableAction | { type: 'rewind' };

const MOST_REWINDS = 100;

export function reduceHistory({ past, present }: History, action: HistoryAction): History {
  if (action.type === 'rewind') {
    // The dice are part of the state, so the same roll will come again.
    return { past: past.slice(0, -1), present: past.at(-1) ?? present };
  }
  const next = Table.reduce(present, action);
  const hasRolled = next.events[0]?.type === 'rolled';
  return { past: hasRolled ? [...past, present].slice(-MOST_REWINDS) : past, present: next };
}
