import { invalid, isObject } from '../../../core/errors.js';
import type { CrapsEvent } from '../../../core/events.js';
import { html } from '../../dom.js';
import { Pen } from '../../drawing/pen.js';
import type { Actor, World } from './actor.js';

// The style sheet gives the canvas the same two shapes.
const WHOLE = { x: 0, y: 0, width: 800, height: 480 };
const CLOSE_UP = { x: 135, y: 192, width: 650, height: 260 };
/** More pixels than this cost more than they show. */
const WIDEST = 2000;

/** What the stage is told for each frame. */
export type Frame = Pick<World, 'dt' | 'speed' | 'dark' | 'still' | 'simulation' | 'toss'>;

/** An actor's place on the stage. Scenery is left out of the close-up of the table. */
export interface Entry {
  readonly actor: Actor;
  readonly scenery?: true;
}

/** The canvas and its actors, from back to front. It draws, and decides nothing. */
export class Stage {
  readonly canvas = html('canvas', { part: 'scene', role: 'img' });

  #time = 0;
  #drawing = false;

  constructor(
    private readonly entries: Set<Entry>,
    private readonly actorFailed: (error: unknown) => void,
  ) {}

  add(actor: Actor): () => void {
    if (!isObject(actor) || typeof actor.act !== 'function') {
      throw invalid('INVALID_ARGUMENT', 'actor', 'an object with an act method', actor);
    }
    const entry = { actor };
    this.entries.add(entry);
    return () => void this.entries.delete(entry);
  }

  tell(events: readonly CrapsEvent[]): void {
    for (const event of events) this.#each(({ actor }) => actor.react?.(event));
  }

  draw(frame: Frame, cssWidth: number, withScenery: boolean): void {
    const context = this.canvas.getContext('2d');
    // An actor may add another, or dispatch, and so ask for a frame in the middle of this one.
    if (!context || this.#drawing) return;
    this.#drawing = true;
    const view = withScenery ? WHOLE : CLOSE_UP;
    const shownWidth = withScenery ? cssWidth : Math.min(cssWidth, view.width);
    const scale = this.#clear(context, view, shownWidth);
    const world = createWorld(context, frame, (this.#time += frame.dt));
    this.#each(({ actor, scenery }) => {
      if (scenery && !withScenery) return;
      context.save();
      context.setTransform(scale, 0, 0, scale, -view.x * scale, -view.y * scale);
      try {
        actor.act(world);
      } finally {
        context.restore();
      }
    });
    this.#drawing = false;
  }

  /** Empties the canvas, with any state that an actor left on it. Returns the pixels to a unit. */
  #clear(context: CanvasRenderingContext2D, view: typeof WHOLE, cssWidth: number): number {
    const { canvas } = this;
    const width = Math.min(Math.ceil(cssWidth * devicePixelRatio), WIDEST);
    const height = Math.ceil((width * view.height) / view.width);
    if (canvas.width === width && canvas.height === height && 'reset' in context) context.reset();
    else Object.assign(canvas, { width, height });
    return width / view.width;
  }

  /** Actors that join on the way wait for the next round; those that leave are passed over. */
  #each(visit: (role: Entry) => void): void {
    for (const entry of [...this.entries]) {
      try {
        if (this.entries.has(entry)) visit(entry);
      } catch (error) {
        this.entries.delete(entry);
        this.actorFailed(error);
      }
    }
  }
}

function createWorld(context: CanvasRenderingContext2D, frame: Frame, time: number): World {
  const pen = new Pen(context);
  const ink = frame.dark ? '#fff6e0' : '#2b2440';
  return {
    ...frame,
    width: WHOLE.width,
    height: WHOLE.height,
    time,
    context,
    circle: (x, y, radius, color = ink) => void pen.disc(x, y, radius, color),
    rect: (x, y, width, height, color = ink) => void pen.box(x, y, width, height, color),
    text: (text, x, y, size = 20, color = ink) => void pen.text(String(text), x, y, size, color),
  };
}
