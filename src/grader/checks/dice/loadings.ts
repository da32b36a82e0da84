// The ways to make a program roll what is wanted, by how it was seen to use its draws.
import { sumOf } from '../../../core/roll.js';
import type { Loading, Moment } from '../play/dealer.js';
import { readTold, type Wording } from '../read/wording.js';
import { commonest, type Sighting } from './sightings.js';

const MOMENTS: readonly Moment[] = ['first', 'afterWin', 'afterLoss', 'point'];

const middleOf = (face: number) => (face - 0.5) / 6;

export const PLAIN: Loading = {
  drawsFor: (roll) => roll.map(middleOf),
  unused: { first: 0, afterWin: 0, afterLoss: 0, point: 0 },
};

function unusedBy(all: readonly Sighting[], usedAt: (moment: Moment) => number): Loading['unused'] {
  const unused = (moment: Moment) =>
    Math.max(
      0,
      (commonest(all.filter((each) => each.moment === moment).map(({ draws }) => draws.length)) ??
        0) - usedAt(moment),
    );
  return Object.fromEntries(MOMENTS.map((moment) => [moment, unused(moment)])) as Loading['unused'];
}

export function loadingAround(
  [first]: readonly [number, number],
  all: readonly Sighting[],
): Loading {
  return {
    drawsFor: (roll) => Array.from({ length: first }, (_, at) => middleOf(roll[at === 0 ? 0 : 1])),
    unused: unusedBy(all, () => first),
  };
}

/** However odd the dice are, draws that made a total once make it again. */
export function loadingFrom(all: readonly Sighting[]): Loading {
  const phase = (isComeOut: boolean) =>
    all.filter(({ moment }) => (moment !== 'point') === isComeOut);
  const [onPoint, onComeOut] = [phase(false), phase(true)].map(
    (some) => commonest(some.map(({ draws }) => draws.length)) ?? 2,
  ) as [number, number];
  const count = (isComeOut: boolean) => (isComeOut ? onComeOut : onPoint);
  const boundsOf = ({ draws }: Sighting) => String(draws.map(({ bound }) => bound));
  const [comeOuts, others] = [true, false].map((isComeOut) => {
    const bounds = commonest(phase(isComeOut).map(boundsOf));
    const alike = [...all, ...phase(isComeOut)].filter((each) => boundsOf(each) === bounds);
    return new Map(alike.map(({ total, draws }) => [total, draws.map(({ fraction }) => fraction)]));
  });
  return {
    drawsFor: (roll, isComeOut) => (isComeOut ? comeOuts : others)?.get(sumOf(roll)) ?? null,
    unused: unusedBy(all, (moment) => count(moment !== 'point')),
  };
}

/** A program that prints one roll and plays another is given the same roll for both. */
export function loadingRepeated(
  runs: readonly (readonly Sighting[])[],
  wording: Wording,
): Loading | null {
  // Between two printed rolls of one phase lie all the draws of one, whichever is printed.
  const [onComeOut, onPoint] = [false, true].map((isOn) => {
    const followers = runs.flatMap((run) => {
      const phases = run.map((_, at) => at > 0 && !readTold(run[at - 1]?.text ?? '', wording));
      return run.filter((_, at) => phases[at] === isOn && phases[at - 1] === isOn);
    });
    const [count = 2, ...others] = new Set(followers.map(({ draws }) => draws.length));
    // With a roll for each comparison, the last roll of a game would draw fewer than the others.
    return others.length === 0 && (count === 2 || count === 4) ? count : null;
  });
  if (!onComeOut || !onPoint) return null;
  return {
    drawsFor: (roll, isComeOut) =>
      Array.from({ length: (isComeOut ? onComeOut : onPoint) / 2 }, () =>
        roll.map(middleOf),
      ).flat(),
    unused: PLAIN.unused,
  };
}
