// Chips on the move. The felt shows where they end, so they only pass over it.
import type { TableEvent } from '../../../table/events.js';
import type { Spot } from '../../../table/spot.js';

type Point = readonly [x: number, y: number];

/** Chips on the move for a bet. They rest where their route names a stop twice. */
interface Trip {
  readonly bet: Spot;
  readonly amount: number;
  readonly route: readonly ('spot' | 'beside' | 'dealer' | 'rail')[];
}

const MILLISECONDS_A_LEG = 320;

/** The trips of some events, the player's own first. */
export function tripsIn(events: readonly TableEvent[], you: string): Trip[] {
  const isYours = (event: TableEvent) => Number('player' in event && event.player === you);
  return events.toSorted((a, b) => isYours(b) - isYours(a)).flatMap(tripsOf);
}

/** Losers go to the dealer. Winnings come from there, lie by their bet, and go to the rail. */
function tripsOf(event: TableEvent): Trip[] {
  switch (event.type) {
    case 'betLost':
      return [{ bet: event.bet, amount: event.bet.amount, route: ['spot', 'spot', 'dealer'] }];
    case 'betPushed':
    case 'betReturned':
    case 'betTakenDown':
      return [{ bet: event.bet, amount: event.bet.amount, route: ['spot', 'rail'] }];
    case 'betWon': {
      const { bet, winnings, staysUp } = event;
      const trips: Trip[] = [
        { bet, amount: bet.amount, route: ['spot', 'spot', 'spot', 'spot', 'rail'] },
        { bet, amount: winnings, route: ['dealer', 'beside', 'beside', 'beside', 'rail'] },
      ];
      return trips.slice(staysUp ? 1 : 0);
    }
    default:
      return [];
  }
}

export function middleOf(node: Element): Point {
  const { left, top, width, height } = node.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

/** The points of a trip's route, measured from the felt's corner. */
export function pathOf({ route }: Trip, spot: Element, felt: Element): Point[] {
  const { left, top, width, height } = felt.getBoundingClientRect();
  const [across, down] = middleOf(spot);
  const [x, y] = [across - left, down - top];
  const points = {
    spot: [x, y],
    beside: [x + 26, y],
    dealer: [width / 2, 10],
    rail: [x, height],
  } as const;
  return route.map((stop) => points[stop]);
}

/** Takes a stack along a path, and then off the felt. */
export function send(stack: Element, path: readonly Point[], speed: number): void {
  const frames = path.map(([x, y], at) => ({
    transform: `translate(${x}px, ${y}px)`,
    opacity: at === path.length - 1 ? 0 : 1,
    easing: 'ease-in-out',
  }));
  const duration = (MILLISECONDS_A_LEG * (path.length - 1)) / speed;
  stack.animate(frames, { duration, fill: 'both' }).onfinish = stack.remove.bind(stack);
}

/** Slides something that is already in its new place there from the old. */
export function slide(node: Element, [fromX, fromY]: Point, speed: number): void {
  const [x, y] = middleOf(node);
  const transform = [`translate(${fromX - x}px, ${fromY - y}px)`, 'none'];
  const duration = (2 * MILLISECONDS_A_LEG) / speed;
  node.animate({ transform }, { duration, easing: 'ease-in-out' });
}
