// The setting: a quay above a bay, with a village and a lighthouse across the water.
import type { Actor } from '../world/actor.js';
import { layer, sprite } from '../world/layer.js';
import { scatter, times } from '../../drawing/motion.js';
import type { Pen } from '../../drawing/pen.js';
import { CORAL, CREAM, GOLD, INK, paletteOf } from './palette.js';

const HORIZON = 138;
const QUAY = 196;
const SUN = { x: 470, y: 92 };
const LAMP = { x: 628, y: 84 };
const FAR_HILLS =
  'M0 139V84Q70 60 150 88T290 116Q340 122 385 139ZM560 139Q640 118 700 104T800 96V139Z';
const HILLS =
  'M0 149V104Q90 84 170 108T296 146Q150 152 0 149ZM580 148Q596 128 630 127T720 126L800 116V150Z';
const BANDS = 'M-5.7 15H5.7L6.3 23H-6.3ZM-7 32H7L7.5 40H-7.5ZM-7-4L0-11L7-4ZM-8 4H8V7H-8Z';
const CLOUD =
  'M-44 6a9 9 0 0 1 11-11a15 15 0 0 1 27-9a13 13 0 0 1 23 6a11 11 0 0 1 18 5q12 0 12 9Z';
const CRATERS = [
  [-8, -6, 5],
  [8, 7, 3.5],
  [-4, 11, 2.4],
  [9, -10, 2],
] as const;
const HOUSES = [
  [150, 108],
  [172, 104],
  [196, 114],
  [134, 124],
  [160, 125],
  [184, 129],
  [214, 127],
  [240, 134],
] as const;

export const harbour = (): Actor =>
  layer((pen, dark) => {
    paintSky(pen, dark);
    paintShore(pen, dark);
    paintQuay(pen, dark);
  });

function paintSky(pen: Pen, dark: boolean): void {
  pen.box(0, 0, 800, HORIZON + 1, pen.fade(0, HORIZON, paletteOf(dark).sky));
  for (const star of times(dark ? 90 : 0)) {
    const radius = 0.3 + 0.8 * scatter(star + 7) ** 2;
    pen.disc(800 * scatter(star), 105 * scatter(star + 99), radius, '#fff3d6c0');
  }
  pen.glow(SUN.x, SUN.y, 110, '#fff0c4', dark ? '50' : 'e0');
  pen.disc(SUN.x, SUN.y, 23, dark ? '#fdeec8' : '#fffbe6');
  if (dark) for (const [x, y, radius] of CRATERS) pen.disc(SUN.x + x, SUN.y + y, radius, '#ecd5a8');
}

function paintShore(pen: Pen, dark: boolean): void {
  const colors = paletteOf(dark);
  pen.shape(FAR_HILLS, colors.farHill);
  pen.box(0, HORIZON, 800, QUAY - HORIZON, pen.fade(HORIZON, QUAY, colors.sea));
  pen.shape(HILLS, colors.hill);
  for (const [x, y] of HOUSES) {
    pen.at({ x, y }, () => {
      pen.box(-8, -4, 17, 14, colors.house);
      pen.box(4, -4, 5, 14, '#1a103022');
      pen.shape('M-10-3L-5-10H6L11-3Z', colors.roof);
      pen.shape('M-5 0h2.5v4H-5ZM0 0h2.5v4H0Z', colors.window);
    });
  }
  pen.at({ x: LAMP.x, y: LAMP.y }, () => {
    pen.shape('M-5 6H5L8.5 50H-8.5Z', dark ? '#c0a9cf' : colors.house);
    pen.shape(BANDS, dark ? '#a2405e' : CORAL);
    pen.box(-4, -4, 8, 8, colors.window);
    if (dark) pen.glow(0, 0, 26, GOLD, 'c0');
  });
}

