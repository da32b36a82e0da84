// For a loop over very many rolls, where a new value of dice for each would take most of the time.
import type { Dice } from './dice.js';
import { drawRolls, openGenerator, ROLLS_PER_DRAW, WAYS_TO_FALL } from './generator.js';
import { facesOf, indexOfRoll, isRoll } from './roll.js';

/** What a reader gives at the end of a script, or at a roll of it that is damaged. */
export const NO_ROLL = -1;

/** Reads the rolls that checked dice will give, each as its index among the 36. */
export interface RollReader {
  next(): number;
  /** Whether a script gave only the total of the roll that was last read. */
  readonly wasTotalOnly: boolean;
}

export function readerOf(dice: Dice): RollReader {
  return dice.kind === 'seeded' ? new SeededReader(dice) : new ScriptReader(dice);
}

/** The dice after some rolls, which they must have. */
export function diceAfter(dice: Dice, rolls: number): Dice {
  if (dice.kind === 'scripted') return { ...dice, next: dice.next + rolls };
  const generator = openGenerator(dice.state);
  let { drawn, left } = dice;
  for (; rolls > left; left = ROLLS_PER_DRAW) {
    rolls -= left;
    drawn = drawRolls(generator);
  }
  drawn = (drawn / (WAYS_TO_FALL[rolls] as number)) | 0;
  return { kind: 'seeded', state: generator.getState(), drawn, left: left - rolls };
}

class SeededReader implements RollReader {
  readonly wasTotalOnly = false;
  private readonly generator;
  private drawn;
  private left;

  constructor({ state, drawn, left }: Extract<Dice, { kind: 'seeded' }>) {
    this.generator = openGenerator(state);
    this.drawn = drawn;
    this.left = left;
  }

  next(): number {
    const drawn = this.left === 0 ? drawRolls(this.generator) : this.drawn;
    this.left = (this.left || ROLLS_PER_DRAW) - 1;
    this.drawn = (drawn / 36) | 0;
    return drawn % 36;
  }
}

class ScriptReader implements RollReader {
  wasTotalOnly = false;
  private readonly rolls;
  private at;

  constructor({ rolls, next }: Extract<Dice, { kind: 'scripted' }>) {
    this.rolls = rolls;
    this.at = next;
  }

  next(): number {
    const roll = this.rolls[this.at++];
    this.wasTotalOnly = typeof roll === 'number';
    return isRoll(roll) ? indexOfRoll(facesOf(roll)) : NO_ROLL;
  }
}
