import * as z from 'zod/mini';
import { readRoll } from '../core/roll.js';
import { booleanSchema, fields, parse, stringSchema, variants } from '../core/schema.js';
import type { TableAction, TablePlayerAction } from './actions.js';
import { anyNumber, namedBet, spotWith } from './bet-schema.js';

const player = stringSchema;
const flag = z.optional(booleanSchema);

const ofAPlayer = (amount: z.ZodMiniType<number>) => {
  const held = namedBet(z.optional(amount));
  return [
    fields({ type: z.literal('bet'), player, bet: namedBet(amount) }),
    fields({ type: z.literal('takeDown'), player, bet: held }),
    fields({
      type: z.literal('setWorking'),
      player,
      bet: held,
      working: booleanSchema,
      always: flag,
    }),
    fields({ type: z.literal('leave'), player, forfeit: flag }),
  ] as const;
};

/**
 * A zod schema for a {@link TablePlayerAction}. The table judges the amounts, and a server must
 * still see that `player` is the client who sent it.
 */
export const tablePlayerActionSchema: z.ZodMiniType<TablePlayerAction> = variants('type', [
  ...ofAPlayer(z.number('must be a number')),
  fields({ type: z.literal('roll') }),
]);

const actionSchema = variants('type', [
  ...ofAPlayer(anyNumber),
  fields({ type: z.literal('join'), player, rail: anyNumber }),
  fields({ type: z.literal('buyIn'), player, amount: anyNumber }),
  fields({ type: z.literal('roll'), roll: z.optional(z.custom<number>()) }),
]);

/** Most actions are bare bets, which are read sooner where no other field is looked for. */
const bareBetFirst = z.union([
  fields({ type: z.literal('bet'), player, bet: spotWith({ amount: anyNumber }) }),
  actionSchema,
]);

/** A checked copy of an action. Whether it is allowed is for the table to say. */
export function readAction(input: unknown): TableAction {
  const action =
    bareBetFirst.safeParse(input).data ?? parse(actionSchema, input, 'INVALID_ACTION', 'action');
  if (action.type === 'roll' && action.roll !== undefined) readRoll(action.roll);
  return action;
}
