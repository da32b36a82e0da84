import type { Config } from './config.js';
import type { Dice } from './dice.js';
import type { CrapsEvent, FinishReason, RejectionCode } from './events.js';
import { Metrics } from './metrics.js';
import type { Point } from './rules.js';

/** The fields of a simulation. They stand apart from its functions, which import all the rest. */
export interface SimulationState {
  /** As the session started. */
  readonly config: Config;
  /** Moves when a game ends. */
  readonly balance: number;
  /** The bet that the player chose. */
  readonly baseBet: number;
  /** What rides on this game or the next: the base bet, or the balance where that is less. */
  readonly bet: number;
  /** Null between games. */
  readonly point: Point | null;
  /** The rolls of the game in progress; 0 between games. */
  readonly rollCount: number;
  /** Seeded dice foretell every roll: keep them out of a state that players can see. */
  readonly dice: Dice | null;
  /** Always the fold of all events so far. */
  readonly metrics: Metrics;
  /** Null while play goes on. */
  readonly finishReason: FinishReason | null;
  /** Those of the last action only, so that the state never grows. Emptied, `seq` starts from 0. */
  readonly events: readonly CrapsEvent[];
}

/** Every action gives at least one event, so the last carries the count. Without it, that starts again. */
export function nextSeq({ events }: { readonly events: readonly { seq: number }[] }): number {
  return events.length === 0 ? 0 : (events[events.length - 1] as CrapsEvent).seq + 1;
}

export function start(config: Config, dice: Dice | null, seq: number): SimulationState {
  const { name, balance, bet } = config;
  return {
    config,
    balance,
    baseBet: bet,
    bet,
    point: null,
    rollCount: 0,
    dice,
    metrics: Metrics.create(balance),
    finishReason: null,
    events: [{ type: 'started', seq, name, balance, bet }],
  };
}

/** Ends the session from outside a game's result. A game in progress is cleared, at no cost. */
export function finish(state: SimulationState, reason: FinishReason): SimulationState {
  const event = { type: 'finished', seq: nextSeq(state), reason, balance: state.balance } as const;
  return { ...state, point: null, rollCount: 0, finishReason: reason, events: [event] };
}

export function reject(
  state: SimulationState,
  code: RejectionCode,
  message: string,
  range?: { min: number; max: number },
): SimulationState {
  return { ...state, events: [{ type: 'rejected', seq: nextSeq(state), code, message, ...range }] };
}
