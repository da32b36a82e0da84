import { CrapsError, invalid, isObject } from './errors.js';
import { drawRolls, hashSeed, isGeneratorState, openGenerator } from './generator.js';
import { ROLLS_PER_DRAW, streamState, WAYS_TO_FALL } from './generator.js';
import { refuseOptions } from './options.js';
import { checkCount, facesOf, isRoll, isWhole, readRoll, ROLL_FORMS, rollAt } from './roll.js';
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
  refuseOptions('seededDice', arguments, 2);
  checkCount('INVALID_SEED', 'stream', stream);
  const state = streamState(hashSeed(readSeed(seed)), stream);
  return { kind: 'seeded', state, drawn: 0, left: 0 };
}

/**
 * Dice that give exactly these rolls, each a total or two faces, and then run out.
 * @throws {@link CrapsError} `INVALID_ROLL`, naming the first bad one.
 */
export function scriptedDice(rolls: readonly RollInput[]): Dice {
  refuseOptions('scriptedDice', arguments, 1);
  if (!Array.isArray(rolls)) throw invalid('INVALID_ROLL', 'rolls', 'an array', rolls);
  const checked = Array.from(rolls, (roll, index) => readRoll(roll, `rolls[${index}]`));
  return { kind: 'scripted', rolls: checked, next: 0 };
}

export function isSpent(dice: Dice): boolean {
  return dice.kind === 'scripted' && dice.next === dice.rolls.length;
}

/** What each field of dice must be. */
export const SOUND_DICE = {
  kind: '"seeded" or "scripted"',
  state: 'an array of four 32-bit words, not all zero',
  left: 'a whole number from 0 to 3',
  drawn: 'a whole number below 36 ** left',
  rolls: 'an array',
  next: 'a whole number from 0 to rolls.length',
};

/** The first field that is wrong in dice from outside. It runs on every roll, so it is plain code. */
export function damagedField(dice: Record<string, unknown>): keyof typeof SOUND_DICE | null {
  if (dice.kind === 'seeded') {
    if (!isGeneratorState(dice.state)) return 'state';
    if (!isWhole(dice.left, 0, ROLLS_PER_DRAW - 1)) return 'left';
    return isWhole(dice.drawn, 0, (WAYS_TO_FALL[dice.left] as number) - 1) ? null : 'drawn';
  }
  if (dice.kind !== 'scripted') return 'kind';
  if (!Array.isArray(dice.rolls)) return 'rolls';
  return isWhole(dice.next, 0, dice.rolls.length) ? null : 'next';
}

/** Throws `INVALID_DICE`, in constant time: each roll of a script is checked when its turn comes. */
export function checkDice(dice: unknown): void {
  if (!isObject(dice) || damagedField(dice)) throw invalidDice(dice);
}

function invalidDice(dice: unknown): CrapsError {
  const field = isObject(dice) ? damagedField(dice) : null;
  return isObject(dice) && field && field !== 'kind'
    ? invalid('INVALID_DICE', `dice.${field}`, SOUND_DICE[field], dice[field])
    : invalid('INVALID_DICE', 'dice', 'from seededDice() or scriptedDice()', dice);
}

/**
 * Throws the dice once. They are not changed: go on with the `dice` that come back.
 * @throws {@link CrapsError} `OUT_OF_DICE` past the end of a script, `INVALID_DICE` if they are damaged.
 */
export function rollDice(dice: Dice): DiceRoll {
  checkDice(dice);
  return rollCheckedDice(dice);
}

export function rollCheckedDice(dice: Dice): DiceRoll {
  return dice.kind === 'seeded' ? rollSeeded(dice) : rollScripted(dice);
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
  if (next === rolls.length) {
    throw new CrapsError('OUT_OF_DICE', `the scripted dice have no roll ${next + 1}`);
  }
  const roll = rolls[next];
  if (!isRoll(roll)) throw invalid('INVALID_DICE', `dice.rolls[${next}]`, ROLL_FORMS, roll);
  const dice: Dice = { kind: 'scripted', rolls, next: next + 1 };
  return typeof roll === 'number' ? { roll: facesOf(roll), totalOnly: true, dice } : { roll, dice };
}
