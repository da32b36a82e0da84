import type { CrapsEvent } from '../../../core/events.js';
import type { Outcome } from '../../../core/rules.js';
import type { Actor } from '../world/actor.js';
import { sprite } from '../world/layer.js';
import { easeInOut, easeOut, hop, mix, phase, scatter, times } from '../../drawing/motion.js';
import type { Pen } from '../../drawing/pen.js';
import { drawCube, HALF_DIE } from '../../drawing/die.js';
import { CORAL, CREAM, GOLD, INK, TEAL } from './palette.js';
import { afterResult } from './result.js';
import { project } from './table.js';
import { PICKED_UP, readyPose, RELEASE, thrownPose, type DiePose } from './throw.js';

const BOTH = [0, 1] as const;
/** The dice are far larger than life, to be read on a phone; in the hand they are less so. */
const SIZE_IN_HAND = 0.6;

/** The two dice: picked up, thrown, off the far wall, and at rest on the faces that were rolled. */
export function dice(): Actor {
  let lying = BOTH.map(readyPose);
  return sprite((pen, { toss }) => {
    const progress = toss?.progress ?? 1;
    const lifted = easeInOut(phase(progress, 0, PICKED_UP));
    const poses = BOTH.map((index): DiePose => {
      if (!toss) return readyPose(index);
      const [before, now] = [lying[index] as DiePose, thrownPose(toss.roll, index, progress)];
      const along = (axis: 0 | 1 | 2) => mix(before.place[axis], now.place[axis], lifted);
      const { attitude } = lifted < 0.5 ? before : now;
      return lifted < 1
        ? { place: [along(0), along(1), along(2) + 30 * hop(lifted)], attitude }
        : now;
    });
    if (progress === 1) lying = poses;
    const size = mix(1, SIZE_IN_HAND, lifted - phase(progress, RELEASE, RELEASE + 0.08));

    if (toss && progress > RELEASE && progress < 0.6) {
      for (const index of BOTH) drawWake(pen, (at) => thrownPose(toss.roll, index, at), progress);
    }
    for (const [u, v, h] of poses.map(({ place }) => place)) {
      if (u < -240) continue;
      const [x, y, scale] = project(u + 5, v + 4);
      const near = (scale * size) / (1 + (h - HALF_DIE) / 260);
      const strength = h > 50 ? '70' : 'f0';
      pen.at({ x, y, scale: near, scaleY: near * 0.72 }, () =>
        pen.glow(0, 0, 42, '#042028', strength),
      );
    }
    for (const { place, attitude } of [...poses].sort((a, b) => a.place[1] - b.place[1])) {
      const [x, y, scale] = project(...place);
      pen.at({ x, y, scale: scale * size * (1 + place[2] / 900) }, () => {
        drawCube(pen, attitude);
      });
    }
  });
}

/** A streak that thins out behind a die in the air. */
function drawWake(pen: Pen, poseAt: (progress: number) => DiePose, progress: number): void {
  const points = times(12).map((step) =>
    project(...poseAt(Math.max(RELEASE, progress - step * 0.01)).place),
  );
  const edge = (side: number) => points.map(([x, y], step) => [x, y + side * (11 - step)]);
  pen.context.globalAlpha = 1 - phase(progress, 0.48, 0.58);
  pen.trace([...edge(0.8), ...edge(-0.8).reverse()]).fill('#fff3d660');
  pen.context.globalAlpha = 1;
}

const CALLS: Record<Outcome, string> = {
  natural: 'Natural!',
  craps: 'Craps',
  pointMade: 'Point made!',
  sevenOut: 'Seven out',
};

function callOf(events: readonly CrapsEvent[]): [text: string, paper: string, ink: string] | null {
  const at = events.findLastIndex(({ type }) => type === 'rolled');
  const [rolled, next] = [events[at], events[at + 1]];
  if (rolled?.type !== 'rolled') return null;
  if (next?.type === 'pointSet') return [`The point is ${rolled.total}`, CREAM, INK];
  if (next?.type !== 'gameEnded') return [`${rolled.total} · Roll again`, CREAM, INK];
  const text = `${rolled.total} · ${CALLS[next.outcome]}`;
  return next.won ? [text, GOLD, INK] : [text, INK, CREAM];
}

/** The dealer's call, on a tag under the dice while they lie there. */
export function call(): Actor {
  let age = 0;
  return sprite((pen, { toss, simulation, dt, speed, still }) => {
    const said = toss?.progress === 1 && callOf(simulation.events);
    age = said ? age + dt * speed : 0;
    if (!said) return;
    const [text, paper, ink] = said;
    const grown = still ? 1 : phase(age, 0, 0.22);
    pen.font(19);
    const width = pen.context.measureText(text).width + 32;
    pen.at({ x: 550, y: 416, scale: easeOut(grown) + 0.15 * hop(grown) }, () => {
      pen.box(-width / 2, -14, width, 34, '#1a103050', 17);
      pen.box(-width / 2, -17, width, 34, paper, 17);
      pen.stroke(CREAM, 1.5);
      pen.shape('M-8-16L0-25L8-16Z', paper);
      pen.shape('M-7-17L0-25L7-17', CREAM, 1.5);
      pen.text(text, 0, 1, 19, ink);
    });
  });
}

/** Paper that bursts over the table for a win. */
export function confetti(): Actor {
  const colors = [GOLD, CORAL, CREAM, TEAL];
  return afterResult((pen, world, result) => {
    if (!result.game?.won || world.still) return;
    const { age } = result;
    const burst = 1 - Math.exp(-4 * age);
    pen.context.globalAlpha = 1 - phase(age, 1.3, 1.9);
    for (const piece of times(44)) {
      const x = 460 + 620 * (scatter(piece) - 0.5) * burst;
      const y = 250 - (70 + 170 * scatter(piece + 50)) * burst + 42 * age * age;
      const height = 2.6 * Math.cos(age * 9 + piece);
      pen.oval(x, y, 4.5 * burst, height, colors[piece % 4] as string, piece + 3 * age);
    }
  });
}
