import { chiSquareTail } from './chi-square.js';

/** What a sample says about a chance or a mean. */
export interface Estimate {
  readonly value: number;
  /** The 95% confidence interval, or null where the sample is too small to give one. */
  readonly interval: readonly [low: number, high: number] | null;
}

/** 95% of a normal distribution lies within this many standard deviations of its mean. */
const Z = 1.959963984540054;

/** A chance, with Wilson's interval, which also holds where all trials or none were hits. */
export function estimateChance(hits: number, trials: number): Estimate {
  if (trials === 0) return { value: 0, interval: null };
  const centre = hits + Z ** 2 / 2;
  const margin = Z * Math.sqrt((hits * (trials - hits)) / trials + Z ** 2 / 4);
  const low = hits === 0 ? 0 : (centre - margin) / (trials + Z ** 2);
  const high = hits === trials ? 1 : (centre + margin) / (trials + Z ** 2);
  return { value: hits / trials, interval: [low, high] };
}

/** A mean, with Student's interval. */
export function estimateMean(count: number, sum: bigint, sumOfSquares: bigint): Estimate {
  if (count < 2) return { value: Number(sum), interval: null };
  const size = BigInt(count);
  const value = Number(sum / size) + Number(sum % size) / count;
  // In doubles, this difference would lose every digit for large values that lie close together.
  const variance = Number(size * sumOfSquares - sum * sum) / count / (count - 1);
  const margin = studentT(count - 1) * Math.sqrt(variance / count);
  return { value, interval: [value - margin, value + margin] };
}

/** Whether luck could give a mean of 0 this estimate, in one of so many tests (Bonferroni's rule). */
export function couldBeZero({ value, interval }: Estimate, tests: number): boolean {
  if (!interval || value === 0) return true;
  const deviations = (Z * value) / (interval[1] - value);
  return Number.isFinite(deviations) && chiSquareTail(deviations ** 2, 1) * tests > 0.05;
}

/** Exact sums over pairs of values: of each, of its squares, and of the products. */
export type PairSums = Readonly<Record<'x' | 'y' | 'xx' | 'yy' | 'xy', bigint>>;

/** The sum of x over the sum of y, which is not 0, with the delta method's interval. */
export function estimateRatio(count: number, { x, y, xx, yy, xy }: PairSums): Estimate {
  const value = Number(x) / Number(y);
  // How far each x lies from what the ratio makes of its y, scaled by the sum of y to stay whole.
  const { interval } = estimateMean(count, 0n, y * y * xx - 2n * x * y * xy + x * x * yy);
  if (!interval) return { value, interval };
  const margin = (interval[1] * count) / Number(y * y);
  return { value, interval: [value - margin, value + margin] };
}

const FIRST_T_VALUES = [12.7062, 4.3027, 3.1824, 2.7764, 2.5706, 2.4469, 2.3646, 2.306];

/** What takes the place of `Z` in a small sample: a table, then Fisher's expansion. */
function studentT(freedom: number): number {
  const first = (Z ** 3 + Z) / 4;
  const second = (5 * Z ** 5 + 16 * Z ** 3 + 3 * Z) / 96;
  const third = (3 * Z ** 7 + 19 * Z ** 5 + 17 * Z ** 3 - 15 * Z) / 384;
  return (
    FIRST_T_VALUES[freedom - 1] ?? Z + (first + (second + third / freedom) / freedom) / freedom
  );
}
