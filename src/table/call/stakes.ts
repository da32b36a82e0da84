// How the amount of a call is shared among its spots.
import { MAX_AMOUNT } from '../../core/money.js';
import { isDont } from '../bets/line.js';
import { flatAmount, timesOf } from '../bets/odds.js';
import { betOn, limitsOf, sameSpot, toBet, type Bet, type Spot } from '../spot.js';
import { leastOn, shareOf } from './amounts.js';
import { says, signsOf } from './grammar.js';
import { ask } from './question.js';
import { anyOf, isGroup, isOdds, spotsToBet, type Hearing, type Item } from './spots.js';

/** The amount of a call, in the table's chips. */
export function chipsIn({ call, money }: Hearing): number {
  const exact = (call.amount?.value ?? 0) * money.perDollar;
  const chips = Math.round(exact);
  if (Math.abs(chips - exact) < 1e-6 && chips >= 1 && chips <= MAX_AMOUNT) return chips;
  return ask(`An amount is from ${money.exact(1)} to ${money.exact(MAX_AMOUNT)}, in whole chips.`);
}

/** "$44 inside" is a sum of dealer's sets, and shows by itself whether the point is among them. */
function inSets(choices: readonly (readonly Spot[])[], hearing: Hearing): Bet[] {
  const { exact, perDollar } = hearing.money;
  const chips = chipsIn(hearing);
  const setOf = (spots: readonly Spot[]) =>
    perDollar * leastOn(spots.map(({ number = 0 }) => number));
  const [spots, other] = choices.filter((choice) => chips % setOf(choice) === 0);
  if (other) ask('Is that with the point, or without the point?');
  if (spots) {
    const sets = chips / setOf(spots);
    return spots.map((spot) => toBet(spot, sets * perDollar * shareOf(spot.number ?? 0)));
  }
  const [near, without] = choices
    .map(setOf)
    .map((set) => exact(set * Math.max(Math.round(chips / set), 1)));
  const others = `${without ? `${without} without the point, ` : ''}or ${exact(chips)} each`;
  return ask(
    `${exact(chips)} does not go evenly on those numbers. Do you mean ${near}, ${others}?`,
  );
}

/** An amount for each spot. A list gets the amount on each, and a group such as "inside" in all. */
export function share(spots: readonly Spot[], hearing: Hearing): Bet[] {
  const { call, table, player, money } = hearing;
  const chips = chipsIn(hearing);
  const offPoint = spots.filter(({ number }) => number !== table.point);
  const isAcross = signsOf(call.tokens).includes('g');
  const isFree = isAcross && call.verb === 'bet' && !says(call, 'with the point');
  const choices =
    isFree && offPoint.length < spots.length && offPoint.length > 0 ? [spots, offPoint] : [spots];
  const isTotal = says(call, 'total');
  if (says(call, 'each') && isTotal) ask('Is that on each, or in all?');
  if (isAcross && !says(call, 'each') && spots.every(({ kind }) => kind === 'place')) {
    if (call.items.flat().filter(({ sign }) => /[ngp]/.test(sign)).length > 1)
      ask('Is that on each, or in all?');
    return inSets(choices, hearing);
  }
  // A dealer asks before placing a point that the player's line bet covers.
  if (choices.length > 1 && player.bets.some(({ kind }) => kind === 'pass')) {
    ask('Is that with the point, or without the point?');
  }
  const part = chips / spots.length;
  const isEven = part % (isTotal ? 1 : money.perDollar) === 0;
  if (isTotal && !isEven) ask(`${money.exact(chips)} does not go evenly on ${spots.length} bets.`);
  const isVague =
    call.items.some(isGroup) ||
    (spots.length > call.items.length && spots.some(({ faces }) => faces));
  if (isVague && isEven && spots.length > 1 && !isTotal && !says(call, 'each')) {
    ask(`Is that ${money.exact(chips)} each, or ${money.exact(chips)} in all?`);
  }
  return spots.map((spot) => toBet(spot, isTotal ? part : chips));
}

/** The spots that are left once the call has had its say on the point. */
export function withoutPoint<Own extends Spot>(spots: Own[], { call, table }: Hearing): Own[] {
  if (!says(call, 'without the point')) return spots;
  const left = spots.filter(({ number }) => number !== table.point);
  return left.length > 0 ? left : ask('That leaves no number.');
}

/** Odds that the call does not place go behind the one flat bet that has room for them. */
function oddsToBet(spots: Spot[], item: Item, hearing: Hearing): Spot[] {
  const { call, table, player } = hearing;
  const hasRoom = (spot: Spot) =>
    (betOn(player, spot)?.amount ?? 0) < limitsOf(spot, table.rules, player).max;
  const named = signsOf(item).replace(/[^np]/g, '').length;
  if (spots.length <= Math.max(named, 1)) return spots;
  const open = spots.filter(hasRoom);
  if (open.length === 0) ask('You have all the odds that the house allows.');
  if (open.length === 1 || says(call, 'each') || /[*g]/.test(signsOf(item))) return open;
  const flats = open.map(({ on, number }) => ({ kind: on, number }) as Spot);
  return ask(`Are the odds for ${anyOf(flats)}? Name the number, or say "each".`);
}

/** What is missing from "full odds" or "3x odds". */
function toMultiple(spot: Spot, { call, table, player, money }: Hearing): Bet {
  if (spot.kind !== 'odds') return ask('Only odds come in multiples.');
  const times = call.amount?.value;
  if (times !== undefined && isDont(spot.on))
    ask('Is that to lay so much, or to win it? Say the amount to lay.');
  const wanted =
    times === undefined
      ? limitsOf(spot, table.rules, player).max
      : timesOf(flatAmount(spot, player), times);
  const held = betOn(player, spot)?.amount ?? 0;
  if (wanted > held) return toBet(spot, Math.min(wanted - held, MAX_AMOUNT));
  return ask(
    held
      ? `You have ${money.exact(held)} in odds on ${spot.number} already.`
      : 'That comes to no odds at this table.',
  );
}

/** The bets that a call makes. */
export function betsToMake(hearing: Hearing): Bet[] {
  const { call, player } = hearing;
  const named = call.items.flatMap((item) => {
    const spots = spotsToBet(item, hearing);
    return isOdds(item) ? oddsToBet(spots, item, hearing) : spots;
  });
  const spots = withoutPoint(named, hearing);
  const twice = spots.find((spot, at) => spots.findIndex((other) => sameSpot(spot, other)) < at);
  if (twice) ask(`That names ${anyOf([twice])} twice. How much should it get?`);
  if (call.amount?.sign === 'x') return spots.map((spot) => toMultiple(spot, hearing));
  const isLaid = ({ kind, number }: Spot) =>
    kind === 'lay' && player.bets.some((flat) => isDont(flat.kind) && flat.number === number);
  const laid =
    call.lead && !call.items.flat().some(({ kind }) => kind === 'lay') && spots.find(isLaid);
  if (laid) ask(`Is that odds on ${laid.number}, or a lay bet? Say "odds on" or "against".`);
  return share(spots, hearing);
}
