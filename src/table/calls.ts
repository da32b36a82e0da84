// The dealer's call of a roll.
import type { TableEvent, TableEventOf } from './events.js';

type Rolled = TableEventOf<'rolled'>;

const NUMBERS = 'Two Three Four Five Six Seven Eight Nine Ten Eleven Twelve'.split(' ');

function nameOfRoll({ total, roll, totalOnly }: Rolled): string {
  const name = NUMBERS[total - 2] as string;
  if (totalOnly) return name;
  const hasHardway = total % 2 === 0 && total > 2 && total < 12;
  return `${name} (${roll.join('-')})${hasHardway && roll[0] === roll[1] ? ', the hard way' : ''}`;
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
