// A wanted bet names the total that a strategy would have on its spot.
import type { BetAction } from '../table/actions.js';
import { definitionOf } from '../table/bets/index.js';
import { isFlat, type FlatKind } from '../table/bets/line.js';
import { oddsMultiple } from '../table/bets/odds.js';
import { whyNoTakeDown } from '../table/check.js';
import type { TableEventOf } from '../table/events.js';
import { legalRange } from '../table/legal-bets.js';
import { attempt } from '../table/reducer.js';
import {
  betOn,
  isOffered,
  isSameSpot,
  toBet,
  toSpot,
  type Bet,
  type BetKind,
  type BetOf,
  type Spot,
} from '../table/spot.js';
import { playerAt, type Player } from '../table/state.js';
import type { Table } from '../table/table.js';

/** The actions that come nearest to the wanted bets, in order, of those that the table will accept. */
export function actionsToReach(
  table: Table,
  player: Player,
  wantedBets: readonly Bet[],
): BetAction[] {
  const actions: BetAction[] = [];
  let last: BetAction | null = null;
  // An action is tried on the table only once another step has to see its effect.
  const take = (step: typeof nearest, wanted: Bet) => {
    if (last) {
      table = attempt(table, last);
      player = playerAt(table, player.id) as Player;
    }
    last = step(table, player, wanted);
    if (last) actions.push(last);
  };
  for (const wanted of wantedBets) {
    take(nearest, wanted);
    if (wanted.working !== undefined) take(switchTo, wanted);
  }
  return actions;
}

/** A bet that no moment will suit goes to the table as it is, to be rejected and reported. */
function isHopeless({ rules }: Table, wanted: Bet, held: number): boolean {
  if (wanted.amount === 0) return false;
  // Only a roll takes a line or come bet to a number.
  const hasTravelled = wanted.number !== undefined && definitionOf(wanted).fields.travels;
  if (hasTravelled && wanted.amount > held) return true;
  return !Number.isInteger(wanted.amount) || wanted.amount < 0 || !isOffered(wanted, rules);
}

/** The action that brings a spot nearest to the wanted bet, if there is one. */
function nearest(table: Table, player: Player, wanted: Bet): BetAction | null {
  const held = betOn(player, wanted)?.amount ?? 0;
  if (isHopeless(table, wanted, held)) return { type: 'bet', player: player.id, bet: wanted };
  if (wanted.amount > held) {
    const range = legalRange(table, player, wanted, held);
    if (!range) return null;
    const amount = Math.min(Math.max(wanted.amount - held, range.min), range.max);
    return { type: 'bet', player: player.id, bet: toBet(wanted, amount, wanted) };
  }
  if (wanted.amount === held) return null;
  const { min } = definitionOf(wanted).limits(table.rules, wanted, player);
  const amount = held - (wanted.amount && Math.max(wanted.amount, min));
  if (whyNoTakeDown(table, player, wanted, amount)) return null;
  return { type: 'takeDown', player: player.id, bet: toBet(wanted, amount) };
}

/** The action that turns a standing bet on or off as wanted, whatever its amount has come to. */
function switchTo(_: Table, player: Player, wanted: Bet): BetAction | null {
  const { working, always = false } = wanted;
  const bet = betOn(player, wanted);
  if (!bet || working === undefined) return null;
  if (working === bet.working && always === (bet.always ?? false)) return null;
  if (working && !definitionOf(bet).worksOnComeOut) return null;
  return {
    type: 'setWorking',
    player: player.id,
    bet: toSpot(bet),
    working,
    ...(always && { always }),
  };
}

/** Odds of some times each flat bet that has its number, as far as the house allows. */
export function wantedOdds(
  { rules }: Table,
  player: Player,
  times: (on: FlatKind, number: number) => number,
): BetOf<'odds'>[] {
  const wantedBets: BetOf<'odds'>[] = [];
  for (const { kind: on, number, amount: flat } of player.bets) {
    if (number === undefined || !isFlat(on)) continue;
    const spot = { kind: 'odds', on, number } as const;
    const amount = Math.floor(flat * Math.min(times(on, number), oddsMultiple(spot, rules)));
    if (isOffered(spot, rules)) wantedBets.push({ kind: 'odds', on, number, amount });
  }
  return wantedBets;
}

/** Whether a player has room for a new come or don't come bet, with `most` allowed on numbers. */
export function hasRoomFor(kind: BetKind, most: number, { bets }: Player): boolean {
  let count = 0;
  for (const bet of bets) if (bet.kind === kind && bet.number !== undefined) count++;
  return count < most;
}

/** The win or loss, on the last roll, of a bet that was made on a spot. */
export function decisionOn(
  { events }: Table,
  { id }: Player,
  spot: Spot,
): TableEventOf<'betWon' | 'betLost'> | undefined {
  const { travels } = definitionOf(spot).fields;
  for (const event of events) {
    if ((event.type !== 'betWon' && event.type !== 'betLost') || event.player !== id) continue;
    if (travels ? event.bet.kind === spot.kind : isSameSpot(event.bet, spot)) return event;
  }
  return undefined;
}
