import type { GameRolls } from '../../cases/games.js';
import { playToRuin, type Stakes } from '../../cases/session.js';
import { facesOf, type Total } from '../../core/roll.js';

/** One session as it is planned: what to type, and what to roll. */
export interface Visit extends Stakes {
  readonly name: string;
  readonly games: readonly GameRolls[];
  /** Typed before the bet, while the program asks for one. */
  readonly badBets?: readonly number[];
  /** Typed at the question for a replay, before the plain yes or no that it offers. */
  readonly replies?: readonly string[];
}

/** A check that is tested on purpose, with rolls or answers that the others avoid. */
export type Aim = 'comeOut' | 'point' | 'name' | 'betRange' | 'replay';

/** One run as it is planned. */
export interface Script {
  readonly visits: readonly [Visit, ...Visit[]];
  readonly aim?: Aim;
}

export const NAME = 'Ada';
/** Neither it nor its multiples can be taken for a roll or a count. */
export const BET = 46;

/** Games by their totals, as in "7, 4 9 4, 2". */
export function gamesOf(totals: string): GameRolls[] {
  return totals.split(', ').map((game) => game.split(' ').map((total) => facesOf(+total as Total)));
}

export function visit(totals: string, changes: Partial<Visit> = {}): Visit {
  return { name: NAME, balance: 2 * BET, bet: BET, games: gamesOf(totals), ...changes };
}

/** One session: these games, and then craps until the money is gone. */
export function session(totals: string, changes: Partial<Visit> = {}, aim?: Aim): Script {
  return { visits: [visit(totals, changes)], ...(aim && { aim }) };
}

export function toRuin(planned: Visit): Visit {
  return { ...planned, games: playToRuin(planned, planned.games).games };
}
