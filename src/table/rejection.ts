import { spotName, spotOf, type Spot } from './spot.js';
import type { Reason, TableRejectionCode } from './bets/reason.js';

export { REJECTION_CODES, type TableRejectionCode } from './bets/reason.js';

/** Why an action is not allowed. Where that is about money, the message's numbers come as fields. */
export interface Rejection extends Reason {
  /** The spot that is meant. It is absent only where no bet is concerned, as in `NO_DICE`. */
  readonly spot?: Spot;
  /** The least that is allowed. */
  readonly min?: number;
  /** The most that is allowed. */
  readonly max?: number;
  /** What the player has on the spot. */
  readonly held?: number;
  /** The flat bet behind odds. */
  readonly flat?: number;
  /** The amount of the bet. */
  readonly stake?: number;
  /** That, with its vig. */
  readonly cost?: number;
  /** The player's rail. */
  readonly available?: number;
}

type Figures = Omit<Rejection, 'code' | 'message' | 'spot'>;
type Money = (amount: number) => string;

export function overMoney(code: TableRejectionCode, spot: Spot, figures: Figures): Rejection {
  const rejection = { code, message: '', spot: spotOf(spot), ...figures };
  return { ...rejection, message: wordRejection(rejection, String) };
}

/** A rejection's sentence, with its amounts as `money` writes them. */
export function wordRejection(rejection: Rejection, money: Money): string {
  const { code, message, spot, min = 0, max, held = 0, flat = 0 } = rejection;
  const { cost = 0, stake = cost, available = 0 } = rejection;
  if (code === 'INVALID_AMOUNT' && max !== undefined) {
    return `The amount must be from ${money(min)} to ${money(max)}, in whole chips.`;
  }
  if (!spot) return message;
  switch (code) {
    case 'BELOW_MINIMUM':
      return `${spotName(spot)} takes at least ${money(min)}${held ? ': leave that, or take it all' : ''}.`;
    case 'ABOVE_MAXIMUM':
      return `${spotName(spot)} takes at most ${money(max ?? 0)}${held ? `, and you have ${money(held)} there` : ''}.`;
    case 'ODDS_LIMIT':
      return max === undefined
        ? `Your odds of ${money(held)} need a flat bet of at least ${money(min)}.`
        : `Odds on ${spot.number} are limited to ${money(max)} behind a ${money(flat)} bet.`;
    case 'NOT_ENOUGH_MONEY':
      return `That bet costs ${money(cost)}${cost > stake ? ' with its vig' : ''}, and you have ${money(available)}.`;
    default:
      return message;
  }
}
