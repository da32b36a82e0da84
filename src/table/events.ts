import type { Roll, Total } from '../core/roll.js';
import type { TablePoint } from './points.js';
import type { Rejection } from './rejection.js';
import type { Bet, LayoutBet, Spot } from './spot.js';

/**
 * Something that happened at a table. A `switch` on `type` narrows it. `seq` rises by one with every
 * event, from 0. `player` is an id, and `rail` is that player's after the event.
 */
export type TableEvent = { readonly seq: number } & Readonly<
  | { type: 'started' }
  | { type: 'joined'; player: string; rail: number }
  | { type: 'boughtIn'; player: string; amount: number; rail: number }
  /** `amount` leaves the table with the player. `nextShooter` is there if they held the dice. */
  | { type: 'left'; player: string; amount: number; nextShooter?: string | null }
  /** `bet.amount` is what was added, or 0 for a new `afterWin` alone. It and `vig` leave the rail. */
  | {
      type: 'betPlaced';
      player: string;
      bet: Bet;
      vig: number;
      rail: number;
      /** Present where the dealer made it from the bet that has just won, as its `afterWin` asks. */
      byDealer?: true;
    }
  /** `bet.amount` is what was taken. It and `vig` come back to the rail. */
  | { type: 'betTakenDown'; player: string; bet: Bet; vig: number; rail: number }
  | { type: 'workingSet'; player: string; bet: Spot; working: boolean; always?: true }
  | {
      type: 'rolled';
      roll: Roll;
      total: Total;
      /** Before the roll. */
      point: TablePoint | null;
      /** Present where only the total was given, so that the faces are stand-ins. */
      totalOnly?: true;
    }
  /** A line or come bet got its `number`. `bet` is as it was before. */
  | { type: 'betMoved'; player: string; bet: LayoutBet; number: Total }
  /** A fire, small, tall or all bet collected a `number`. `bet` is as it was before. */
  | { type: 'betMarked'; player: string; bet: LayoutBet; number: Total }
  /** The rail gains `winnings` less `vig`, and the stake unless the bet `staysUp`. */
  | {
      type: 'betWon';
      player: string;
      bet: LayoutBet;
      winnings: number;
      vig: number;
      staysUp: boolean;
      rail: number;
      /** Present where the house's `maxPayout` cut the winnings. */
      capped?: true;
    }
  /** `returned` is 0, unless one part of a bet such as world won less than the others lost. */
  | {
      type: 'betLost';
      player: string;
      bet: LayoutBet;
      returned: number;
      rail: number;
      /** Present where the player gave it up by leaving. */
      forfeited?: true;
    }
  /** A tie: the stake comes back. */
  | { type: 'betPushed'; player: string; bet: LayoutBet; rail: number }
  /** Odds that were off come back, as their flat bet was decided. */
  | { type: 'betReturned'; player: string; bet: LayoutBet; rail: number }
  | { type: 'pointSet'; point: TablePoint }
  | { type: 'pointMade'; point: TablePoint }
  /** `nextShooter` is null where nobody has money or a bet. */
  | { type: 'sevenOut'; point: TablePoint; nextShooter?: string | null }
  /** `player` is absent for a roll. */
  | ({ type: 'rejected'; player?: string } & Rejection)
>;

/** The table events of one type: `TableEventOf<'betWon'>`. */
export type TableEventOf<Type extends TableEvent['type']> = Extract<TableEvent, { type: Type }>;
