import { rollDice, type Dice } from './dice.js';
import { refuseOptions } from './options.js';
import type { Roll } from './roll.js';
import { comeOut, isWin, pointRoll, type Outcome, type Point } from './rules.js';

/** One game of the pass line, from the come-out roll to its decision. */
export interface Game {
  readonly won: boolean;
  readonly outcome: Outcome;
  /** Null where the first roll decided. */
  readonly point: Point | null;
  readonly rolls: readonly Roll[];
}

/**
 * Plays one game, without money, and returns it with the dice for the next.
 * @throws {@link CrapsError} `OUT_OF_DICE` if a script ends before the game does,
 * `INVALID_DICE` if they are damaged.
 */
export function playGame(dice: Dice): { readonly game: Game; readonly dice: Dice } {
  refuseOptions('playGame', arguments, 1);
  const rolls: Roll[] = [];
  let point: Point | null = null;
  for (;;) {
    const thrown = rollDice(dice);
    dice = thrown.dice;
    rolls.push(thrown.roll);
    const result: ReturnType<typeof comeOut | typeof pointRoll> =
      point === null ? comeOut(thrown.roll) : pointRoll(point, thrown.roll);
    if (result.type === 'pointSet') point = result.point;
    else if (result.type !== 'noDecision') {
      return { game: { won: isWin(result.type), outcome: result.type, point, rolls }, dice };
    }
  }
}
