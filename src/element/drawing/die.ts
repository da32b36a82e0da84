// A die as a solid. Vectors are in the table's u, v and h.
import type { Die } from '../../core/roll.js';
import { mix } from './motion.js';
import type { Pen } from './pen.js';

/** How much of a length shows on screen when it runs towards the eye, and when it runs upwards. */
export const DEPTH = 0.76;
export const RISE = 0.65;

export type Vector = readonly [number, number, number];
/** Where the die's 1, 2 and 3 point. The 6, 5 and 4 are opposite. */
export type Attitude = readonly [Vector, Vector, Vector];

export const HALF_DIE = 19;
const EDGE = 4;

const [U, V, H]: Attitude = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];
const scaled = ([u, v, h]: Vector, by: number): Vector => [u * by, v * by, h * by];
const dot = (a: Vector, b: Vector) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const TO_EYE: Vector = [0, RISE, DEPTH];
const TO_LIGHT: Vector = [-0.3, 0.15, 0.94];

/** The same die, turned to lie with each face up. */
const FACE_UP: Record<Die, Attitude> = {
  1: [H, U, V],
  2: [V, H, U],
  3: [U, V, H],
  4: [V, U, scaled(H, -1)],
  5: [U, scaled(H, -1), V],
  6: [scaled(H, -1), V, U],
};

type Pair = readonly [number, number];
const MIDDLE: Pair = [0, 0];
const andOpposite = (a: number, b: number): Pair[] => [
  [-a, -b],
  [a, b],
];
const TWO = andOpposite(1, 1);
const FOUR = [...TWO, ...andOpposite(1, -1)];
/** Where the pips of each face are, from -1 to 1 each way. */
export const PIPS = [
  [MIDDLE],
  TWO,
  [...TWO, MIDDLE],
  FOUR,
  [...FOUR, MIDDLE],
  [...FOUR, ...andOpposite(1, 0)],
];
/** In order, around a face. */
const CORNERS = [...FOUR].sort(([a, b], [c, d]) => Math.atan2(b, a) - Math.atan2(d, c));

function turn([a, b]: Pair, angle: number): [number, number] {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [a * cos - b * sin, a * sin + b * cos];
}

/** A die that lies with `face` up, tipped about u and about v, and spun about h. */
export function attitudeOf(face: Die, pitch: number, roll: number, spin: number): Attitude {
  const turned = ([u, v, h]: Vector): Vector => {
    [v, h] = turn([v, h], pitch);
    [h, u] = turn([h, u], roll);
    return [...turn([u, v], spin), h];
  };
  const [one, two, three] = FACE_UP[face];
  return [turned(one), turned(two), turned(three)];
}

/** How high its middle is when its lowest corner touches the felt. */
export function clearance(attitude: Attitude): number {
  return EDGE + (HALF_DIE - EDGE) * attitude.reduce((sum, axis) => sum + Math.abs(axis[2]), 0);
}

const onScreen = ([u, v, h]: Vector) => [u, v * DEPTH - h * RISE] as const;

function shade(dark: Vector, bright: Vector, light: number): string {
  return `rgb(${dark.map((part, at) => Math.round(mix(part, bright[at] as number, light))).join()})`;
}

/** Draws a die around (0, 0). */
export function drawCube(pen: Pen, attitude: Attitude): void {
  const faces = attitude.map((axis, at) => {
    const toward = dot(axis, TO_EYE) > 0;
    return {
      normal: scaled(axis, toward ? 1 : -1),
      pips: PIPS[toward ? at : 5 - at] ?? [],
      across: onScreen(attitude[(at + 1) % 3] as Vector),
      along: onScreen(attitude[(at + 2) % 3] as Vector),
    };
  });
  // A smaller cube, drawn with a thick round line, is the outline of one with rounded edges.
  for (const { normal, across, along } of faces) {
    const [x, y] = onScreen(normal);
    const corners = CORNERS.map(([a, b]) =>
      [x + a * across[0] + b * along[0], y + a * across[1] + b * along[1]].map(
        (part) => part * (HALF_DIE - EDGE),
      ),
    );
    pen
      .trace(corners, true)
      .fill('#c4302f')
      .stroke('#c4302f', 2 * EDGE);
  }
  for (const { normal, pips, across, along } of faces) {
    if (dot(normal, TO_EYE) < 0.03) continue;
    const light = Math.min(1, Math.max(0, (dot(normal, TO_LIGHT) + 0.3) / 1.2));
    const half = HALF_DIE - 1.6;
    pen.context.save();
    pen.context.transform(...across, ...along, ...onScreen(scaled(normal, HALF_DIE - 1)));
    pen.box(-half, -half, 2 * half, 2 * half, shade([122, 20, 44], [250, 84, 68], light), 5.5);
    const pip = shade([196, 140, 150], [255, 252, 240], light);
    for (const [a, b] of pips) pen.disc(a * 9.4, b * 9.4, pips.length === 1 ? 5.2 : 3.5, pip);
    pen.context.restore();
  }
}
