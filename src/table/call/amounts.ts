// What a dealer's sums come to, in calls, in strategy files and on the felt.
import type { HouseRules } from '../house-rules.js';
import type { Bet } from '../spot.js';
import { stepOf } from '../winnings.js';

/** The least place bet that a dealer sets up on a number: "$22 inside" is one of each. */
export const shareOf = (number: number) => (number === 6 || number === 8 ? 6 : 5);

export const leastOn = (numbers: readonly number[] = []) =>
  numbers.reduce((sum, number) => sum + shareOf(number), 0);

/** What a press adds: it doubles a bet, to the nearest total that is paid in full. */
export function pressOf(bet: Bet, rules: HouseRules): number {
  const step = stepOf(bet, rules);
  const total = step * Math.round((2 * bet.amount) / step);
  return total > bet.amount ? total - bet.amount : bet.amount;
}

/** What a bet grows to from its winnings, in whole steps. */
export const WITH_WINNINGS: Partial<
  Record<string, (stake: number, winnings: number, step: number) => number>
> = {
  parlay: (stake, winnings, step) => step * Math.floor((stake + winnings) / step),
  'power press': (stake, winnings, step) => step * Math.ceil((stake + winnings) / step),
  'half press': (stake, winnings, step) => step * Math.round((stake + winnings / 2) / step),
};
