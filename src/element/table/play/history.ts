import type { TableEvent, TableEventOf } from '../../../table/events.js';
import { TableMetrics } from '../../../table/metrics.js';
import type { Player } from '../../../table/state.js';
import type { Table } from '../../../table/table.js';

const MOST_ROLLS = 14;
const MOST_SAMPLES = 200;

/** A player's rail and bets together, at one moment. */
interface Sample {
  readonly id: string;
  readonly worth: number;
}

/** What is remembered of a game beside its table. It never grows past a bound. */
export interface History {
  readonly metrics: TableMetrics;
  /** The events of each of the last rolls, the latest first. */
  readonly rolls: readonly (readonly TableEvent[])[];
  /** The players at every `spacing` rolls, from the start. */
  readonly samples: readonly (readonly Sample[])[];
  readonly spacing: number;
  /** The players as they stood for the last roll that had a bet on it. */
  readonly lastBettors: readonly Player[];
}

export function rolledIn(events: readonly TableEvent[] = []): TableEventOf<'rolled'> | undefined {
  return events.find((event) => event.type === 'rolled');
}

export function startHistory({ players, events }: Table): History {
  return {
    metrics: TableMetrics.create(),
    rolls: rolledIn(events) ? [events] : [],
    samples: [players.map(sampleOf)],
    spacing: 1,
    lastBettors: [],
  };
}

export function extendHistory(history: History, before: Table, after: Table): History {
  const metrics = TableMetrics.fold(after.events, history.metrics);
  if (!rolledIn(after.events)) return { ...history, metrics };
  let { samples, spacing } = history;
  if (metrics.rolls % spacing === 0) samples = [...samples, after.players.map(sampleOf)];
  if (samples.length > MOST_SAMPLES) {
    samples = samples.filter((_, at) => at % 2 === 0);
    spacing *= 2;
  }
  const hadBets = before.players.some(({ bets }) => bets.length > 0);
  return {
    metrics,
    rolls: [after.events, ...history.rolls].slice(0, MOST_ROLLS),
    samples,
    spacing,
    lastBettors: hadBets ? before.players : history.lastBettors,
  };
}

export function stakesOf({ bets }: Pick<Player, 'bets'>): number {
  return bets.reduce((sum, { amount }) => sum + amount, 0);
}

export function sampleOf(player: Player): Sample {
  return { id: player.id, worth: player.rail + stakesOf(player) };
}

/** What some events won or lost a player, or null if they decided none of that player's bets. */
export function netOf(events: readonly TableEvent[], id: string): number | null {
  const player = TableMetrics.fold(events).players.find((one) => one.id === id);
  return player?.wagered ? player.net : null;
}
