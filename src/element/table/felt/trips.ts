import type { TableEvent } from '../../../table/events.js';
import type { Spot } from '../../../table/spot.js';

/** Chips on the move for a bet. They rest where their route names a stop twice. */
interface Trip {
  readonly bet: Spot;
  readonly amount: number;
  readonly route: readonly ('spot' | 'beside' | 'dealer' | 'rail')[];
}

/** The trips of some events, the player's own first. */
export function tripsIn(events: readonly TableEvent[], you: string): Trip[] {
  const isYours = (event: TableEvent) => Number('player' in event && event.player === you);
  return [...events].sort((a, b) => isYours(b) - isYours(a)).flatMap(tripsOf);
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
