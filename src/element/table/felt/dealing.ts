// Chips on the move. The felt already shows the result, so these are only seen passing over it.
import type { TableEvent } from '../../../table/events.js';
import type { Spot } from '../../../table/spot.js';
import type { Money } from '../money.js';
import { stackOf } from './chips.js';

export type Point = readonly [x: number, y: number];

/** A stack's amount, and the points that it passes through. */
export type Trip = readonly [amount: number, path: readonly Point[]];

const MILLISECONDS_A_LEG = 320;
/** An eye follows no more, and each costs the browser a layer. */
const MOST_TRIPS = 16;

export function middleOf(node: Element): Point {
  const { left, top, width, height } = node.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

type Find = (spot: Spot) => Point | null;

/** The trips of some events, the player's own first. */
export function tripsIn(events: readonly TableEvent[], you: string, felt: DOMRect, find: Find) {
  const isYours = (event: TableEvent) => Number('player' in event && event.player === you);
  const trips: Trip[] = [];
  for (const event of [...events].sort((a, b) => isYours(b) - isYours(a))) {
    if (trips.push(...tripsOf(event, felt, find)) >= MOST_TRIPS) break;
  }
  return trips;
}

/** Losers go to the dealer. Winnings come from there, lie by their bet, and go to the rail. */
function tripsOf(event: TableEvent, felt: DOMRect, find: Find): Trip[] {
  const at = 'bet' in event && event.type !== 'betPlaced' && find(event.bet);
  if (!at) return [];
  const dealer: Point = [felt.left + felt.width / 2, felt.top + 10];
  const rail: Point = [at[0], felt.bottom];
  const beside: Point = [at[0] + 26, at[1]];
  const trips: Trip[] = [];
  if (event.type === 'betLost') trips.push([event.bet.amount, [at, at, dealer]]);
  if (event.type === 'betPushed' || event.type === 'betReturned' || event.type === 'betTakenDown') {
    trips.push([event.bet.amount, [at, rail]]);
  }
  if (event.type === 'betWon') {
    if (!event.staysUp) trips.push([event.bet.amount, [at, at, at, at, rail]]);
    trips.push([event.winnings, [dealer, beside, beside, beside, rail]]);
  }
  return trips;
}

export function send(layer: Element, felt: DOMRect, trip: Trip, money: Money, speed: number) {
  const [amount, path] = trip;
  const stack = layer.appendChild(stackOf(amount, money, 3));
  const frames = path.map(([x, y], at) => ({
    transform: `translate(${x - felt.left}px, ${y - felt.top}px)`,
    opacity: at === path.length - 1 ? 0 : 1,
    easing: 'ease-in-out',
  }));
  const duration = (MILLISECONDS_A_LEG * (path.length - 1)) / speed;
  stack.animate(frames, { duration, fill: 'both' }).onfinish = () => {
    stack.remove();
  };
}

/** Slides something that is already in its new place there from the old. */
export function slide(node: Element, [fromX, fromY]: Point, [x, y]: Point, speed: number): void {
  const transform = [`translate(${fromX - x}px, ${fromY - y}px)`, 'none'];
  node.animate(
    { transform },
    { duration: (2 * MILLISECONDS_A_LEG) / speed, easing: 'ease-in-out' },
  );
}