function paintQuay(pen: Pen, dark: boolean): void {
  const { ground, wall, paving } = paletteOf(dark);
  pen.box(0, QUAY, 800, 481 - QUAY, pen.fade(QUAY, 480, ground));
  if (dark) pen.at({ x: 400, y: 340, scaleY: 0.4 }, () => pen.glow(0, 0, 520, '#ffa860', 'e0'));
  // Flagstones, in rows that grow towards the eye.
  for (let row = 0, y = QUAY + 18, depth = 9; y < 480; row++, y += depth, depth *= 1.17) {
    const width = depth * 4.4;
    for (let stone = -12; stone < 12; stone++) {
      const x = 400 + (stone + (row % 2) / 2) * width;
      pen.context.globalAlpha = 0.15 + 0.85 * scatter(row * 31 + stone);
      pen.box(x + 1, y + 1, width - 2, depth - 2, paving, depth / 4);
    }
  }
  pen.context.globalAlpha = 1;
  pen.box(0, QUAY + 16, 800, 14, pen.fade(QUAY + 16, QUAY + 30, ['#1a103030', '#1a103000']));
  pen.box(0, QUAY, 800, 17, wall[1] as string);
  for (const block of times(21)) {
    pen.box(block * 40 - 12, QUAY + 4, 1, 13, paving);
    pen.box(block * 40 - 32, QUAY - 3, 39.2, 7, wall[0] as string, 2);
  }
}

/** What moves in the distance: clouds, light on the water, a boat, gulls and the lighthouse's beam. */
export const weather = sprite((pen, { time, dark }) => {
  const colors = paletteOf(dark);
  for (const cloud of times(3)) {
    const x = ((cloud * 290 + 330 + time * (3 + cloud)) % 960) - 80;
    pen.at({ x, y: 84 + 14 * ((cloud * 2) % 3) - 14, scale: 1 - cloud * 0.17 }, () =>
      pen.shape(CLOUD, colors.cloud),
    );
  }
  for (const glint of times(26)) {
    const down = scatter(glint + 40);
    const spread = glint < 12 ? 30 + 60 * down : 700;
    const width = (8 + 18 * down) * (0.6 + 0.4 * Math.sin(time * 1.3 + glint * 2));
    const x = SUN.x - width / 2 + (scatter(glint) - 0.6) * spread;
    const y = 143 + 46 * down + (glint < 12 ? 0 : 6 * (1 - down));
    pen.box(x, y, width, 1.3, colors.glint, 1);
  }
  const sailed = ((time * 4 + 372) % 900) - 50;
  pen.at({ x: sailed, y: 160, scale: 0.85, tilt: 0.05 * Math.sin(time * 1.4) }, () => {
    pen.shape('M1-4V-36Q15-22 17-4ZM-2-4V-29Q-8-14-15-4Z', dark ? '#b9a5cf' : CREAM);
    pen.shape('M-17-2H19L13 4H-12Z', dark ? '#191a42' : CORAL);
  });
  if (dark) {
    const reach = 190 * Math.cos(time * 0.6 + 2.6);
    const light = pen.halo(LAMP.x, LAMP.y, Math.abs(reach) + 1, ['#ffe2a070', '#ffe2a000']);
    const farEnd = [-15, 15].map((rise) => [LAMP.x + reach, LAMP.y + rise]);
    pen.trace([[LAMP.x, LAMP.y], ...farEnd]).fill(light);
  }
  for (const gull of times(dark ? 0 : 3)) {
    const [x, y] = [((time * 11 + 545 + gull * 21) % 900) - 50, 84 + 11 * ((gull * 2) % 3)];
    const flap = 2.5 * Math.sin(time * 5 + gull * 2) - 1;
    for (const side of [-1, 1])
      pen.curve(x, y, x + side * 3, y - 4, x + side * 7, y + flap).stroke('#47708a', 1.2);
  }
});

/** Sits on the sea wall, and has seen it all before. */
export const cat = sprite((pen, { time, dark }) => {
  const fur = dark ? '#d98a52' : '#e58a3e';
  pen.context.translate(112, 195);
  pen.curve(-6, -3, -17, 2, -11 + 5 * Math.sin(time * 1.7), 17).stroke(fur, 3.2);
  pen.shape('M-9 0Q-12-12-3-19L6-19Q9-9 8 0ZM-5-22L-5.5-33L0-29H4L9.5-33L9-22Z', fur);
  pen.oval(2, -23, 7.6, 6.4, fur);
  for (const x of [0, 5.6]) pen.oval(x, -23.5, 1.3, time % 5 > 4.6 ? 0.3 : 1.6, INK);
});
