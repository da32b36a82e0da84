import { CrapsError } from './errors.js';

/** The largest amount that may be brought to a game. Winnings may go past it. */
export const MAX_AMOUNT = 1_000_000_000_000;

/** A sum of money, which is exact or an error. */
export function addMoney(amount: number, change: number): number {
  const sum = amount + change;
  if (sum <= Number.MAX_SAFE_INTEGER) return sum;
  throw new CrapsError(
    'UNSAFE_AMOUNT',
    `${amount} + ${change} is past ${Number.MAX_SAFE_INTEGER}, the largest amount that stays exact`,
  );
}
