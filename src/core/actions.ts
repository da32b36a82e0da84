import * as z from 'zod/mini';
import type { ConfigInput } from './config.js';
import { CrapsError, invalid, isObject, quote } from './errors.js';
import type { RollInput } from './roll.js';
import { fields, listOf, variants } from './schema.js';

/** What can be asked of a simulation. */
export type SimulationAction = Readonly<
  /** One roll. A given `roll` leaves the dice untouched. */
  | { type: 'roll'; roll?: RollInput | undefined }
  /** Rolls until this game, or the next, is decided. */
  | { type: 'playGame' }
  /** Chooses the bet for the games to come. */
  | { type: 'setBet'; bet: number }
  /** Walks away, between games. */
  | { type: 'stop' }
  /** The replay: the same config or a whole new one, with the dice where they are. */
  | { type: 'restart'; config?: ConfigInput | undefined }
>;

/** The actions that are safe to take from a client: no faces, and no restart. */
export type PlayerAction = Readonly<
  { type: 'roll' } | { type: 'playGame' } | { type: 'setBet'; bet: number } | { type: 'stop' }
>;

/** A zod schema for a {@link PlayerAction}. The reducer judges the amount of a bet. */
export const playerActionSchema: z.ZodMiniType<PlayerAction> = variants('type', [
  fields({ type: z.literal('roll') }),
  fields({ type: z.literal('playGame') }),
  fields({ type: z.literal('setBet'), bet: z.number('must be a number') }),
  fields({ type: z.literal('stop') }),
]);

/** The one field that an action may hold beside its type. */
function payloadOf(type: unknown): string {
  switch (type) {
    case 'roll':
      return 'roll';
    case 'setBet':
      return 'bet';
    case 'restart':
      return 'config';
    case 'playGame':
    case 'stop':
      return 'type';
    default: {
      const types = '"roll", "playGame", "setBet", "stop" or "restart"';
      throw invalid('INVALID_ACTION', 'action.type', types, type);
    }
  }
}

/** Throws for an unknown action or field. This runs on every roll, so it is plain code. */
export function checkAction(action: unknown): void {
  if (!isObject(action)) throw invalid('INVALID_ACTION', 'action', 'an object', action);
  const payload = payloadOf(action.type);
  for (const key in action) {
    if (key !== 'type' && key !== payload) throw unknownField(key, payload);
  }
}

// Worded apart, so that the check stays small enough for the compiler to inline.
function unknownField(key: string, payload: string): CrapsError {
  const known = listOf([...new Set(['type', payload])]);
  return new CrapsError('INVALID_ACTION', `action may hold only ${known}, not ${quote(key)}`);
}
