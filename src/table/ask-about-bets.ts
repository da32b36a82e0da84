// What a layout needs to know of a bet. Each takes it as it came in an event or from `legalBets`,
// and checks it. The library's own bets need no check, so it calls spot.ts under the same names.
import * as z from 'zod/mini';
import { MAX_AMOUNT } from '../core/money.js';
import { refuseOptions } from '../core/options.js';
import { parse, wholeNumber } from '../core/schema.js';
import { anyNumber, namedBet } from './bet-schema.js';
import { definitionOf } from './bets/index.js';
import type { HouseRulesInput } from './house-rules.js';
import { readRules } from './rules-schema.js';
import * as unchecked from './spot.js';
import type { Bet, Instructions, Spot } from './spot.js';
import { readTable } from './state.js';
import type { Table } from './table.js';
import { leastWinOf, winningsOf } from './winnings.js';

const spotSchema = namedBet(z.optional(anyNumber));
const betSchema = namedBet(wholeNumber(0, MAX_AMOUNT));

const readSpot = (spot: unknown) => parse(spotSchema, spot, 'INVALID_ARGUMENT', 'spot');
const readBet = (bet: unknown) => parse(betSchema, bet, 'INVALID_ARGUMENT', 'bet');

/**
 * The spot that a bet is on: the bet without its amount or anything else.
 * @throws `CrapsError` `INVALID_ARGUMENT`
 */
export function spotOf(bet: Spot): Spot {
  return unchecked.spotOf(readSpot(bet));
}

/**
 * A label for a spot or a bet: "Place 6", "Hard 8", "Don't come odds on 4".
 * @throws `CrapsError` `INVALID_ARGUMENT`
 */
export function spotName(spot: Spot): string {
  refuseOptions('spotName', arguments, 1);
  return unchecked.spotName(readSpot(spot));
}

/**
 * Whether two bets or spots are in one place. A come bet on its number has left the come box.
 * @throws `CrapsError` `INVALID_ARGUMENT`
 */
export function sameSpot(a: Spot, b: Spot): boolean {
  return unchecked.sameSpot(readSpot(a), readSpot(b));
}

/**
 * "Same bet again": a bet as it was first made, without the number or the hits that it gained.
 * @throws `CrapsError` `INVALID_ARGUMENT`
 */
export function repeatOf(bet: Bet): Bet {
  const last = readBet(bet);
  const spot = definitionOf(last).fields.travels ? ({ kind: last.kind } as Spot) : last;
  return unchecked.toBet(spot, last.amount, last);
}

/**
 * "To win": what a bet wins beside its stake, before any vig. Where it can win in several ways,
 * as the field can, this is the least that is still open to it.
 * @throws `CrapsError` `INVALID_ARGUMENT` or `INVALID_CONFIG`
 */
export function payout(bet: Bet, rules?: HouseRulesInput): number {
  refuseOptions('payout', arguments, 2);
  const checked = readBet(bet);
  const house = readRules(rules);
  return winningsOf(checked.amount, leastWinOf(checked, house, checked.hits), house);
}

/**
 * Whether the next roll can decide a bet. One that is not working gets the OFF marker.
 * @throws `CrapsError` `INVALID_ARGUMENT`
 */
export function isWorking(table: Table, bet: Spot & Instructions): boolean {
  return unchecked.isWorking(readTable(table), readSpot(bet));
}
