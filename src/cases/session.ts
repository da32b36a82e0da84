import type { EventOf } from '../core/events.js';
import type { Metrics } from '../core/metrics.js';
import type { Roll } from '../core/roll.js';
import { Simulation } from '../core/simulation.js';
import { CRAPS, type GameRolls } from './games.js';
import { raisePeak, startPeak, type Peak } from './readings.js';

/** The money that a session starts with, and its bet. */
export interface Stakes {
  readonly balance: number;
  readonly bet: number;
}

/** Money, a bet, and rolls of which the very last loses the last dollar. */
export interface RuinSession extends Stakes {
  readonly rolls: readonly Roll[];
}

/** A session with its right answers. */
export interface PlayedSession extends RuinSession {
  readonly games: readonly GameRolls[];
  readonly results: readonly EventOf<'gameEnded'>[];
  readonly metrics: Metrics;
  readonly peak: Peak;
}

/** Plays these games while the money lasts, and then craps until it is gone. */
export function playToRuin({ balance, bet }: Stakes, planned: readonly GameRolls[]): PlayedSession {
  const games: GameRolls[] = [];
  const rolls: Roll[] = [];
  const results: EventOf<'gameEnded'>[] = [];
  let peak = startPeak(balance);
  let state = Simulation.create({ balance, bet });
  while (state.finishReason === null) {
    const game = planned[games.length] ?? CRAPS;
    for (const roll of game) state = Simulation.reduce(state, { type: 'roll', roll });
    games.push(game);
    rolls.push(...game);
    results.push(...state.events.filter((event) => event.type === 'gameEnded'));
    peak = raisePeak(peak, state.balance, games.length);
  }
  return { balance, bet, rolls, games, results, metrics: state.metrics, peak };
}

/** A copy that shares nothing, for code that may change it. */
export function copySession({ balance, bet, rolls }: RuinSession): Stakes & { rolls: Roll[] } {
  return { balance, bet, rolls: copyRolls(rolls) };
}

export function copyRolls(rolls: readonly Roll[]): Roll[] {
  return rolls.map(([first, second]) => [first, second]);
}
