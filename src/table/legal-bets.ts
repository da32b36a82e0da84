import { refuseOptions } from '../core/options.js';
import { whyClosed } from './check.js';
import type { Limits } from './bets/rules.js';
import { betOn, limitsOf, offeredSpots, type Spot } from './spot.js';
import { readPlayer, readTable, type Player } from './state.js';
import type { Table } from './table.js';
import { mostWithVig } from './vig.js';
import { stepOf } from './winnings.js';

/** A spot, with the least and the most that may be bet on it now, on top of what is there. */
export type LegalBet = Spot &
  Limits & {
    /** The unit that pays in full: a total on the spot that is no multiple of it wins less. */
    readonly step: number;
  };

/**
 * Every bet that a player can make now. Each whole amount from `min` to `max` is accepted, and no
 * other: they count the limits, what is on the spot already, the rail and the vig.
 * @throws `CrapsError` `INVALID_ARGUMENT` if no such player is at the table.
 */
export function legalBets(table: Table, player: string): LegalBet[] {
  refuseOptions('legalBets', arguments, 2);
  table = readTable(table);
  const seated = readPlayer(table, player);
  return offeredSpots(table.rules).flatMap((spot) => {
    const range = legalRange(table, seated, spot, betOn(seated, spot)?.amount ?? 0);
    return range ? [{ ...spot, ...range, step: stepOf(spot, table.rules) }] : [];
  });
}

/** What a player may add now to the amount `held` on a spot, or null for nothing. */
export function legalRange(table: Table, player: Player, spot: Spot, held: number): Limits | null {
  if (whyClosed(table, player, spot)) return null;
  const limits = limitsOf(spot, table.rules, player);
  const min = Math.max(1, limits.min - held);
  const max = mostWithVig(spot, held, limits.max - held, player.rail, table.rules);
  return min <= max ? { min, max } : null;
}
