import * as z from 'zod/mini';
import { CrapsError, invalid, isObject, quote } from '../core/errors.js';
import { readRoll, type RollInput } from '../core/roll.js';
import { booleanSchema, fields, listOf, stringSchema, variants } from '../core/schema.js';
import { hitsSchema, spotWith, workingSchema } from './bet-schema.js';
import { checkBet, checkSpot, LAYOUT_KEYS } from './read-spot.js';
import { toBet, type Bet, type Spot } from './spot.js';

/** What a player can do with their bets. `player` is an id. */
export type BetAction = Readonly<
  /** Makes a bet, or adds to the one on the same spot. */
  | { type: 'bet'; player: string; bet: Bet }
  /** Takes back `amount` of a bet, or all of it. */
  | { type: 'takeDown'; player: string; bet: Spot & { readonly amount?: number | undefined } }
  /** Turns a bet on or off for come-out rolls. */
  | { type: 'setWorking'; player: string; bet: Spot; working: boolean }
>;

/** What can be asked of a table. */
export type TableAction =
  | BetAction
  | Readonly<
      | { type: 'join'; player: string; rail: number }
      | { type: 'buyIn'; player: string; amount: number }
      /** Takes down the player's bets, and takes the rail away. */
      | { type: 'leave'; player: string }
      /** One roll. A given `roll` leaves the dice untouched. */
      | { type: 'roll'; roll?: RollInput | undefined }
    >;

/** The actions that are safe to take from a client: no faces, and no money from nowhere. */
export type TablePlayerAction =
  BetAction | Readonly<{ type: 'leave'; player: string } | { type: 'roll' }>;

const player = stringSchema;
const amount = z.number('must be a number');
// What `legalBets` and the layout say of a spot may come along with it, and is passed over.
const extras = { working: workingSchema, min: z.optional(amount), max: z.optional(amount) };
const heldBet = spotWith({ amount: z.optional(amount), ...extras, hits: hitsSchema });

/**
 * A zod schema for a {@link TablePlayerAction}. The table judges the amounts, and a server must
 * still see that `player` is the client who sent it.
 */
export const tablePlayerActionSchema: z.ZodMiniType<TablePlayerAction> = variants('type', [
  fields({ type: z.literal('bet'), player, bet: spotWith({ amount, ...extras }) }),
  fields({ type: z.literal('takeDown'), player, bet: heldBet }),
  fields({ type: z.literal('setWorking'), player, bet: heldBet, working: booleanSchema }),
  fields({ type: z.literal('leave'), player }),
  fields({ type: z.literal('roll') }),
]);

const KEYS = new Map<unknown, readonly string[]>([
  ['bet', ['type', 'player', 'bet']],
  ['takeDown', ['type', 'player', 'bet']],
  ['setWorking', ['type', 'player', 'bet', 'working']],
  ['join', ['type', 'player', 'rail']],
  ['buyIn', ['type', 'player', 'amount']],
  ['leave', ['type', 'player']],
  ['roll', ['type', 'roll']],
]);

const CODE = 'INVALID_ACTION';

/** Throws for a malformed action, and puts a hop's faces in order. Plain code, for speed. */
export function readAction(input: unknown): TableAction {
  if (!isObject(input)) throw invalid(CODE, 'action', 'an object', input);
  const keys = KEYS.get(input.type);
  if (!keys) throw invalid(CODE, 'action.type', listOf([...KEYS.keys()].map(quote)), input.type);
  for (const key in input) {
    if (keys.includes(key)) continue;
    throw new CrapsError(CODE, `action may hold only ${listOf(keys)}, not ${quote(key)}`);
  }
  const action = input as TableAction;
  if (action.type === 'roll') {
    if (action.roll !== undefined) readRoll(action.roll);
    return action;
  }
  checkType(action.player, 'string', 'action.player');
  switch (action.type) {
    case 'bet':
      checkBet(action.bet, CODE, 'action.bet');
      return withFacesInOrder(action);
    case 'setWorking':
    case 'takeDown':
      checkSpot(action.bet, LAYOUT_KEYS, CODE, 'action.bet');
      if (action.type === 'setWorking') checkType(action.working, 'boolean', 'action.working');
      return withFacesInOrder(action);
    case 'join':
      checkType(action.rail, 'number', 'action.rail');
      return action;
    case 'buyIn':
      checkType(action.amount, 'number', 'action.amount');
      return action;
    case 'leave':
      return action;
  }
}

function checkType(value: unknown, type: 'string' | 'number' | 'boolean', field: string): void {
  if (typeof value !== type) throw invalid(CODE, field, `a ${type}`, value);
}

function withFacesInOrder<Action extends BetAction>(action: Action): Action {
  const { bet } = action;
  return bet.faces ? { ...action, bet: { ...bet, faces: toBet(bet, 0).faces } } : action;
}
