// What every check is given.
import type { GameRolls } from '../../cases/games.js';
import type { Exercise } from '../assignment.js';
import type { Play } from './play.js';
import type { Script } from './script.js';
import type { Solution } from './solution.js';

export interface Task {
  /** Null to recognise it from what the program does. */
  readonly exercise: Exercise | null;
  /** The maximum balance must count the starting balance, and name the first game of a tie. */
  readonly strict: boolean;
  /** Of the random sessions. */
  readonly seed: number | string;
}

export interface Setup extends Task {
  readonly solution: Solution;
  readonly exercise: Exercise;
  /** One win, and then craps for as long as the program goes on. */
  readonly whole: Play;
  /** Whether it plays game after game until it ends play by itself. */
  readonly isBatch: boolean;
  /** A bet that it takes, if it asks for one. */
  readonly bet: number;
}

/** Rolls beyond the planned ones that show that a program goes on. */
export const SPARE_ROLLS = 60;

/** These games, with money for this many bets. A batch then gets craps until it ends. */
export function scriptOf(setup: Setup, games: readonly GameRolls[], bets = 10): Script {
  const { solution, whole, isBatch, bet } = setup;
  const stakes = { money: bets * bet, bet };
  if (!isBatch) return { games, ...stakes };
  const isPaid = solution.dialogue.asks('money');
  const length = isPaid ? 2 * (bets + 2 * games.length) : whole.rolls;
  const mostRolls = length + games.flat().length + SPARE_ROLLS;
  // Rolls as lopsided as these may well make a right program divide by zero.
  return { games, then: [solution.craps], ...stakes, mostRolls, isOdd: setup.exercise.tally };
}

export const playGames = (setup: Setup, games: readonly GameRolls[], bets?: number) =>
  setup.solution.try(scriptOf(setup, games, bets));
