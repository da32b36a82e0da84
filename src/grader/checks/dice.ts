// The ways in which programs make a roll of their random numbers: the right ones, and the usual slips.
import { rollAt, sumOf, type Roll } from '../../core/roll.js';
import { wholeNumber } from '../run/whole-number.js';

export interface Dice {
  /** How many random numbers make a roll. */
  readonly draws: number;
  /** What is wrong with such dice, if anything. */
  readonly slip?: string;
  /** The faces that these numbers give, or the total alone. */
  facesOf(fractions: readonly number[]): number[];
  /** Numbers that give this total as the run's roll number `at`, or null if none can. */
  fractionsFor(roll: Roll, at: number): readonly number[] | null;
}

type Face = (fraction: number) => number;

const from = (low: number, high: number) => (fraction: number) =>
  low + Math.floor(fraction * (high - low + 1));
const fairFace = from(1, 6);

/** `inside` says where in its sixth a face's number lies. */
const fair = (inside: (at: number) => number): Dice => ({
  draws: 2,
  facesOf: (fractions) => fractions.map(fairFace),
  fractionsFor: (roll, at) => roll.map((face, die) => (face - 1 + inside(at + 2 * die)) / 6),
});

export const FAIR = fair(() => 0.5);
/** Fair dice, tried at the edges of each face too, where uneven ones go wrong. */
export const FAIR_TO_THE_EDGE = fair((at) => [0.03, 0.97, 0.97, 0.03, 0.7][at % 5] as number);

/** Dice that are thrown so many times for show, of which the last counts. Each throw is dealt alike. */
export const tumbling = (throws: number): Dice => ({
  draws: 2 * throws,
  facesOf: (fractions) => FAIR.facesOf(fractions.slice(-2)),
  fractionsFor: (roll, at) =>
    Array.from({ length: throws }, () => FAIR.fractionsFor(roll, at) ?? []).flat(),
});

export const UNEVEN: Dice = {
  ...FAIR,
  slip: 'The faces of a die are not equally likely: make each from a sixth of the random numbers.',
};

export const totalOf = (dice: Dice, fractions: readonly number[]) =>
  dice.facesOf(fractions).reduce((total, face) => total + face, 0);

const gridOf = (length: number) => Array.from({ length }, (_, at) => (at + 0.5) / length);

function made(draws: number, facesOf: Dice['facesOf'], slip?: string): Dice {
  let ways: Map<number, number[]> | undefined;
  function waysToRoll() {
    const all =
      draws === 1
        ? gridOf(1002).map((only) => [only])
        : gridOf(96).flatMap((first) => gridOf(96).map((second) => [first, second]));
    return new Map(all.map((way) => [totalOf(dice, way), way]));
  }
  const dice: Dice = {
    ...{ draws, facesOf, ...(slip && { slip }) },
    fractionsFor: (roll) => (ways ??= waysToRoll()).get(sumOf(roll)) ?? null,
  };
  return dice;
}

const two = (first: Face, second: Face, slip: string) =>
  made(2, ([one = 0, other = 0]) => [first(one), second(other)], slip);
const one = (face: Face, slip: string) => made(1, (fractions) => fractions.map(face), slip);

/** As `rand() % count` makes a number of 31 random bits. */
const remainder = (low: number, high: number) => (fraction: number) =>
  low + Number(wholeNumber(fraction, 2n ** 31n) % BigInt(high - low + 1));

const ROUNDED =
  'A die is made by rounding a fraction, so its end faces come half as often as the others: cut the fraction off instead.';
const TWICE = 'One die is counted twice, so every total is even: roll two dice and add them.';

/** Ranges as in "1-5", each made by scaling and by a remainder. */
const wrongRanges = (ranges: string, slip: (range: string) => string) =>
  ranges.split(' ').flatMap((range) => {
    const [low = 0, high = 0] = range.split('-').map(Number);
    const faces = high - low === 5 ? [from] : [from, remainder];
    return faces.map((face) => [face(low, high), slip(`${low} to ${high}`)] as const);
  });
const WRONG_FACES = wrongRanges(
  '0-5 1-5 0-6 1-7 2-7 0-4',
  (range) => `A die shows ${range}, but should show 1 to 6.`,
);
const WRONG_TOTALS = wrongRanges(
  '2-12 1-12 2-13 1-11 2-11 0-12 0-11',
  (range) =>
    `A roll is one number from ${range}, all equally likely: roll two dice and add them, so that 7 comes most often.`,
);
const rounded = (times: number, plus: number) =>
  [(fraction: number) => Math.round(fraction * times) + plus, ROUNDED] as const;

/** All but the two fair dice themselves, the likeliest first. */
export const OTHER_DICE: readonly Dice[] = [
  ...[rounded(5, 1), ...WRONG_FACES, rounded(6, 0), rounded(6, 1)].map(([face, slip]) =>
    two(face, face, slip),
  ),
  ...WRONG_TOTALS.map(([face, slip]) => one(face, slip)),
  made(1, ([only = 0]) => [fairFace(only), fairFace(only)], TWICE),
  one(fairFace, 'A roll is one die: roll two, and add them.'),
  made(1, ([way = 0]) => [...rollAt(Math.floor(way * 36))]),
  ...WRONG_FACES.flatMap(([face, slip]) => [two(fairFace, face, slip), two(face, fairFace, slip)]),
];
