// Hands out the numbers that make a plan's rolls. Draws that are no dice get numbers of their own.
import type { Roll } from '../../core/roll.js';
import type { Repeat } from '../program.js';
import type { Dice } from './dice.js';
import type { Plan } from './script.js';

/** Rolls that are dealt one by one, before the program is left to repeat them by itself. */
const ROLLS_WATCHED = 40;
const DRAWS_A_REPEAT = 200_000;
const LONGEST_PERIOD = 4096;

export class Dealer {
  /** The draws that went to dice. */
  private dealt = 0;
  private readonly planned: readonly Roll[];
  private readonly round: readonly Roll[];
  /** Whether each draw was a die, in this round of `then` and in the one before. */
  private rounds: boolean[][] = [];
  private othersInARow = 0;

  constructor(
    { games, then = [] }: Plan,
    private readonly dice: Dice,
  ) {
    [this.planned, this.round] = [games.flat(), then.flat()];
  }

  /** The rolls that have been begun. */
  get rolls(): number {
    return Math.ceil(this.dealt / this.dice.draws);
  }

  /** The roll that the next die begins, if it begins one. Null if none is left. */
  get next(): Roll | null | undefined {
    return this.dealt % this.dice.draws === 0 ? this.rollAt(this.rolls) : undefined;
  }

  die(): number {
    const [at, draw] = [Math.floor(this.dealt / this.dice.draws), this.dealt++ % this.dice.draws];
    this.rounds.at(-1)?.push(true);
    this.othersInARow = 0;
    const isPlanned = at < this.planned.length;
    return this.dice.fractionsFor(this.rollAt(at) as Roll, isPlanned ? at : 0)?.[draw] ?? 0;
  }

  /** Always the same message is the easiest to compare, but a loop may want one that differs. */
  other(): number {
    this.rounds.at(-1)?.push(false);
    return (0.08 + 0.618 * this.othersInARow++) % 1;
  }

  /** Call it before each roll. Two like rounds with no question in them will go on alike. */
  repeat(mostRolls: number): Repeat | null {
    const done = this.rolls - this.planned.length;
    if (done < ROLLS_WATCHED || done % this.round.length !== 0) return null;
    const [before, last] = [this.rounds.at(-2), this.rounds.at(-1)];
    const period = last && String(before) === String(last) ? last.length : Infinity;
    const left = Math.floor((mostRolls - this.rolls) / this.round.length);
    const rounds = Math.min(left, Math.floor(DRAWS_A_REPEAT / period));
    if (period <= LONGEST_PERIOD && rounds > 0) return { period, count: rounds * period };
    this.rounds = last ? [last, []] : [[]];
    return null;
  }

  repeated({ period, count }: Repeat): void {
    const diceIn = (draws: number) =>
      this.rounds.at(-1)?.slice(0, draws).filter(Boolean).length ?? 0;
    this.dealt += Math.floor(count / period) * diceIn(period) + diceIn(count % period);
    this.interrupt();
  }

  interrupt(): void {
    this.rounds = [];
  }

  private rollAt(index: number): Roll | null {
    return (
      this.planned[index] ?? this.round[(index - this.planned.length) % this.round.length] ?? null
    );
  }
}
