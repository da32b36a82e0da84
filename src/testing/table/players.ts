import * as z from 'zod/mini';
import { arrayOf, fields, parse, requirements, stringSchema } from '../../core/schema.js';

export interface PlayersOption {
  /** The ids of your players, in seating order. By default "ann", "bob" and "cy". */
  readonly players?: readonly string[] | undefined;
}

const optionsSchema = fields({
  players: z._default(arrayOf(stringSchema), ['ann', 'bob', 'cy']),
}).check(
  requirements<{ players: string[] }>(({ players }) => [
    ['players', players.length > 0, 'at least one id'],
    ['players', new Set(players).size === players.length, 'ids that all differ'],
  ]),
);

export function idsIn(options: PlayersOption = {}): string[] {
  return parse(optionsSchema, options, 'INVALID_ARGUMENT', 'options').players;
}
