// On the table, u runs to the right from its middle, v towards the eye, and h upwards.
import { POINTS, type Point } from '../../../core/rules.js';
import { DEPTH, RISE } from '../../drawing/die.js';
import type { Actor } from '../world/actor.js';
import { layer } from '../world/layer.js';
import { times } from '../../drawing/motion.js';
import { SERIF, type Pen } from '../../drawing/pen.js';
import { CREAM, GOLD, paletteOf } from './palette.js';

export type Place = readonly [u: number, v: number, h?: number];

export const HALF_LENGTH = 252;
const HALF_DEPTH = 96;
const WALL = 22;
const MIDDLE = [460, 338] as const;

/** A place on the table as x, y and the scale of things there. */
export function project(u: number, v: number, h = 0): [x: number, y: number, scale: number] {
  const scale = 1 / (1 - v / 1100);
  return [MIDDLE[0] + u * scale, MIDDLE[1] + (v * DEPTH - h * RISE) * scale, scale];
}

/** The place above the table's middle line that shows at (x, y). */
export const unproject = (x: number, y: number) =>
  [x - MIDDLE[0], 0, (MIDDLE[1] - y) / RISE] as const;

export const boxOf = (point: Point): Place => [-145 + 58 * POINTS.indexOf(point), -60];

/** Begins the path of a rounded rectangle that lies flat. */
function flat(pen: Pen, [u, v, h]: Place, halfU: number, halfV: number, radius: number): Pen {
  const points = times(40).map((step) => {
    const corner = Math.floor(step / 10);
    const angle = ((corner + (step % 10) / 9) * Math.PI) / 2;
    const across = (corner % 3 ? -1 : 1) * (halfU - radius) + radius * Math.cos(angle);
    const along = (corner < 2 ? 1 : -1) * (halfV - radius) + radius * Math.sin(angle);
    return project(u + across, v + along, h);
  });
  return pen.trace(points, true);
}

const rim = (pen: Pen, h: number, out: number) =>
  flat(pen, [0, 0, h], HALF_LENGTH + out, HALF_DEPTH + out, 44 + out);

function print(pen: Pen, text: string, [u, v]: Place, size: number, color: string): void {
  const [x, y, scale] = project(u, v);
  pen.at({ x, y, scale, scaleY: scale * 0.84 }, () => pen.text(text, 0, 0, size, color, SERIF));
}

/** The two barrels that the table stands on, and its shadow. */
export const trestle = (): Actor =>
  layer((pen, dark) => {
    const [shade, side] = paletteOf(dark).staves as [string, string];
    for (const spread of times(24))
      flat(pen, [4, 0, -66], 254 + spread * 1.3, 98 + spread, 60).fill('#2a103005');
    for (const x of [290, 630]) {
      pen.at({ x, y: 420 }, () => {
        pen.oval(0, 46, 50, 10, '#1a103038');
        pen.shape('M-46 0Q-46 26-38 45Q0 57 38 45Q46 26 46 0Z', pen.fade(10, 50, [shade, side]));
        pen.shape('M-27 0Q-27 28-22 48M-9 0L-7 50M9 0L7 50M27 0Q27 28 22 48', '#2b244050', 1);
        pen.shape('M-39 35Q0 47 39 35', '#3b3350', 4.5);
      });
    }
  });

/** The wooden tub and its felt, with the six numbers and the pass line. */
export const table = (): Actor =>
  layer((pen) => {
    for (let h = -24; h < WALL; h++)
      rim(pen, h, h > 13 ? 17 : 12).fill(
        h > 13 ? '#7c4631' : h === -16 || h === -15 ? '#d9a152' : h > 7 ? '#3e2327' : '#5c332c',
      );
    rim(pen, WALL, 17).fill(pen.fade(245, 420, ['#a9653c', '#c98a4e']));
    rim(pen, WALL, 12).stroke('#ffe0a050', 1.5);

    pen.context.save();
    rim(pen, WALL, 0).fill('#0b3f43');
    pen.context.clip();
    for (const stud of times(56)) {
      const [x, y] = project(-248 + stud * 9, -HALF_DEPTH, stud % 2 ? 7 : 14);
      pen.at({ x, y }, () => pen.shape('M0-3L3 0L0 3L-3 0Z', '#15595a'));
    }
    rim(pen, 0, 0).fill(pen.halo(470, 335, 300, ['#23a088', '#188672', '#0f6360']));
    for (const width of [4, 10, 18]) rim(pen, 0, 0).stroke('#06283020', width);
    paintLayout(pen);
    pen.context.restore();
    rim(pen, WALL, 0).stroke('#4a2a28', 1.5);
  });

function paintLayout(pen: Pen): void {
  for (const point of POINTS) {
    const [u, v] = boxOf(point);
    flat(pen, [u, v], 26.5, 25, 5).fill('#06303828').stroke('#fff3d6b0', 1.3);
    // In words, as at a casino, so that nobody across the table mistakes one for the other.
    const word = { 6: 'SIX', 9: 'NINE' }[point as number];
    print(pen, word ?? String(point), [u, v + 7], word ? 15 : 27, GOLD);
  }
  flat(pen, [0, 57], 216, 15, 15).fill('#06303828').stroke('#fff3d6b0', 1.3);
  print(pen, 'P A S S   L I N E', [14, 58], 18, CREAM);
  for (const u of [-92, 120]) print(pen, '◆', [u, 57], 11, GOLD);
}
