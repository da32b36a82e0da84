import { checkEvent } from './check-event.js';
import { CrapsError, invalid, isObject } from './errors.js';
import type { CrapsEvent, EventOf } from './events.js';
import { checkCount } from './roll.js';

/** The statistics of a session. Only games that have ended count. */
export interface Metrics {
  readonly gamesPlayed: number;
  readonly gamesWon: number;
  readonly gamesLost: number;
  /** The rolls of the longest game. */
  readonly maxRolls: number;
  /** Games won on the come-out roll. */
  readonly naturals: number;
  /** Games lost on the come-out roll. */
  readonly craps: number;
  readonly maxWinStreak: number;
  readonly maxLossStreak: number;
  /** The starting balance counts. */
  readonly maxBalance: number;
  /** The first game that ended on `maxBalance`, or 0 for the starting balance. */
  readonly maxBalanceGame: number;
  /** Games won since the last loss. */
  readonly winStreak: number;
  /** Games lost since the last win. */
  readonly lossStreak: number;
  readonly totalRolls: number;
}

function create(startingBalance: number): Metrics {
  checkCount('INVALID_ARGUMENT', 'startingBalance', startingBalance);
  return {
    gamesPlayed: 0,
    gamesWon: 0,
    gamesLost: 0,
    maxRolls: 0,
    naturals: 0,
    craps: 0,
    maxWinStreak: 0,
    maxLossStreak: 0,
    maxBalance: startingBalance,
    maxBalanceGame: 0,
    winStreak: 0,
    lossStreak: 0,
    totalRolls: 0,
  };
}

export const METRIC_NAMES = Object.keys(create(0)) as readonly (keyof Metrics)[];

export function checkMetrics(metrics: unknown, field: string): void {
  if (isObject(metrics) && METRIC_NAMES.every((name) => typeof metrics[name] === 'number')) return;
  throw invalid('INVALID_ARGUMENT', field, "a simulation's metrics", metrics);
}

/** In each pair, the first counts a part of what the second counts. */
export const METRIC_PARTS = [
  ['naturals', 'gamesWon'],
  ['craps', 'gamesLost'],
  ['winStreak', 'maxWinStreak'],
  ['lossStreak', 'maxLossStreak'],
  ['maxWinStreak', 'gamesWon'],
  ['maxLossStreak', 'gamesLost'],
  ['maxBalanceGame', 'gamesPlayed'],
  ['gamesPlayed', 'totalRolls'],
  ['maxRolls', 'totalRolls'],
] as const;

export function countGame(metrics: Metrics, game: EventOf<'gameEnded'>): Metrics {
  const gamesPlayed = metrics.gamesPlayed + 1;
  const winStreak = game.won ? metrics.winStreak + 1 : 0;
  const lossStreak = game.won ? 0 : metrics.lossStreak + 1;
  return {
    gamesPlayed,
    gamesWon: metrics.gamesWon + Number(game.won),
    gamesLost: metrics.gamesLost + Number(!game.won),
    maxRolls: Math.max(metrics.maxRolls, game.rollCount),
    naturals: metrics.naturals + Number(game.outcome === 'natural'),
    craps: metrics.craps + Number(game.outcome === 'craps'),
    maxWinStreak: Math.max(metrics.maxWinStreak, winStreak),
    maxLossStreak: Math.max(metrics.maxLossStreak, lossStreak),
    maxBalance: Math.max(metrics.maxBalance, game.balance),
    maxBalanceGame: game.balance > metrics.maxBalance ? gamesPlayed : metrics.maxBalanceGame,
    winStreak,
    lossStreak,
    totalRolls: metrics.totalRolls + game.rollCount,
  };
}

function reduce(metrics: Metrics, event: CrapsEvent): Metrics {
  checkEvent(event);
  if (event.type === 'started') return create(event.balance);
  return event.type === 'gameEnded' ? countGame(metrics, event) : metrics;
}

function fold(events: Iterable<CrapsEvent>, from?: Metrics): Metrics {
  if (!(Symbol.iterator in Object(events))) {
    throw invalid('INVALID_ARGUMENT', 'events', 'an array or another iterable', events);
  }
  if (from) checkMetrics(from, 'from');
  let metrics = from;
  for (const event of events) {
    if (metrics) metrics = reduce(metrics, event);
    else if (isObject(event) && event.type === 'started') metrics = create(event.balance);
    else break;
  }
  if (metrics) return metrics;
  throw new CrapsError(
    'INVALID_ARGUMENT',
    'events must begin with "started", or come with the metrics to go on from',
  );
}

/** The statistics as a fold over events. */
export const Metrics = {
  /** The metrics before any game. */
  create,
  /** The metrics after one more event. `started` begins afresh. */
  reduce,
  /**
   * The metrics after all these events.
   * @throws {@link CrapsError} `INVALID_ARGUMENT` without `from`, unless the events begin with `started`.
   */
  fold,
} as const;
