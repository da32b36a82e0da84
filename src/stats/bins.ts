import { percentile, type Histogram } from './histogram.js';

/** A histogram in few bins of one width, to be drawn. */
export interface Bins {
  /** Bin i holds the values from `start + i * width`, up to those of the next. */
  readonly start: number;
  readonly width: number;
  /** All values differ by multiples of this. Where it is the width, a bin holds one value. */
  readonly step: number;
  readonly counts: readonly number[];
  /** How many values lie past the last bin, in a tail too long and thin to draw. */
  readonly beyond: number;
}

/** The least of 1, 2, 5, 10, 20, 50 and so on, or of their tenths, that is at least `value`. */
export function roundUpNicely(value: number): number {
  const power = 10 ** Math.floor(Math.log10(value));
  return power * ([1, 2, 5].find((factor) => factor * power >= value) ?? 10);
}

/** About `most` bins or fewer. They cover at least `percent` of the values, from the lowest on. */
export function toBins(histogram: Histogram, most: number, percent = 99): Bins {
  const { buckets } = histogram;
  const lowest = buckets[0]?.from ?? 0;
  const highest = buckets.at(-1)?.from ?? 0;
  const cut = percentile(histogram, percent);
  const end = cut > lowest && highest - lowest > 1.5 * (cut - lowest) ? cut : highest;
  // Balances move by whole bets. Any other width would catch more of them in some bins than others.
  const step = buckets.reduce((divisor, { from }) => gcd(divisor, from - lowest), 0) || 1;
  const least = Math.max(step, (end - lowest) / (most - 1));
  const round = roundUpNicely(least);
  const width = least > step && round % step === 0 ? round : step * roundUpNicely(least / step);
  const start = width === step ? lowest : lowest - (lowest % width);
  const binOf = (value: number) => Math.floor((value - start) / width);
  const counts = new Array<number>(binOf(end) + 1).fill(0);
  let beyond = 0;
  for (const { from, count } of buckets) {
    const bin = binOf(from);
    if (bin < counts.length) counts[bin] = (counts[bin] ?? 0) + count;
    else beyond += count;
  }
  return { start, width, step, counts, beyond };
}

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}
