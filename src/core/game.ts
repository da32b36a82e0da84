import { rollDice, type Dice } from './dice.js';
import { refuseOptions } from './options.js';
import { sumOf, type Roll } from './roll.js';
import { decide, isWin, POINTS, type Outcome, type Point } from './rules.js';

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
    const total = sumOf(thrown.roll);
    const outcome = decide(POINTS, point, total);
    if (outcome === 'pointSet') point = total as Point;
    else if (outcome !== 'noDecision') {
      return { game: { won: isWin(outcome), outcome, point, rolls }, dice };
    }
  }
}
