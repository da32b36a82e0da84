import type { GameRolls } from '../../cases/games.js';
import { facesOf, sumOf, type Total } from '../../core/roll.js';

/** One session as it is planned: what to type, and what to roll. */
export interface Plan {
  readonly games: readonly GameRolls[];
  /** Rolled over and over once the games are done. Without it, the run ends there. */
  readonly then?: readonly GameRolls[];
  readonly name?: string;
  readonly money?: number;
  readonly bet?: number;
  /** Typed in turn at the question for a bet, before `bet` is. */
  readonly firstBets?: readonly number[];
  /** Typed in turn at the question for a replay. */
  readonly replies?: readonly string[];
}

/** One run as it is planned. */
export interface Script extends Plan {
  /** The session that a replay is to start. */
  readonly next?: Plan;
  /** The run is stopped after this many rolls. */
  readonly mostRolls?: number;
  /** It has guesses or bad answers, so a crash in it is no fault of `runs`. */
  readonly isOdd?: boolean;
}

export const NAME = 'Ada';

/** Games by their totals, as in "7, 4 9 4, 2". */
export function gamesOf(totals: string): GameRolls[] {
  return totals.split(', ').map((game) => game.split(' ').map((total) => facesOf(+total as Total)));
}

export const inWords = (games: readonly GameRolls[]) =>
  games.map((game) => game.map(sumOf).join('-')).join(', ');
