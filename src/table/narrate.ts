import { invalid } from '../core/errors.js';
import { checkOptions } from '../core/options.js';
import { moneyOf, type NarrateOptions } from '../text/narrate.js';
import { printable } from '../text/printable.js';
import { betName, betPurpose } from './bet-words.js';
import { definitionOf } from './bets/index.js';
import { readEvents } from './event-schema.js';
import type { TableEvent, TableEventOf } from './events.js';
import { wordRejection } from './rejection.js';
import { isOnlyAfterWin, type Bet } from './spot.js';

/** How a table's narration is worded. */
export interface NarrateTableOptions extends NarrateOptions {
  /** The id of the player who is spoken to, as "you". */
  readonly you?: string | undefined;
}

const ORDERS = { down: 'take down', same: 'leave up', press: 'press', parlay: 'parlay' };

export type Rolled = TableEventOf<'rolled'>;

interface Voice {
  readonly money: (amount: number) => string;
  readonly you: string | undefined;
}

/**
 * What happened and why, as a patient dealer would say it, from the events of an action or of
 * several. Players go by their ids, but for the one who is `you`.
 * @throws `CrapsError` `INVALID_EVENT` or `INVALID_ARGUMENT`
 */
export function narrateTable(
  events: Iterable<TableEvent>,
  options?: NarrateTableOptions,
): string[] {
  checkOptions(options, ['formatMoney', 'you']);
  const you: unknown = options?.you;
  if (you !== undefined && typeof you !== 'string') {
    throw invalid('INVALID_ARGUMENT', 'options.you', "a player's id", you);
  }
  return narrateEvents([...readEvents(events)], { money: moneyOf(options), you });
}

/** `narrateTable` for events that need no check. */
export function narrateEvents(all: readonly TableEvent[], voice: Voice): string[] {
  let rolled: Rolled | undefined;
  return all.flatMap((event, at) => {
    if (event.type !== 'rolled') return [tell(event, voice, rolled)].flat().map(printable);
    rolled = event;
    let end = at + 1;
    while (end < all.length && all[end]?.type !== 'rolled') end++;
    return callOf(event, all.slice(at + 1, end));
  });
}

function tell(
  event: Exclude<TableEvent, { type: 'rolled' }>,
  { money, you }: Voice,
  rolled: Rolled | undefined,
): string | string[] {
  const vig = (amount: number, words: string) =>
    amount > 0 ? `, ${words} ${money(amount)} vig` : '';
  const does = ({ player }: { player: string }, verb: string) =>
    player === you ? `You ${verb}` : `${player} ${verb}s`;
  const theirs = ({ player, bet }: { player: string; bet: Bet }) =>
    `${player === you ? 'Your' : `${player}'s`} ${money(bet.amount)} ${betName(bet)}`;
  const why = ({ type, bet }: TableEventOf<'betWon' | 'betLost'>) =>
    rolled ? `, as ${definitionOf(bet).because(bet, rolled, type === 'betWon')}` : '';
  switch (event.type) {
    case 'started':
      return 'The table is open.';
    case 'joined':
      return `${does(event, 'join')} the table with ${money(event.rail)}.`;
    case 'boughtIn':
      return `${does(event, 'buy')} ${money(event.amount)} more, which makes ${money(event.rail)}.`;
    case 'left':
      return [`${does(event, 'leave')} with ${money(event.amount)}.`, ...passDice(event, you)];
    case 'betPlaced': {
      if (isOnlyAfterWin(event.bet)) {
        const order = `${ORDERS[event.bet.afterWin ?? 'same']} the ${betName(event.bet)}`;
        return `${does(event, 'ask')} the dealer to ${order} when it wins.`;
      }
      const stake = `${money(event.bet.amount)} ${betPurpose(event.bet)}`;
      const who = event.byDealer
        ? `For ${event.player === you ? 'you' : event.player}, the dealer bets`
        : does(event, 'bet');
      return `${who} ${stake}${vig(event.vig, 'with')}.`;
    }
    case 'betTakenDown': {
      const chips = `${money(event.bet.amount)} down from the ${betName(event.bet)}`;
      return `${does(event, 'take')} ${chips}${vig(event.vig, 'with')}.`;
    }
    case 'workingSet':
      return `${does(event, 'set')} the ${betName(event.bet)} ${whenToWork(event)}.`;
    case 'betMoved': {
      const staysOnLine = event.bet.kind === 'pass' || event.bet.kind === 'dontPass';
      return `${theirs(event)} ${staysOnLine ? `has ${event.number} as its point` : `goes to the ${event.number}`}.`;
    }
    case 'betMarked':
      return `${theirs(event)} has its ${event.number}.`;
    case 'betWon': {
      const cap = event.capped ? ', the most that the house pays' : '';
      const stays = event.staysUp ? ' The bet stays up.' : '';
      return `${theirs(event)} wins ${money(event.winnings)}${cap}${vig(event.vig, 'less')}${why(event)}.${stays}`;
    }
    case 'betLost': {
      if (event.forfeited) return `${theirs(event)} is given up, as it could not come down.`;
      if (event.returned > 0)
        return `${theirs(event)} wins only in part, and ${money(event.returned)} comes back.`;
      return `${theirs(event)} loses${why(event)}.`;
    }
    case 'betPushed':
      return `${theirs(event)} is a tie, and comes back.`;
    case 'betReturned':
      return `${theirs(event)} comes back, as the odds were off.`;
    case 'pointSet':
    case 'pointMade':
      return [];
    case 'sevenOut':
      return passDice(event, you);
    case 'rejected':
      return wordRejection(event, money);
  }
}

/** One event turns a bet off for the come-out, or back on with a point, so it is told whole. */
export function whenToWork({ working, always }: TableEventOf<'workingSet'>): string {
  if (working) return 'to work on every roll';
  return always ? 'to be off on every roll' : 'to work, except on come-out rolls';
}

function passDice({ nextShooter }: TableEventOf<'left' | 'sevenOut'>, you: Voice['you']): string[] {
  if (nextShooter === undefined) return [];
  if (nextShooter === null) return ['Nobody is left to shoot.'];
  return [`${nextShooter === you ? 'You are' : `${nextShooter} is`} the next shooter.`];
}

const NUMBERS = 'Two Three Four Five Six Seven Eight Nine Ten Eleven Twelve'.split(' ');

function nameOfRoll({ total, roll, totalOnly }: Rolled): string {
  const name = NUMBERS[total - 2] as string;
  if (totalOnly) return name;
  const hasHardway = total % 2 === 0 && total > 2 && total < 12;
  return `${name} (${roll.join('-')})${hasHardway && roll[0] === roll[1] ? ', the hard way' : ''}`;
}

/** The dealer's call. `after` are the events that follow the roll, which show whether it set a point. */
function callOf(rolled: Rolled, after: readonly TableEvent[]): string {
  const { total, point } = rolled;
  const name = nameOfRoll(rolled);
  if (point === null) {
    if (after.some(({ type }) => type === 'pointSet')) {
      return `${name}. The point is ${total}: the pass line needs it again before a 7.`;
    }
    const isNatural = total === 7 || total === 11;
    return `${name} on the come-out: ${isNatural ? 'a natural, and the pass line wins' : 'craps, and the pass line loses'}.`;
  }
  if (total === point) return `${name}: the point is made, and the pass line wins.`;
  if (total === 7) return `${name} before the point of ${point}: seven out.`;
  return `${name}. The point is still ${point}.`;
}
