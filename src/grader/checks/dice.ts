// The ways in which programs make a roll of their random numbers: the right ones, and the usual slips.
import { rollAt, ROLLS, sumOf, type Roll } from '../../core/roll.js';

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

export const totalOf = (dice: Dice, fractions: readonly number[]) =>
  dice.facesOf(fractions).reduce((total, face) => total + face, 0);

const GRID = Array.from({ length: 144 }, (_, at) => (at + 0.5) / 144);

function made(draws: number, facesOf: Dice['facesOf'], slip?: string): Dice {
  const ways = new Map<number, number[][]>();
  const dice: Dice = {
    ...{ draws, facesOf, ...(slip && { slip }) },
    fractionsFor(roll) {
      const total = sumOf(roll);
      const all = () =>
        draws === 1
          ? GRID.map((one) => [one])
          : ROLLS.map((faces) => faces.map((face) => (face - 0.4) / 6)).concat(
              GRID.flatMap((one) => GRID.map((other) => [one, other])),
            );
      if (!ways.has(total))
        ways.set(
          total,
          all().filter((way) => totalOf(dice, way) === total),
        );
      const found = ways.get(total) ?? [];
      return found[draws === 1 ? found.length >> 1 : 0] ?? null;
    },
  };
  return dice;
}

const two = (first: Face, second: Face, slip: string) =>
  made(2, ([one = 0, other = 0]) => [first(one), second(other)], slip);
const one = (face: Face, slip: string) => made(1, (fractions) => fractions.map(face), slip);
const sides = (low: number, high: number) =>
  [from(low, high), `A die shows ${low} to ${high}, but should show 1 to 6.`] as const;
const rounded = (times: number, plus: number) =>
  [
    (fraction: number) => Math.round(fraction * times) + plus,
    'A die is made by rounding a fraction, so its end faces come half as often as the others: cut the fraction off instead.',
  ] as const;
const oneNumber = (low: number, high: number) =>
  one(
    from(low, high),
    `A roll is one number from ${low} to ${high}, all equally likely: roll two dice and add them, so that 7 comes most often.`,
  );

const TWICE = 'One die is counted twice, so every total is even: roll two dice and add them.';
const BAD_FACES = [sides(0, 5), sides(1, 5), sides(0, 6), sides(1, 7), sides(2, 7), sides(0, 4)];
const ROUNDED = [rounded(5, 1), rounded(6, 0), rounded(6, 1)];

/** All but the two fair dice themselves, the likeliest first. */
export const OTHER_DICE: readonly Dice[] = [
  ...[...BAD_FACES, ...ROUNDED].map(([face, slip]) => two(face, face, slip)),
  ...[oneNumber(2, 12), oneNumber(1, 12), oneNumber(2, 13), oneNumber(1, 11)],
  ...[oneNumber(2, 11), oneNumber(0, 12), oneNumber(0, 11)],
  made(1, ([only = 0]) => [fairFace(only), fairFace(only)], TWICE),
  one(fairFace, 'A roll is one die: roll two, and add them.'),
  made(1, ([way = 0]) => [...rollAt(Math.floor(way * 36))]),
  ...BAD_FACES.flatMap(([face, slip]) => [two(fairFace, face, slip), two(face, fairFace, slip)]),
];
