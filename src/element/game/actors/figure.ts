// How a person is drawn: standing on (0, 0), about 125 units tall.
import { mix } from '../../drawing/motion.js';
import type { Pen } from '../../drawing/pen.js';
import { CREAM, INK, SHADOW } from './palette.js';

export type Spot = readonly [x: number, y: number];

export interface Look {
  readonly skin: string;
  readonly hair: string;
  readonly coat: string;
  readonly trim: string;
  readonly head: keyof typeof HEADS;
  readonly clothes: keyof typeof CLOTHES;
}

export interface Pose {
  readonly x: number;
  readonly y: number;
  readonly size: number;
  /** From -1, looking left, to 1, looking right. */
  readonly gaze: number;
  /** From -1, groaning, to 1, cheering. */
  readonly mood: number;
  readonly time: number;
  /** From -1 to 1 and back with each two steps. */
  readonly stride?: number;
  readonly lean?: number;
  /** Where the hand on the right is wanted, whatever the mood. */
  readonly reach?: Spot | undefined;
}

const BODY = 'M-13-80Q-22-76-23-52L-24-34Q0-24 24-34L23-52Q22-76 13-80Q0-84-13-80Z';
const STRIPES = 'M-18-70Q0-64 18-70M-21-59Q0-53 21-59M-21.5-48Q0-42 21.5-48M-22-38Q0-31 22-38';
const VEST = 'M-12-80L0-56L12-80Q20-76 21-52L24-34Q10-28 0-33Q-10-28-24-34L-21-52Q-20-76-12-80Z';
const FRINGE = 'M-22 3Q-27-23 0-23T22 3Q19-8 9-12Q-4-4-18-7Z';

const CLOTHES = {
  stripes(pen: Pen, { trim }: Look) {
    pen.shape(STRIPES, trim, 4);
  },
  waistcoat(pen: Pen, { trim }: Look) {
    pen.shape(VEST, INK);
    pen.shape('M0-73L-8-78V-68L8-78V-68Z', trim);
    pen.shape('M0-50v.1M0-42v.1', '#ffc45e', 3);
  },
  dress(pen: Pen, { coat, trim }: Look) {
    pen.shape('M-22-48L-30-20Q0-10 30-20L22-48Z', coat);
    pen.shape('M-21-50Q0-45 21-50M-28-22Q0-13 28-22', trim, 3.5);
    pen.shape('M-12-79Q-8-66 0-75Q8-66 12-79Z', trim);
  },
  scarf(pen: Pen, { trim }: Look) {
    pen.shape('M1-70V-30M-17-46h8M10-46h8', '#1a103040', 1.5);
    pen.shape('M-12-78Q0-70 12-78M-8-74Q-12-64-10-56', trim, 7.5);
  },
};

/** The hair behind each head: an outline, and the width of its line unless it is filled. */
const HAIR: Record<Look['head'], [outline: string, width?: number]> = {
  bun: ['M0-27v.1', 20],
  curls: ['M-19 6v.1M-23-8v.1M-15-21v.1M0-25v.1M15-21v.1M23-8v.1M19 6v.1', 21],
  captain: ['M-22-4Q-27 27 0 30Q27 27 22-4Z'],
  beanie: ['M-20-6v7M20-6v7', 7],
  boater: ['M-19-8v9M19-8v9', 8],
  plait: ['M-14-16Q-38-22-36 2Q-35 16-44 22Q-20 24-20 0ZM-22 0Q-24 16-12 19H10L22 0Z'],
};

/** What is in front of each head, drawn around its middle. */
const HEADS = {
  bun(pen: Pen, { hair, trim }: Look) {
    pen.shape(FRINGE, hair);
    pen.shape('M-7-22Q0-25 7-22', trim, 3);
  },
  curls(pen: Pen, { trim }: Look) {
    pen.shape('M-19-9Q0-26 19-9', trim, 5);
  },
  captain(pen: Pen, { trim }: Look) {
    pen.shape('M-18-14L-25-24Q0-37 25-24L18-14Z', CREAM);
    pen.shape('M-20-16H20L22-9Q0-4-22-9Z', INK);
    pen.disc(0, -21, 3, trim);
  },
  beanie(pen: Pen, { trim }: Look) {
    pen.disc(0, -32, 6, CREAM);
    pen.shape('M-20-10Q-20-29 0-29T20-10Z', trim);
    pen.shape('M-19-10Q0-15 19-10', CREAM, 6);
  },
  boater(pen: Pen, { trim }: Look) {
    pen.oval(0, -13, 31, 5.5, '#dcae5e');
    pen.box(-17, -31, 34, 17, '#f4d086', 4);
    pen.box(-17, -20, 34, 6, trim, 1);
  },
  plait(pen: Pen, { hair, trim }: Look) {
    pen.shape(FRINGE, hair);
    pen.shape('M-20-10Q-2-27 19-13', trim, 5);
    pen.shape('M-19-13L-31-25L-22-27ZM-19-12L-35-14L-31-6Z', trim);
  },
};

