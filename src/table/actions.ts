import type { RollInput } from '../core/roll.js';
import type { Bet, Spot } from './spot.js';

/** What a player can do with their bets. `player` is an id. */
export type BetAction = Readonly<
  /** Makes a bet, or adds to the one on the same spot. An amount of 0 changes only its `afterWin`. */
  | { type: 'bet'; player: string; bet: Bet }
  /** Takes back `amount` of a bet, or all of it. */
  | { type: 'takeDown'; player: string; bet: Spot & { readonly amount?: number | undefined } }
  /** Turns a bet on or off for come-out rolls, or with `always` for every roll. */
  | {
      type: 'setWorking';
      player: string;
      bet: Spot;
      working: boolean;
      always?: boolean | undefined;
    }
>;

/** What can be asked of a table. */
export type TableAction =
  | BetAction
  | Readonly<
      | { type: 'join'; player: string; rail: number }
      | { type: 'buyIn'; player: string; amount: number }
      /** Takes down the player's bets, and takes the rail away. `forfeit` gives up contract bets. */
      | { type: 'leave'; player: string; forfeit?: boolean | undefined }
      /** One roll. A given `roll` leaves the dice untouched. */
      | { type: 'roll'; roll?: RollInput | undefined }
    >;

/** The actions that are safe to take from a client: no faces, and no money from nowhere. */
export type TablePlayerAction =
  | BetAction
  | Readonly<{ type: 'leave'; player: string; forfeit?: boolean | undefined } | { type: 'roll' }>;
