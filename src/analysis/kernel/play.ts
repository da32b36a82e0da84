import type { StopReason, StopRules } from '../../core/config.js';
import { hashSeed, streamState } from '../../core/generator.js';
import { Metrics } from '../../core/metrics.js';
import type { LiveSession } from './live-session.js';
import { playRollByRoll } from './roll-by-roll.js';
import { STRETCH_GAMES, stretchPlayer, type PlayStretch } from './stretch.js';
import { buildTables, type Tables } from './tables.js';

/** How one session of a batch ended. */
export interface SessionResult {
  /** Its number, which is the stream of the seed: `seededDice(seed, session)` replays it. */
  readonly session: number;
  readonly reason: StopReason;
  /** The balance at the end. */
  readonly balance: number;
  readonly metrics: Metrics;
}

/** What all sessions of a batch share, already checked. */
export interface Setup {
  readonly balance: number;
  readonly bet: number;
  readonly stop: StopRules;
  readonly seed: string;
}

let builtTables: Tables | undefined;
let builtStretch: PlayStretch | undefined;

/** A function that plays any session of a batch, with the very result of `Simulation.run`. */
export function sessionPlayer(setup: Setup): (session: number) => SessionResult {
  const { balance, bet, stop, seed } = setup;
  const tables = (builtTables ??= buildTables());
  const playStretch = (builtStretch ??= stretchPlayer(tables));
  const hashedSeed = hashSeed(seed);
  const { target = Infinity, floor = 0, maxGames = Infinity } = stop;
  return (session) => {
    const dice = streamState(hashedSeed, session);
    const metrics = Metrics.create(balance);
    const live: LiveSession = {
      bet,
      target,
      floor,
      maxGames,
      balance,
      dice,
      phase: 0,
      rollCount: 0,
      metrics,
    };
    while (playStretch(live) || playRollByRoll(live, STRETCH_GAMES, tables));
    return { session, reason: whyItEnded(live), balance: live.balance, metrics };
  };
}

// The core's `stopReason` would have every thread load zod, which doubles the time to start one.
function whyItEnded({ balance, target, floor }: LiveSession): StopReason {
  if (balance <= floor) return balance === 0 ? 'broke' : 'floor';
  return balance >= target ? 'target' : 'maxGames';
}
