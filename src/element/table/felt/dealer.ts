import type { TableEvent } from '../../../table/events.js';
import type { Spot } from '../../../table/spot.js';
import { html } from '../../dom.js';
import type { Scene } from '../scene.js';
import { stackOf } from './chips.js';
import { tripsIn } from './trips.js';

type Point = readonly [x: number, y: number];

const MILLISECONDS_A_LEG = 320;
/** An eye follows no more, and each costs the browser a layer. */
const MOST_TRIPS = 16;

/** Moves chips and the puck. The felt already shows the result, so they only pass over it. */
export class Dealer {
  readonly node = html('div', { class: 'passing' });

  constructor(
    private readonly puck: HTMLElement,
    /** Where a bet's chips lie, if its spot is in sight. */
    private readonly chipsOf: (bet: Spot) => HTMLElement | null,
  ) {}

  stop(): void {
    this.node.replaceChildren();
  }

  /**
   * Calls `redraw`, and moves what it has changed. Every change comes between the two rounds of
   * measuring, so that the browser lays the page out once.
   */
  deal(scene: Scene, news: readonly TableEvent[], speed: number, redraw: () => void): void {
    const { puck } = this;
    const puckWas = { box: puck.parentNode, at: middleOf(puck) };
    const moves = news
      .filter((event) => event.type === 'betMoved')
      .map((move) => ({ ...move, from: this.#find(move.bet) }));
    const trips = tripsIn(news, scene.you.id)
      .filter(({ bet }) => this.chipsOf(bet))
      .slice(0, MOST_TRIPS)
      .map((trip) => ({
        ...trip,
        from: this.#find(trip.bet) as Point,
        stack: stackOf(trip.amount, scene.settings),
      }));

    redraw();
    this.node.append(...trips.map(({ stack }) => stack));

    const felt = this.node.getBoundingClientRect();
    const starts = trips.map(({ bet, from }) => this.#find(bet) ?? from);
    if (puck.parentNode !== puckWas.box) animateFrom(puck, puckWas.at, speed);
    for (const { bet, number, player, from } of moves) {
      const seat = scene.table.players.findIndex(({ id }) => id === player);
      const chips = this.chipsOf({ ...bet, number } as Spot);
      const stack = chips?.querySelector(`[data-seat="${seat}"]`);
      if (stack && from) animateFrom(stack, from, speed);
    }
    trips.forEach(({ stack, route }, at) => {
      const [left, top] = starts[at] as Point;
      const [x, y] = [left - felt.left, top - felt.top];
      const points = {
        spot: [x, y],
        beside: [x + 26, y],
        dealer: [felt.width / 2, 10],
        rail: [x, felt.height],
      } as const;
      const path = route.map((stop) => points[stop]);
      send(stack, path, speed);
    });
  }

  #find(bet: Spot): Point | null {
    const chips = this.chipsOf(bet);
    return chips && middleOf(chips);
  }
}

function middleOf(node: Element): Point {
  const { left, top, width, height } = node.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

function send(stack: Element, path: readonly Point[], speed: number): void {
  const frames = path.map(([x, y], at) => ({
    transform: `translate(${x}px, ${y}px)`,
    opacity: at === path.length - 1 ? 0 : 1,
    easing: 'ease-in-out',
  }));
  const duration = (MILLISECONDS_A_LEG * (path.length - 1)) / speed;
  stack.animate(frames, { duration, fill: 'both' }).onfinish = () => {
    stack.remove();
  };
}

/** Slides something that is already in its new place there from the old. */
function animateFrom(node: Element, [fromX, fromY]: Point, speed: number): void {
  const [x, y] = middleOf(node);
  const transform = [`translate(${fromX - x}px, ${fromY - y}px)`, 'none'];
  const duration = (2 * MILLISECONDS_A_LEG) / speed;
  node.animate({ transform }, { duration, easing: 'ease-in-out' });
}
