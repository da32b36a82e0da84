import * as z from 'zod/mini';
import type { Dice } from '../core/dice.js';
import { amountSchema, fields, functionSchema, oneOf, wholeNumber } from '../core/schema.js';
import type { TableEvent } from '../table/events.js';
import type { HouseRulesInput } from '../table/house-rules.js';
import type { Rejection } from '../table/rejection.js';
import type { LayoutBet } from '../table/spot.js';

/** When a strategy stops betting. Each is looked at after every roll. */
export interface StrategyStopRules {
  /** 100,000 by default, unless `maxShooters` is given, so that every session ends. */
  readonly maxRolls?: number | undefined;
  /** Stop after this many seven-outs. */
  readonly maxShooters?: number | undefined;
  /** Stop when sure to end this much ahead, even if every bet that is played out loses. */
  readonly winGoal?: number | undefined;
  /** Stop when this much behind, with the bets on the layout counted at their cost. */
  readonly lossLimit?: number | undefined;
}

/** How {@link playStrategy} plays. */
export interface StrategyOptions {
  /** The money brought to the table. */
  readonly rail: number;
  readonly dice: Dice | null;
  readonly rules?: HouseRulesInput | undefined;
  readonly stop?: StrategyStopRules | undefined;
  /**
   * At the stop, bets that past rolls have made worth more or less than their stake (flat bets with
   * a number, fire, small, tall and all) are played out by default. `refund` hands them back, which
   * flatters the pass line and wrongs the don't side. All other bets are taken down.
   */
  readonly atStop?: 'playOut' | 'refund' | undefined;
  /** Is told every event, in order. */
  readonly onEvent?: ((event: TableEvent) => void) | undefined;
}

/** Why a strategy's session ended. The last three are rolls that the table rejected. */
export type StrategyStopReason =
  | 'broke'
  | 'winGoal'
  | 'lossLimit'
  | 'maxShooters'
  | 'maxRolls'
  | 'noDice'
  | 'outOfDice'
  | 'facesNeeded';

/** A bet that was on the layout at the stop, and what became of it. */
export interface OpenBet {
  readonly bet: LayoutBet;
  /** `refunded` where it was not played out: by choice, or because the dice ran out. */
  readonly fate: 'takenDown' | 'won' | 'lost' | 'refunded';
}

/** The rejected actions with one code. The message is that of the first. */
export interface RejectionCount extends Pick<Rejection, 'code' | 'message'> {
  readonly count: number;
  /** The roll, from 1, that the first came before. */
  readonly firstRoll: number;
}

/** The bets that were fitted to the rail or to a limit for one reason. The message is that of the first. */
export interface AdjustmentCount extends Omit<RejectionCount, 'code'> {
  readonly code: 'NOT_ENOUGH_MONEY' | 'ABOVE_MAXIMUM' | 'BELOW_MINIMUM' | 'ODDS_LIMIT';
}

/** How a strategy's session went. It is plain JSON. */
export interface StrategyResult {
  readonly reason: StrategyStopReason;
  /** All that the player walks away with. */
  readonly rail: number;
  /** That, less what they brought. */
  readonly net: number;
  /** The stakes and up-front vig of bets won, lost or pushed: the realised edge is `-net / wagered`. */
  readonly wagered: number;
  /** Up to the stop. */
  readonly rolls: number;
  /** After the stop, to play out the open bets. */
  readonly extraRolls: number;
  /** The seven-outs up to the stop. */
  readonly shooters: number;
  readonly openBets: readonly OpenBet[];
  /** How many of the strategy's actions the table rejected. */
  readonly rejected: number;
  readonly rejections: readonly RejectionCount[];
  /** The bets that were made for another amount than the strategy wanted, or left off. */
  readonly adjustments: readonly AdjustmentCount[];
  /** As they are after the last roll. */
  readonly dice: Dice | null;
}

export const strategyOptionsSchema = fields({
  rail: amountSchema,
  dice: z.optional(z.unknown()),
  rules: z.optional(z.unknown()),
  stop: z.optional(
    fields({
      maxRolls: z.optional(wholeNumber(1)),
      maxShooters: z.optional(wholeNumber(1)),
      winGoal: z.optional(amountSchema),
      lossLimit: z.optional(amountSchema),
    }),
  ),
  atStop: z.optional(oneOf(['playOut', 'refund'])),
  onEvent: z.optional(functionSchema),
});
