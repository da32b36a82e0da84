/** How many values lie between `from` and `to`, both included. */
export interface Bucket {
  readonly from: number;
  readonly to: number;
  readonly count: number;
}

/**
 * Whole numbers from 0, counted by their leading digits: with 3, the buckets are 0, 1, … 999,
 * then 1000 to 1009, and so on. The edges of fewer digits are among those of more, which is why
 * histograms merge exactly.
 */
export interface Histogram {
  /** The most that need no more than 4,096 buckets. With 16, each value has a bucket of its own. */
  readonly digits: number;
  /** In rising order, without the empty ones. */
  readonly buckets: readonly Bucket[];
}

/** The digits of the largest safe integer. */
export const ALL_DIGITS = 16;
export const MAX_BUCKETS = 4096;

/** The width of the bucket that holds `value`, where values from `exactBelow` on share buckets. */
function widthAt(value: number, exactBelow: number): number {
  let width = 1;
  while (value >= exactBelow * width) width *= 10;
  return width;
}

export function bucketOf(value: number, digits: number, count: number): Bucket {
  const width = widthAt(value, 10 ** digits);
  const from = value - (value % width);
  return { from, to: Math.min(from + width - 1, Number.MAX_SAFE_INTEGER), count };
}

/** Builds a {@link Histogram}. The result depends on the values alone, and not on their order. */
export class HistogramCounter {
  private digits = ALL_DIGITS;
  private exactBelow = 10 ** ALL_DIGITS;
  private counts = new Map<number, number>();

  add(value: number, count = 1): void {
    const from =
      value < this.exactBelow ? value : value - (value % widthAt(value, this.exactBelow));
    this.counts.set(from, (this.counts.get(from) ?? 0) + count);
    while (this.counts.size > MAX_BUCKETS) this.coarsen(this.digits - 1);
  }

  merge({ digits, buckets }: Histogram): void {
    if (digits < this.digits) this.coarsen(digits);
    for (const { from, count } of buckets) this.add(from, count);
  }

  toHistogram(): Histogram {
    const starts = Float64Array.from(this.counts.keys()).sort();
    const bucket = (from: number) => bucketOf(from, this.digits, this.counts.get(from) ?? 0);
    return { digits: this.digits, buckets: Array.from(starts, bucket) };
  }

  private coarsen(digits: number): void {
    const finer = this.counts;
    this.digits = digits;
    this.exactBelow = 10 ** digits;
    this.counts = new Map();
    for (const [from, count] of finer) this.add(from, count);
  }
}

export function countOf(buckets: readonly Bucket[]): number {
  return buckets.reduce((sum, { count }) => sum + count, 0);
}

/**
 * The least value that `percent` of all values do not exceed, or 0 without any. Within a bucket
 * of several values, they are taken to be evenly spread.
 */
export function percentile({ buckets }: Histogram, percent: number): number {
  let rank = Math.max(1, Math.ceil((countOf(buckets) * percent) / 100));
  for (const { from, to, count } of buckets) {
    if (rank <= count) return from + Math.floor(((to - from + 1) * (rank - 0.5)) / count);
    rank -= count;
  }
  return 0;
}