export function drawFigure(pen: Pen, look: Look, pose: Pose): void {
  const { x, y, size, mood, time, stride = 0, lean = 0 } = pose;
  const [joy, gloom] = [Math.max(0, mood), Math.max(0, -mood)];
  const jump = 11 * joy * Math.abs(Math.sin(time * 8)) + 2 * Math.abs(stride);
  const sink = 3 * gloom + 0.7 * Math.sin(time * 2);
  pen.oval(x, y, 29 * size, 6 * size, SHADOW);
  pen.at({ x, y: y - jump * size, scale: size }, () => {
    for (const side of [-1, 1]) {
      const foot = side * (9 + 9 * stride);
      pen.line([side * 9, -34], [foot, -5]).stroke('#4c5c9c', 11);
      pen.oval(foot + 3 * pose.gaze, -2.5, 9, 4.5, '#1d1730');
    }
    pen.context.transform(1, 0, -lean, 1, -30 * lean, sink);
    pen.shape(BODY, look.coat);
    CLOTHES[look.clothes](pen, look);
    pen.shape('M-13-80Q-22-76-23-52L-24-34Q-18-31-12-30Q-17-56-8-72Q4-70 13-80Z', '#1a103024');
    pen.context.transform(1, 0, lean, 1, 0, 0);
    pen.context.translate(70 * lean, 0);
    const tilt = 0.14 * gloom * Math.sin(time * 6) + lean / 2;
    pen.at({ x: 2 * pose.gaze, y: 3 * gloom - 98, tilt }, () => {
      drawHead(pen, look, pose);
    });
    for (const side of [-1, 1]) {
      const wave = 4 * joy * Math.sin(time * 12 + side);
      const hand: Spot = (side === 1 &&
        pose.reach && [pose.reach[0] - 40 * lean, pose.reach[1] - sink + jump]) || [
        side * (27 + 12 * joy - 7 * gloom) + wave + 6 * stride,
        mix(-42, -112, joy) - 48 * gloom,
      ];
      const elbow = [
        (side * 18 + hand[0]) / 2 + side * (7 + 16 * gloom),
        (hand[1] - 72) / 2 + 5 + 14 * gloom,
      ] as const;
      pen
        .curve(side * 17, -72, ...elbow, ...hand)
        .stroke('#1a103028', 11)
        .stroke(look.coat, 9);
      pen.disc(...hand, 5.6, look.skin);
    }
  });
}

function drawHead(pen: Pen, look: Look, { gaze, mood, time }: Pose): void {
  const [hair, width] = HAIR[look.head];
  pen.shape(hair, look.hair, width);
  pen.shape('M-20 3v.1M20 3v.1', look.skin, 8);
  pen.oval(0, 0, 20.5, 19.5, look.skin);
  pen.at({ x: 4.5 * gaze, y: 1 }, () => {
    pen.shape('M-12 7h1M11 7h1', '#e8505040', 6.5);
    if (mood > 0.3) {
      pen.shape('M-10.5 1q3-5 6 0M4.5 1q3-5 6 0', INK, 1.8);
      pen.shape('M-6 7H6Q6 15 0 15T-6 7Z', '#6b2333');
      pen.oval(0, 13, 3.2, 1.8, '#f08a80');
    } else if (mood < -0.3) {
      pen.shape('M-11 0l5.5-2.5M11 0l-5.5-2.5M-4 13q4-5 8 0', INK, 1.8);
    } else {
      const open = time % 3.7 > 3.56 ? 0.5 : 2.9;
      for (const side of [-1, 1]) pen.oval(side * 7.5, 0, 2.1, open, INK);
      pen.shape('M-4 9.5q4 3.6 8 0', '#6b2333', 1.6);
    }
    pen.oval(gaze, 4.5, 2.6, 1.9, '#8a3a2040');
  });
  HEADS[look.head](pen, look);
}
