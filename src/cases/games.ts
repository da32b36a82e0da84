import { ROLLS, sumOf, type Roll } from '../core/roll.js';
import { comeOut, decide, isWin, pointRoll, POINTS, type Outcome } from '../core/rules.js';

/** The rolls of one whole game. */
export type GameRolls = readonly Roll[];

/** The free choices in a game. Any values make one, so each can be drawn and shrunk alone. */
export interface GameChoices {
  readonly first: Roll;
  /** Those that would end the game are left out. */
  readonly middle: readonly Roll[];
  readonly makesPoint: boolean;
  /** Picks among the faces that add up to the last total. */
  readonly lastFaces: number;
}

export function gameOf({ first, middle, makesPoint, lastFaces }: GameChoices): GameRolls {
  const result = comeOut(first);
  if (result.type !== 'pointSet') return [first];
  const undecided = middle.filter((roll) => pointRoll(result.point, roll).type === 'noDecision');
  const endings = ROLLS.filter((roll) => sumOf(roll) === (makesPoint ? result.point : 7));
  return [first, ...undecided, endings[lastFaces % endings.length] as Roll];
}

export const NATURAL: GameRolls = [[3, 4]];
export const CRAPS: GameRolls = [[1, 1]];
// prettier-ignore
export const POINT_MADE: GameRolls = [[1, 3], [1, 3]];
// prettier-ignore
export const SEVEN_OUT: GameRolls = [[1, 3], [3, 4]];

export function outcomeOf(game: GameRolls): Outcome {
  const [first, last] = [sumOf(game[0] as Roll), sumOf(game.at(-1) as Roll)];
  return decide(POINTS, game.length === 1 ? null : first, last) as Outcome;
}

export function isWon(game: GameRolls): boolean {
  return isWin(outcomeOf(game));
}
