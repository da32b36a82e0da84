import { STOP_REASONS } from './config.js';
import type { Roll, Total } from './roll.js';
import type { Outcome, Point } from './rules.js';

export const FINISH_REASONS = [...STOP_REASONS, 'outOfDice', 'stopped'] as const;

/** Why a simulation is over. */
export type FinishReason = (typeof FINISH_REASONS)[number];

/** Why an action was rejected. A code keeps its meaning; later releases may add more. */
export type RejectionCode = 'INVALID_AMOUNT' | 'POINT_IS_ON' | 'FINISHED' | 'NO_DICE';

/**
 * Something that happened in a simulation. A `switch` on `type` narrows it. `seq` rises by one with
 * every event, from 0, and goes on through a restart.
 */
export type CrapsEvent = { readonly seq: number } & Readonly<
  | { type: 'started'; name: string; balance: number; bet: number }
  | {
      type: 'betPlaced';
      /** From 1. */
      gameNumber: number;
      bet: number;
      /** Before the game. */
      balance: number;
    }
  | {
      type: 'rolled';
      gameNumber: number;
      roll: Roll;
      total: Total;
      /** Before the roll. */
      point: Point | null;
      /** Present where only the total was given, so that the faces are stand-ins. */
      totalOnly?: true;
    }
  | { type: 'pointSet'; gameNumber: number; point: Point }
  | {
      type: 'gameEnded';
      gameNumber: number;
      outcome: Outcome;
      won: boolean;
      point: Point | null;
      rollCount: number;
      bet: number;
      /** After the game. */
      balance: number;
    }
  | { type: 'betChanged'; baseBet: number }
  | { type: 'finished'; reason: FinishReason; balance: number }
  | {
      type: 'rejected';
      code: RejectionCode;
      message: string;
      /** The least and the most that may be bet, where the code is `INVALID_AMOUNT`. */
      min?: number;
      max?: number;
    }
>;

/** The events of one type: `EventOf<'gameEnded'>`. */
export type EventOf<Type extends CrapsEvent['type']> = Extract<CrapsEvent, { type: Type }>;
