import type { Actor } from '../world/actor.js';
import { easeInOut, hop, mix, phase } from '../../drawing/motion.js';
import { sprite } from '../world/layer.js';
import { rakedChips } from './chips.js';
import { drawFigure, type Look } from './figure.js';
import { project } from './table.js';
import { CORAL, CREAM, GOLD, NAVY, PLUM, TEAL } from './palette.js';
import { afterResult } from './result.js';
import { handAt, RELEASE } from './throw.js';

const colors = (skin: string, hair: string, coat: string, trim: string) => ({
  skin,
  hair,
  coat,
  trim,
});

export const LOOKS = {
  shooter: { head: 'plait', clothes: 'stripes', ...colors('#e9ac82', '#4a2632', CREAM, CORAL) },
  dealer: { head: 'boater', clothes: 'waistcoat', ...colors('#b8764f', '#2b2440', CREAM, CORAL) },
  captain: { head: 'captain', clothes: 'scarf', ...colors('#f2bd98', '#ece6e4', NAVY, GOLD) },
  singer: { head: 'curls', clothes: 'dress', ...colors('#96593c', '#2a1a2c', GOLD, CORAL) },
  aunt: { head: 'bun', clothes: 'dress', ...colors('#f5c9a4', '#c4bcd0', PLUM, CREAM) },
  deckhand: { head: 'beanie', clothes: 'scarf', ...colors('#dc9c6e', '#7a3f26', TEAL, CORAL) },
} as const satisfies Record<string, Look>;

/** Where an onlooker strolls: from `x` to `to` and back, with a rest at each end. */
interface Stroll {
  readonly x: number;
  readonly to: number;
  readonly y: number;
  readonly size: number;
}

const WALKING_PACE = 20;
const REST_SECONDS = 4;

/** Walks about, follows the dice, and stops to cheer or groan. */
export function onlooker(look: Look, { x: from, to, y, size }: Stroll): Actor {
  const walk = Math.abs(to - from) / WALKING_PACE;
  let clock = walk + (from % REST_SECONDS);
  let gaze = 0;
  return afterResult((pen, world, result) => {
    const mood = result.mood(world, (from % 7) / 30);
    clock += world.dt * (1 - Math.abs(mood));
    const legs = clock / (walk + REST_SECONDS);
    const along = phase((legs % 1) * (walk + REST_SECONDS), 0, walk);
    const [start, end] = legs % 2 < 1 ? [to, from] : [from, to];
    const x = mix(start, end, along);
    const effort = Math.min(1, 4 * hop(along)) * (1 - Math.abs(mood));
    const watched = mix(150, 600, phase(world.toss?.progress ?? 0, RELEASE, 0.6));
    const wanted = along < 1 ? Math.sign(end - start) : Math.tanh((watched - x) / 80);
    gaze = world.still ? wanted : mix(gaze, wanted, Math.min(1, 8 * world.dt));
    const stride = effort * Math.sin(clock * 6);
    drawFigure(pen, look, { x, y, size, gaze, mood, stride, time: world.time + from });
  });
}

/** Shakes the dice and throws them. */
export function shooter(): Actor {
  const [x, y, size] = [92, 446, 1.5];
  return afterResult((pen, world, result) => {
    const progress = world.toss?.progress ?? 1;
    const [handX, handY] = handAt(progress);
    const busy = phase(progress, 0, 0.08) - phase(progress, 0.8, 1);
    const mood = result.mood(world) * (1 - busy);
    const lean =
      0.2 * (easeInOut(phase(progress, 0.2, 0.33)) - easeInOut(phase(progress, 0.55, 1))) -
      0.07 * hop(phase(progress, 0, 0.26));
    const reach = progress < 1 ? ([(handX - x) / size, (handY - y) / size] as const) : undefined;
    drawFigure(pen, LOOKS.shooter, { x, y, size, gaze: 1, mood, lean, reach, time: world.time });
  });
}

const DEALER = { x: 668, y: 288, size: 1.05 };
const GRIP = [34, -58] as const;

/** Stands behind the table, and takes no side. */
export const dealer = sprite((pen, { time }) => {
  drawFigure(pen, LOOKS.dealer, { ...DEALER, gaze: -0.7, mood: 0, reach: GRIP, time });
});

/** The dealer's stick, which reaches over the table for a lost bet. */
export function rake(): Actor {
  const [gripX, gripY] = [DEALER.x + GRIP[0] * DEALER.size, DEALER.y + GRIP[1] * DEALER.size];
  return afterResult((pen, world, result) => {
    const age = result.game?.won === false && !world.still ? result.age : 0;
    const out = easeInOut(phase(age, 0, 0.4) - phase(age, 1.15, 1.6));
    const [chipsX, chipsY] = project(...rakedChips(age));
    const [x, y] = [mix(gripX + 10, chipsX - 16, out), mix(gripY - 84, chipsY + 4, out)];
    const angle = Math.atan2(y - gripY, x - gripX);
    const butt = [gripX - 18 * Math.cos(angle), gripY - 18 * Math.sin(angle)];
    pen.line(butt, [x, y]).stroke('#5e3630', 4).stroke('#e6b673', 2.4);
    pen.at({ x, y, tilt: angle }, () => pen.shape('M0 0Q8 0 8-8Q8-13 4-15', '#e6b673', 3));
    pen.disc(gripX, gripY, 5.8, LOOKS.dealer.skin);
  });
}
