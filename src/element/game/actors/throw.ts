// The path of a throw, as a function of its progress. It ends on the faces that it is given.
import type { Die, Roll } from '../../../core/roll.js';
import { easeInOut, easeOut, hop, mix, phase, scatter } from '../../drawing/motion.js';
import { attitudeOf, clearance, HALF_DIE, type Attitude, type Vector } from '../../drawing/die.js';
import { HALF_LENGTH, unproject } from './table.js';

/** The progress at which the dice have been picked up, and at which they leave the hand. */
export const PICKED_UP = 0.1;
export const RELEASE = 0.28;

export interface DiePose {
  /** Of its middle. */
  readonly place: Vector;
  readonly attitude: Attitude;
}

/** Where on screen the shooter's hand is: it rises, shakes, swings, follows through and drops. */
export function handAt(progress: number): [x: number, y: number] {
  const raised = easeInOut(phase(progress, 0, PICKED_UP)) - easeInOut(phase(progress, 0.65, 1));
  const swung = easeInOut(phase(progress, 0.21, 0.31)) * raised;
  const shake = 6 * Math.sin(progress * 110) * hop(phase(progress, 0.06, 0.22));
  return [132 + 20 * raised + 30 * swung, 383 - 42 * raised - 36 * swung + shake];
}

/** A die that waits for the first throw. */
export function readyPose(index: 0 | 1): DiePose {
  return {
    place: [-96 + 54 * index, 16 + 6 * index, HALF_DIE],
    attitude: attitudeOf(index ? 2 : 5, 0, 0, 0.3 - 0.55 * index),
  };
}

export function thrownPose(roll: Roll, index: 0 | 1, progress: number): DiePose {
  const face: Die = roll[index];
  const vary = (what: number) =>
    scatter(roll[0] * 61 + roll[1] * 7 + index * 3 + what * 0.37) - 0.5;
  const wallAt = 0.62 - 0.04 * index;
  const out = phase(progress, RELEASE, wallAt);
  const home = phase(progress, wallAt, 0.97 - 0.04 * index);
  const [handU, , handH] = unproject(...handAt(Math.min(progress, RELEASE)));
  const wall = HALF_LENGTH - HALF_DIE - 4;
  const [restU, restV] = [52 + 72 * index + 18 * vary(1), 12 + 16 * vary(2)];

  // The dice keep to lanes of their own until they are nearly at rest, so that they never meet.
  const lane = index ? 30 : -18;
  const u = home
    ? mix(wall, restU, easeOut(home))
    : mix(handU + 26 * index - 6, wall, out + (0.03 + 0.07 * index) * hop(out));
  const v = home ? mix(lane, restV, home ** 3) : lane * out;
  const first = phase(out, 0, 0.7);
  const height =
    (handH + 6 - 8 * index) * (1 - first) +
    (128 - 50 * index) * hop(first) +
    30 * hop(phase(progress, mix(RELEASE, wallAt, 0.7), wallAt + 0.1)) +
    11 * hop(phase(progress, wallAt + 0.1, wallAt + 0.19));

  const unsettled = 1 - easeOut(home);
  const attitude = attitudeOf(
    face,
    (1 - out) * (5 + 4 * vary(3)) + unsettled ** 2 * 2.4,
    unsettled * (6.5 + 2 * vary(4)) - (1 - out) * 10,
    (index ? -0.24 : 0.24) + 0.3 * vary(5) + unsettled * (index ? 0.8 : -0.8),
  );
  return { place: [u, v, height + clearance(attitude) * first], attitude };
}
