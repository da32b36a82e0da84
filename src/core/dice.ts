import { CrapsError, invalid, isObject } from './errors.js';
import { drawRolls, hashSeed, openGenerator, ROLLS_PER_DRAW, streamState } from './generator.js';
import { facesOf, isWhole, readRoll, rollAt } from './roll.js';
import type { Roll, RollInput, Total } from './roll.js';

/**
 * Dice as a value: plain JSON that fixes every roll to come. All fields but `kind` are private.
 * Make them with {@link seededDice} or {@link scriptedDice}.
 */
export type Dice =
  | {
      readonly kind: 'seeded';
      /** @internal */
      readonly state: readonly number[];
      /** @internal Rolls drawn and not yet thrown, as base-36 digits. */
      readonly drawn: number;
      /** @internal How many rolls `drawn` holds. */
      readonly left: number;
    }
  | {
      readonly kind: 'scripted';
      /** @internal */
      readonly rolls: readonly (Roll | Total)[];
      /** @internal */
      readonly next: number;
    };

/** One throw, and the dice to use for the next. */
export interface DiceRoll {
  readonly roll: Roll;
  /** Present where a script gave only a total, so that the faces are stand-ins. */
  readonly totalOnly?: true;
  readonly dice: Dice;
}

/** A seed's text: `42` and `'42'` are one seed. */
export function readSeed(seed: unknown): string {
  if (typeof seed === 'string' || Number.isFinite(seed)) return String(seed);
  throw invalid('INVALID_SEED', 'seed', 'a string or a finite number', seed);
}

/**
 * Fair dice that always give the same rolls for the same seed. `42` and `'42'` are one seed, and
 * its streams are independent of each other.
 * @throws {@link CrapsError} `INVALID_SEED`
 */
export function seededDice(seed: number | string, stream = 0): Dice {
  if (!isWhole(stream, 0, Number.MAX_SAFE_INTEGER)) {
    throw invalid('INVALID_SEED', 'stream', 'a whole number from 0', stream);
  }
  const state = streamState(hashSeed(readSeed(seed)), stream);
  return { kind: 'seeded', state, drawn: 0, left: 0 };
}

/**
 * Dice that give exactly these rolls, each a total or two faces, and then run out.
 * @throws {@link CrapsError} `INVALID_ROLL`, naming the first bad one.
 */
export function scriptedDice(rolls: readonly RollInput[]): Dice {
  if (!Array.isArray(rolls)) throw invalid('INVALID_ROLL', 'rolls', 'an array', rolls);
  const checked = Array.from(rolls, (roll, index) => readRoll(roll, `rolls[${index}]`));
  return { kind: 'scripted', rolls: checked, next: 0 };
}

export function isSpent(dice: Dice): boolean {
  return dice.kind === 'scripted' && dice.next === dice.rolls.length;
}

/**
 * Throws the dice once. They are not changed: go on with the `dice` that come back.
 * @throws {@link CrapsError} `OUT_OF_DICE` past the end of a script.
 */
export function rollDice(dice: Dice): DiceRoll {
  switch (isObject(dice) && dice.kind) {
    case 'seeded':
      return rollSeeded(dice as Extract<Dice, { kind: 'seeded' }>);
    case 'scripted':
      return rollScripted(dice as Extract<Dice, { kind: 'scripted' }>);
    default:
      throw invalid('INVALID_DICE', 'dice', 'from seededDice() or scriptedDice()', dice);
  }
}

function rollSeeded({ state, drawn, left }: Extract<Dice, { kind: 'seeded' }>): DiceRoll {
  if (left === 0) {
    const generator = openGenerator(state);
    drawn = drawRolls(generator);
    left = ROLLS_PER_DRAW;
    state = generator.getState();
  }
  return {
    roll: rollAt(drawn % 36),
    dice: { kind: 'seeded', state, drawn: (drawn / 36) | 0, left: left - 1 },
  };
}

function rollScripted({ rolls, next }: Extract<Dice, { kind: 'scripted' }>): DiceRoll {
  const roll = rolls[next];
  if (roll === undefined) {
    throw new CrapsError('OUT_OF_DICE', `the scripted dice have no roll ${next + 1}`);
  }
  const dice: Dice = { kind: 'scripted', rolls, next: next + 1 };
  return typeof roll === 'number' ? { roll: facesOf(roll), totalOnly: true, dice } : { roll, dice };
}
