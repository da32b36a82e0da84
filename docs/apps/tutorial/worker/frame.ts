// One frame of the reader's actor. What it draws is written down, for the page to draw.
import type { CrapsEvent } from 'simcraps';
import type { Actor, World } from 'simcraps/element';
import { resetTurns } from './loop-guard.ts';
import { describe } from './reader-code.ts';

const MOST_SHAPES = 1000;
const LONGEST_TEXT = 200;

/** `size` is a circle's radius, and a rectangle's width. */
export type Shape = { x: number; y: number; size: number; color: string | undefined } & (
  { kind: 'circle' } | { kind: 'rect'; height: number } | { kind: 'text'; text: string }
);

export interface News {
  readonly events: readonly CrapsEvent[];
  readonly view: Omit<World, Shape['kind'] | 'context'>;
}

const words = (value: unknown) => String(value).slice(0, LONGEST_TEXT);

/** Tells an actor the events, and lets it act once. */
export function frameOf(actor: Actor, { events, view }: News): Shape[] {
  const shapes: Shape[] = [];
  function add(shape: Shape, numbers: Record<string, unknown>) {
    for (const [name, value] of Object.entries(numbers)) {
      if (Number.isFinite(value)) continue;
      throw new TypeError(`world.${shape.kind} needs a number for ${name}, not ${describe(value)}`);
    }
    if (shapes.push({ ...shape, color: shape.color && words(shape.color) }) <= MOST_SHAPES) return;
    throw new RangeError(`an actor may draw ${MOST_SHAPES} shapes a frame on this page`);
  }

  resetTurns();
  for (const event of events) actor.react?.(event);
  actor.act({
    ...view,
    circle(x, y, radius, color) {
      add({ kind: 'circle', x, y, size: radius, color }, { x, y, radius });
    },
    rect(x, y, width, height, color) {
      add({ kind: 'rect', x, y, size: width, height, color }, { x, y, width, height });
    },
    text(text, x, y, size = 20, color) {
      add({ kind: 'text', text: words(text), x, y, size, color }, { x, y, size });
    },
    get context(): never {
      throw new TypeError('world.context is not to be had on this page: use circle, rect and text');
    },
  });
  return shapes;
}
