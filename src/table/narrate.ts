import { moneyOf, type NarrateOptions } from '../text/narrate.js';
import { printable } from '../text/printable.js';
import { callOf, reasonFor } from './calls.js';
import { readEvents } from './event-schema.js';
import type { TableEvent, TableEventOf } from './events.js';
import { wordRejection } from './rejection.js';
import { nameOf, type Spot } from './spot.js';

type Money = (amount: number) => string;

/**
 * What happened and why, as a patient dealer would say it, from the events of an action or of
 * several. Players go by their ids.
 * @throws `CrapsError` `INVALID_EVENT` or `INVALID_ARGUMENT`
 */
export function narrateTable(events: Iterable<TableEvent>, options?: NarrateOptions): string[] {
  const money = moneyOf(options);
  const all = [...readEvents(events)];
  let rolled: TableEventOf<'rolled'> | undefined;
  return all.flatMap((event, at) => {
    if (event.type !== 'rolled') return tell(event, money, rolled).map(printable);
    rolled = event;
    let end = at + 1;
    while (end < all.length && all[end]?.type !== 'rolled') end++;
    return callOf(event, all.slice(at + 1, end));
  });
}

const lowerName = (spot: Spot) =>
  nameOf(spot).replace(/^(?!C and E)./, (first) => first.toLowerCase());

function tell(
  event: Exclude<TableEvent, { type: 'rolled' }>,
  money: Money,
  rolled: TableEventOf<'rolled'> | undefined,
): string[] {
  const vig = (amount: number, words: string) =>
    amount > 0 ? `, ${words} ${money(amount)} vig` : '';
  const theirs = ({
    player,
    bet,
  }: TableEventOf<'betMoved' | 'betMarked' | 'betWon' | 'betLost' | 'betPushed' | 'betReturned'>) =>
    `${player}'s ${money(bet.amount)} on ${lowerName(bet)}`;
  switch (event.type) {
    case 'started':
      return ['The table is open.'];
    case 'joined':
      return [`${event.player} joins the table with ${money(event.rail)}.`];
    case 'boughtIn':
      return [`${event.player} buys ${money(event.amount)} more, and has ${money(event.rail)}.`];
    case 'left':
      return [`${event.player} leaves with ${money(event.amount)}.`, ...passDice(event)];
    case 'betPlaced': {
      const stake = `${money(event.bet.amount)} on ${lowerName(event.bet)}`;
      const who = event.byDealer
        ? `The dealer puts ${stake} for ${event.player}`
        : `${event.player} bets ${stake}`;
      return [`${who}${vig(event.vig, 'with')}.`];
    }
    case 'betTakenDown':
      return [
        `${event.player} takes ${money(event.bet.amount)} down from ${lowerName(event.bet)}${vig(event.vig, 'with')}.`,
      ];
    case 'workingSet': {
      const when = event.always ? 'every roll' : 'come-out rolls';
      return [
        `${event.player} turns ${lowerName(event.bet)} ${event.working ? 'on' : 'off'} for ${when}.`,
      ];
    }
    case 'betMoved':
      return [`${theirs(event)} goes to the ${event.number}.`];
    case 'betMarked':
      return [`${theirs(event)} has its ${event.number}.`];
    case 'betWon': {
      const why = rolled ? `, ${reasonFor(event.bet, true, rolled)}` : '';
      const cap = event.capped ? ', the most that the house pays' : '';
      const stays = event.staysUp ? ' The bet stays up.' : '';
      return [
        `${theirs(event)} wins ${money(event.winnings)}${cap}${vig(event.vig, 'less')}${why}.${stays}`,
      ];
    }
    case 'betLost': {
      if (event.forfeited) return [`${theirs(event)} is given up, as it could not come down.`];
      if (event.returned > 0)
        return [`${theirs(event)} wins only in part, and ${money(event.returned)} comes back.`];
      return [`${theirs(event)} loses${rolled ? `, ${reasonFor(event.bet, false, rolled)}` : ''}.`];
    }
    case 'betPushed':
      return [`${theirs(event)} is a tie, and comes back.`];
    case 'betReturned':
      return [`${theirs(event)} comes back, as the odds were off.`];
    case 'pointSet':
    case 'pointMade':
      return [];
    case 'sevenOut':
      return passDice(event);
    case 'rejected':
      return [wordRejection(event, money)];
  }
}

function passDice({ nextShooter }: TableEventOf<'left' | 'sevenOut'>): string[] {
  if (nextShooter === undefined) return [];
  return [
    nextShooter === null ? 'Nobody is left to shoot.' : `${nextShooter} is the next shooter.`,
  ];
}
