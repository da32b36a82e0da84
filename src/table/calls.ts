// The dealer's call of a roll, and the reason that it gives each bet.
import type { Roll } from '../core/roll.js';
import { isDont } from './bets/line.js';
import type { TableEvent, TableEventOf } from './events.js';
import type { LayoutBet } from './spot.js';

type Rolled = TableEventOf<'rolled'>;

const NUMBERS = 'Two Three Four Five Six Seven Eight Nine Ten Eleven Twelve'.split(' ');

const isDouble = (roll: Roll) => roll[0] === roll[1];

function nameOfRoll({ total, roll, totalOnly }: Rolled): string {
  const name = NUMBERS[total - 2] as string;
  if (totalOnly) return name;
  const hasHardway = total % 2 === 0 && total > 2 && total < 12;
  return `${name} (${roll.join('-')})${hasHardway && isDouble(roll) ? ', the hard way' : ''}`;
}

/** `after` are the events that follow the roll, which show whether it set a point. */
export function callOf(rolled: Rolled, after: readonly TableEvent[]): string {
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

/** Why a roll decided a bet, as a clause that starts with "as". */
export function reasonFor(bet: LayoutBet, won: boolean, { total, roll }: Rolled): string {
  const { kind, number, hits = [] } = bet;
  if (number !== undefined) {
    if (total === 7) return `as 7 came before ${number}`;
    if (kind !== 'hardway') return `as ${number} came before 7`;
    return `as ${number} came the ${isDouble(roll) ? 'hard' : 'easy'} way`;
  }
  switch (kind) {
    case 'pass':
    case 'come':
    case 'dontPass':
    case 'dontCome':
      return `as its first roll was ${won === isDont(kind) ? 'craps' : 'a natural'}`;
    case 'big6':
    case 'big8':
      return won ? `as ${total} came before 7` : 'as 7 came first';
    case 'fire':
      return `as the shooter made ${pointsMade(hits.length + Number(total !== 7))}`;
    case 'small':
    case 'tall':
    case 'all':
      return won ? 'as all of its numbers came before 7' : 'as 7 came before all of its numbers';
    case 'hop':
      return `as the dice show ${roll.join('-')}`;
    default:
      return `as it ${won ? 'covers' : 'does not cover'} the ${total}`;
  }
}

const pointsMade = (count: number) => `${count} different point${count === 1 ? '' : 's'}`;
