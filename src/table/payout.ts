import { CrapsError } from '../core/errors.js';

/** `[7, 6]` is 7 chips for every 6 staked. */
export type Ratio = readonly [win: number, stake: number];

/** What a bet pays beside its stake: `30` is 30 to 1, and `[7, 6]` is 7 to 6. */
export type Payout = number | Ratio;

export function ratioOf(payout: Payout): Ratio {
  return typeof payout === 'number' ? [payout, 1] : payout;
}

/** `amount × times / per`, rounded down, which is exact or an error. */
export function scale(amount: number, times: number, per: number): number {
  const product = amount * times;
  // Below 2^53, a quotient never rounds up to a whole number that it is short of.
  if (product <= Number.MAX_SAFE_INTEGER) return Math.floor(product / per);
  const exact = (BigInt(amount) * BigInt(times)) / BigInt(per);
  if (exact <= Number.MAX_SAFE_INTEGER) return Number(exact);
  throw new CrapsError(
    'UNSAFE_AMOUNT',
    `a payout of ${exact} is past ${Number.MAX_SAFE_INTEGER}, the largest amount that stays exact`,
  );
}
