import { sprite } from '../world/layer.js';
import { times } from '../../drawing/motion.js';
import { TURN } from '../../drawing/pen.js';
import { paletteOf, SHADOW } from './palette.js';

const RADIUS = 17;
const LANE = 240;
const HOOP = '#3b3350';

/** A barrel that rolls along the quay from `start`, and comes round again. */
export const barrel = (start: number) =>
  sprite((pen, { time, dark }) => {
    const [shade, side, lid] = paletteOf(dark).staves as [string, string, string];
    const x = ((start + 34 * time + 100) % 1100) - 100;
    const turned = x / RADIUS;
    pen.oval(x + 9, LANE - 3, 30, 6, SHADOW, -0.15);
    pen.context.translate(x, LANE - RADIUS - Math.abs(Math.sin(turned * 2)));
    // Slices from the far end to the near one, fatter in the middle.
    const slice = (depth: number) =>
      [24 * depth, -9 * depth, RADIUS * (0.88 + 0.6 * depth * (1 - depth))] as const;
    for (const step of times(11)) {
      pen.disc(...slice(1 - step / 10), step === 1 || step === 7 ? HOOP : side);
    }
    for (const stave of times(10)) {
      const angle = turned + (stave * TURN) / 10;
      if (Math.cos(angle + 0.36) < 0.15) continue;
      const seam = [0, 0.25, 0.5, 0.75, 1].map(slice);
      pen
        .trace(seam.map(([u, v, r]) => [u + r * Math.cos(angle), v + r * Math.sin(angle)]))
        .stroke('#2b244050', 0.9);
    }
    pen.context.rotate(turned);
    pen.disc(0, 0, RADIUS * 0.9, HOOP);
    pen.disc(0, 0, RADIUS * 0.78, lid);
    pen.shape('M-4.5-12V12M4.5-12V12', shade, 1);
    pen.disc(0, 6, 2.2, shade);
  });
