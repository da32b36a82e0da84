import type { Roll } from '../../../core/roll.js';
import type { TableEvent } from '../../../table/events.js';
import { html } from '../../dom.js';
import { attitudeOf, drawCube } from '../../drawing/die.js';
import { easeOut, hop, phase, scatter } from '../../drawing/motion.js';
import { Pen } from '../../drawing/pen.js';
import { styled } from '../nodes.js';
import { rolledIn } from '../play/history.js';

/** The side of a die's canvas in the units of `drawCube`, and the pixels to each. */
const [SIDE, SHARPNESS] = [68, 2];
const AT_REST: Roll = [5, 2];
/** The share of a throw at which the dice meet the far wall. */
const WALL = 0.42;
const FARTHEST = 400;

/** The two dice. They fly up the table, off the far wall, and back to where they lie. */
export class Dice {
  readonly #canvases = [0, 1].map(() =>
    html('canvas', { width: `${SIDE * SHARPNESS}`, height: `${SIDE * SHARPNESS}` }),
  );
  readonly node = html('div', { class: 'dice', 'aria-hidden': 'true' }, ...this.#canvases);
  canDraw = false;
  #drawn = '';

  /** The roll among some events, at a `progress` from 0 to 1. */
  draw(events: readonly TableEvent[] | undefined, progress: number): void {
    const roll = rolledIn(events)?.roll ?? AT_REST;
    const key = `${roll.join()} ${progress}`;
    if (!this.canDraw || key === this.#drawn) return;
    if (progress < 1 && this.#drawn.endsWith(' 1')) this.#findWall();
    this.#drawn = key;
    this.#canvases.forEach((canvas, index) => {
      const context = canvas.getContext('2d');
      if (!context) return;
      const vary = scatter(roll[0] * 61 + roll[1] * 7 + index * 3) - 0.5;
      const wall = WALL + 0.05 * index;
      const back = easeOut(phase(progress, wall, 1));
      const away = phase(progress, 0, wall) - back;
      const height = hop(phase(progress, 0, wall)) + 0.3 * hop(phase(progress, wall, 0.72));
      const across = away * (0.85 + 0.15 * index) + 0.12 * vary * hop(back);
      canvas.style.cssText = `--across: ${across}; --along: ${away}; scale: ${1 + 0.35 * height}`;
      const spin = 1 - easeOut(progress);
      const lie = (index ? -0.24 : 0.24) + 0.3 * vary;
      const face = roll[index] ?? 1;
      context.clearRect(0, 0, canvas.width, canvas.height);
      const pen = new Pen(context);
      pen.at({ x: canvas.width / 2, y: canvas.height / 2, scale: SHARPNESS }, () => {
        // Tipped towards the eye, so that the face that counts is the one that is seen.
        drawCube(pen, attitudeOf(face, spin * (11 + 4 * vary) - 0.4, spin * 9, lie / 2 + spin * 3));
      });
    });
  }

  /** A short table is thrown to its far side, and a long one as far as a phone shows. */
  #findWall(): void {
    const topOf = (node: Element | null) => node?.getBoundingClientRect().top ?? 0;
    const depth = topOf(this.node) - topOf(this.node.closest('.table')) - 12;
    styled(this.node, 'deep', `${-Math.min(depth, FARTHEST)}px`);
  }
}
