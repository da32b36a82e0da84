import type { Config } from './config.js';
import type { Dice } from './dice.js';
import type { CrapsEvent, FinishReason, RejectionCode } from './events.js';
import { Metrics } from './metrics.js';
import type { Simulation } from './simulation.js';

/** Every action gives at least one event, so the last one carries the count. */
export function nextSeq({ events }: { readonly events: readonly { seq: number }[] }): number {
  return (events[events.length - 1] as CrapsEvent).seq + 1;
}

export function start(config: Config, dice: Dice | null, seq: number): Simulation {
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
export function finish(state: Simulation, reason: FinishReason): Simulation {
  const event = { type: 'finished', seq: nextSeq(state), reason, balance: state.balance } as const;
  return { ...state, point: null, rollCount: 0, finishReason: reason, events: [event] };
}

export function reject(state: Simulation, code: RejectionCode, message: string): Simulation {
  return { ...state, events: [{ type: 'rejected', seq: nextSeq(state), code, message }] };
}
