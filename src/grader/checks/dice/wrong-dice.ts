// Says what is wrong with rolls that are not the sum of two of their draws.
import { isWhole, ROLLS, sumOf, TOTALS } from '../../../core/roll.js';
import { unfairness } from '../../../transcript/judge/fairness.js';
import { faceOf, type Sighting } from './sightings.js';
import type { Draw } from './survey.js';

/** How many numbers a die, or a whole roll, is drawn from by mistake. */
export const WRONG_BOUNDS = [5, 7, 11, 12, 13];

/** A way to go wrong, and the total that it makes of the last two draws. */
type Slip = readonly [message: string, total: (last: Draw, before: Draw) => number];

const FEWEST_TO_TELL = 8;

const among = (count: number, { fraction }: Draw) => Math.floor(fraction * count);
const both = (face: (draw: Draw) => number) => (last: Draw, before: Draw) =>
  face(last) + face(before);
const oneNumber = (low: number, high: number): Slip => [
  `A roll is one number from ${low} to ${high}, all equally likely: roll two dice and add them, so that 7 comes most often.`,
  (last) => low + among(high - low + 1, last),
];
const sides = (low: number, high: number): Slip => [
  `A die shows ${low} to ${high}, but should show 1 to 6.`,
  both((draw) => low + among(high - low + 1, draw)),
];
const ROUNDED =
  'A die is made by rounding a fraction, so its end faces come half as often as the others: cut the fraction off instead.';
const TWICE = 'One die is counted twice, so every total is even: roll two dice and add them.';

const SLIPS: readonly Slip[] = [
  ...[sides(0, 5), sides(0, 6), sides(1, 5), sides(1, 7), sides(2, 7)],
  ...[
    oneNumber(1, 12),
    oneNumber(2, 12),
    oneNumber(2, 13),
    oneNumber(1, 11),
    oneNumber(2, 11),
    oneNumber(0, 12),
  ],
  [ROUNDED, both(({ fraction }) => Math.round(fraction * 5) + 1)],
  [ROUNDED, both(({ fraction }) => Math.round(fraction * 6))],
  [ROUNDED, both(({ fraction }) => Math.round(fraction * 6) + 1)],
  [TWICE, (last) => 2 * faceOf(last)],
  [TWICE, (_, before) => 2 * faceOf(before)],
  ['A roll is one die: roll two, and add them.', faceOf],
  ['One of the dice does not have six sides.', both((draw) => among(draw.bound ?? 6, draw) + 1)],
];

/** Whether each roll is one draw among the 36 ways that two dice can fall. */
export function isOneOf36(sightings: readonly Sighting[]): boolean {
  const cells = new Map<number, number>();
  const isConsistent = sightings.every(({ draws, total }) => {
    const cell = among(36, draws.at(-1) as Draw);
    return (cells.get(cell) ?? total) === total && cells.set(cell, total);
  });
  const ways = (totals: number[], total: number) => totals.filter((each) => each === total).length;
  const totals = [...cells.values()];
  return (
    isConsistent && totals.every((total) => ways(totals, total) <= ways(ROLLS.map(sumOf), total))
  );
}

const isFairSum = ({ draws, total }: Sighting) =>
  draws.length >= 2 && draws.slice(-2).reduce((sum, draw) => sum + faceOf(draw), 0) === total;

/** The fault, and the first roll that shows it; or null if the dice may be fair. */
export function wrongDice(all: readonly Sighting[]): { message: string; at: Sighting } | null {
  // A program may roll in one way for the come-out, and in another for the point.
  const phases = [
    all,
    ...[true, false].map((isOn) => all.filter(({ moment }) => (moment === 'point') === isOn)),
  ];
  for (const sightings of phases.filter(({ length }) => length >= FEWEST_TO_TELL)) {
    const [message] =
      SLIPS.find(([, totalOf]) =>
        sightings.every(
          ({ draws, total }) =>
            totalOf(draws.at(-1) as Draw, draws.at(-2) ?? (draws[0] as Draw)) === total,
        ),
      ) ?? [];
    const at = sightings.find((sighting) => !isFairSum(sighting));
    if (message && at) return { message, at };
  }
  for (const at of all) {
    const face = at.faces.find((value): boolean => !isWhole(value, 1, 6));
    const [first = 0, second = at.total] = at.faces;
    if (face !== undefined) return { message: `A die shows ${face}, but should show 1 to 6.`, at };
    if (first + second !== at.total)
      return {
        message: `The dice show ${first} and ${second}, but their total is given as ${at.total}.`,
        at,
      };
    if (!TOTALS.some((total) => total === at.total))
      return { message: `It rolls ${at.total}, which two dice cannot show.`, at };
  }
  const looks = unfairness(
    Array.from({ length: 13 }, (_, total) => all.filter((each) => each.total === total).length),
  );
  const at = all.find((sighting) => !isFairSum(sighting));
  if (!at) return null;
  if (looks)
    return { message: `The rolls are not those of two fair dice: they look like ${looks}.`, at };
  const isDie = ({ bound }: Draw) => bound === 6;
  const usesDice = all.every(({ draws }) => draws.length <= 2 && draws.every(isDie));
  // Faces in another order are as fair, and then each pair of them still has one total.
  const totals = new Map(all.map(({ draws, total }) => [String(draws.map(faceOf)), total]));
  const isStale =
    usesDice && all.some(({ draws, total }) => totals.get(String(draws.map(faceOf))) !== total);
  return isStale
    ? { message: 'The total that is printed is not the sum of two dice rolled just then.', at }
    : null;
}
