// A wanted bet names the total that a strategy would have on its spot.
import type { BetAction } from '../table/actions.js';
import { definitionOf } from '../table/bets/index.js';
import { oddsMultiple, timesOf, type OddsSpot } from '../table/bets/odds.js';
import type { Limits } from '../table/bets/rules.js';
import { isContract, whyClosed, whyNoTakeDown } from '../table/check.js';
import type { TableEventOf } from '../table/events.js';
import type { HouseRules } from '../table/house-rules.js';
import { legalRange } from '../table/legal-bets.js';
import { attempt } from '../table/reducer.js';
import { betOn, isOffered, limitsOf, sameSpot, spotName, spotOf, toBet } from '../table/spot.js';
import type { Bet, BetKind, Spot } from '../table/spot.js';
import { playerAt, type Player } from '../table/state.js';
import type { Table } from '../table/table.js';
import { stepOf } from '../table/winnings.js';
import { dollars } from '../text/numbers.js';
import { noteAdjustment } from './adjustments.js';

/** The actions that come nearest to the wanted bets, in order, of those that the table will accept. */
export function actionsToReach(table: Table, player: Player, bets: readonly Bet[]): BetAction[] {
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
  for (const wanted of bets) {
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
  if (wanted.amount === held) return null;
  if (wanted.amount > held && whyClosed(table, player, wanted)) return null;
  const limits = limitsOf(wanted, table.rules, player);
  const allowed = wanted.amount && withinLimits(wanted, limits, table.rules);
  let change = 0;
  if (wanted.amount > held && allowed > held) {
    change = Math.min(allowed - held, legalRange(table, player, wanted, held)?.max ?? 0);
  } else if (wanted.amount < held && allowed < held) {
    if (whyNoTakeDown(table, player, wanted, held - allowed)) return null;
    change = allowed - held;
  }
  if (held + change !== wanted.amount && (change !== 0 || !isRiding(table, player, wanted))) {
    noteFit(wanted, held + change, allowed, limits);
  }
  if (change > 0) return { type: 'bet', player: player.id, bet: toBet(wanted, change, wanted) };
  return change < 0 ? { type: 'takeDown', player: player.id, bet: toBet(wanted, -change) } : null;
}

/** An amount that pays in full is fitted to one that does too, if the limits hold any. */
export function withinLimits(wanted: Bet, { min, max }: Limits, rules: HouseRules): number {
  const { amount } = wanted;
  if (amount >= min && amount <= max) return amount;
  const step = stepOf(wanted, rules);
  const proper = step * (amount < min ? Math.ceil(min / step) : Math.floor(max / step));
  if (amount % step === 0 && proper >= min && proper <= max) return proper;
  return amount < min ? min : max;
}

/** A bet that waits for its number was counted when it went up. */
function isRiding(table: Table, player: Player, spot: Spot): boolean {
  const bet = betOn(player, spot);
  return bet !== undefined && (bet.kind === 'odds' || isContract(bet, table));
}

function noteFit(wanted: Bet, total: number, allowed: number, { min, max }: Limits): void {
  const fit = `${spotName(wanted)} was ${total ? dollars(total) : 'left off'} in place of ${dollars(wanted.amount)}`;
  if (total < allowed) noteAdjustment('NOT_ENOUGH_MONEY', `${fit}: the rail was short.`);
  else if (wanted.amount < min)
    noteAdjustment('BELOW_MINIMUM', `${fit}: the minimum is ${dollars(min)}.`);
  else {
    const code = wanted.kind === 'odds' ? 'ODDS_LIMIT' : 'ABOVE_MAXIMUM';
    noteAdjustment(code, `${fit}: the maximum is ${dollars(max)}.`);
  }
}

/** The action that turns a standing bet on or off as wanted, whatever its amount has come to. */
function switchTo(_: Table, player: Player, wanted: Bet): BetAction | null {
  const { working, always = false } = wanted;
  const bet = betOn(player, wanted);
  if (!bet || working === undefined) return null;
  if (working === bet.working && always === (bet.always ?? false)) return null;
  if (working && !definitionOf(bet).worksOnComeOut) return null;
  const action = { type: 'setWorking', player: player.id, bet: spotOf(bet), working } as const;
  return always ? { ...action, always } : action;
}

/** Some times a flat bet, or else the most that the house allows and pays in full. */
export function wantedOdds(spot: OddsSpot, flat: Bet, times: number, rules: HouseRules): number {
  const asked = timesOf(flat.amount, times);
  const most = timesOf(flat.amount, oddsMultiple(spot, rules));
  return asked <= most ? asked : most - (most % stepOf(spot, rules));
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
    if (travels ? event.bet.kind === spot.kind : sameSpot(event.bet, spot)) return event;
  }
  return undefined;
}
