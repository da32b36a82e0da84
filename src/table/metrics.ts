import { invalid, isObject } from '../core/errors.js';
import { TOTALS, type Total } from '../core/roll.js';
import { parse } from '../core/schema.js';
import { readEvents, tableEventSchema } from './event-schema.js';
import type { TableEvent } from './events.js';
import { afterBetEvent, newPlayer, type PlayerMetrics } from './player-metrics.js';

/** The statistics of a table, from its events alone. It is plain JSON. */
export interface TableMetrics {
  readonly rolls: number;
  readonly rollsByTotal: Readonly<Record<Total, number>>;
  /** The hands that have ended in a seven-out. */
  readonly hands: number;
  /** How many of them took each count of rolls. */
  readonly handsByLength: Readonly<Partial<Record<number, number>>>;
  /** The rolls of the hand in progress. */
  readonly handRolls: number;
  /** The most rolls in a hand, the one in progress too. */
  readonly longestHand: number;
  readonly pointsMade: number;
  /** In the order in which they first appear. Those who have left stay. */
  readonly players: readonly PlayerMetrics[];
}

function create(): TableMetrics {
  return {
    rolls: 0,
    rollsByTotal: Object.fromEntries(TOTALS.map((total) => [total, 0])) as Record<Total, number>,
    hands: 0,
    handsByLength: {},
    handRolls: 0,
    longestHand: 0,
    pointsMade: 0,
    players: [],
  };
}

/** Catches a wrong argument, such as the metrics of a simulation. */
function readMetrics(metrics: unknown, field: string): TableMetrics {
  if (isObject(metrics) && metrics.rollsByTotal && metrics.handsByLength && metrics.players) {
    return metrics as unknown as TableMetrics;
  }
  const allowed = 'from TableMetrics.create(), reduce() or fold()';
  throw invalid('INVALID_ARGUMENT', field, allowed, metrics);
}

/** `TableMetrics.reduce` for an event that needs no check. */
export function countEvent(metrics: TableMetrics, event: TableEvent): TableMetrics {
  const { rollsByTotal, handsByLength, handRolls, players } = metrics;
  switch (event.type) {
    case 'started':
      return create();
    case 'rolled':
      return {
        ...metrics,
        rolls: metrics.rolls + 1,
        rollsByTotal: { ...rollsByTotal, [event.total]: rollsByTotal[event.total] + 1 },
        handRolls: handRolls + 1,
        longestHand: Math.max(metrics.longestHand, handRolls + 1),
        players: players.map((player) => ({ ...player, peakBefore: player.peak })),
      };
    case 'pointMade':
      return { ...metrics, pointsMade: metrics.pointsMade + 1 };
    case 'sevenOut':
      return {
        ...metrics,
        hands: metrics.hands + 1,
        handsByLength: { ...handsByLength, [handRolls]: (handsByLength[handRolls] ?? 0) + 1 },
        handRolls: 0,
      };
    case 'pointSet':
    case 'rejected':
      return metrics;
    default: {
      const isKnown = players.some(({ id }) => id === event.player);
      const all = isKnown ? players : [...players, newPlayer(event.player)];
      return {
        ...metrics,
        players: all.map((one) => (one.id === event.player ? afterBetEvent(one, event) : one)),
      };
    }
  }
}

/** The statistics of a table as a fold over its events. */
export const TableMetrics = {
  /** The metrics before any event. */
  create,
  /**
   * The metrics after one more event. `started` begins afresh.
   * @throws `CrapsError` `INVALID_EVENT` or `INVALID_ARGUMENT`
   */
  reduce: (metrics: TableMetrics, event: TableEvent): TableMetrics =>
    countEvent(
      readMetrics(metrics, 'metrics'),
      parse(tableEventSchema, event, 'INVALID_EVENT', 'event'),
    ),
  /**
   * The metrics after all these events, going on `from` earlier ones if they are given.
   * @throws `CrapsError` `INVALID_EVENT` or `INVALID_ARGUMENT`
   */
  fold: (events: Iterable<TableEvent>, from: TableMetrics = create()): TableMetrics => {
    let metrics = readMetrics(from, 'from');
    for (const event of readEvents(events)) metrics = countEvent(metrics, event);
    return metrics;
  },
} as const;
