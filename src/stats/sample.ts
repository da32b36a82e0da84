import { estimateMean, type Estimate } from './estimate.js';
import { ExactSum } from './exact-sum.js';
import { countOf, HistogramCounter, percentile, type Histogram } from './histogram.js';
import { mapValues } from './map-values.js';

/** One quantity over many sessions. Without any sessions, every figure is 0. */
export interface Statistics {
  readonly mean: Estimate;
  readonly min: number;
  readonly max: number;
  /** `p25` is the least value that 25% of the sessions do not exceed; `p50` is the median. */
  readonly quantiles: Readonly<Record<'p1' | 'p5' | 'p25' | 'p50' | 'p75' | 'p95' | 'p99', number>>;
  /** An exact integer, which may be past 2⁵³. */
  readonly sum: string;
  /** An exact integer, which may be past 2⁵³. */
  readonly sumOfSquares: string;
}

export const PERCENTS = { p1: 1, p5: 5, p25: 25, p50: 50, p75: 75, p95: 95, p99: 99 };

/** A {@link Sample} as plain JSON. */
export interface Distribution {
  readonly statistics: Statistics;
  readonly histogram: Histogram;
}

/** Gathers whole numbers from 0 in bounded memory. Any order and any split give the same result. */
export class Sample {
  private min = Infinity;
  private max = 0;
  private readonly sum = new ExactSum();
  private readonly sumOfSquares = new ExactSum();
  private readonly counter = new HistogramCounter();

  add(value: number): void {
    if (value < this.min) this.min = value;
    if (value > this.max) this.max = value;
    this.sum.add(value);
    this.sumOfSquares.addSquare(value);
    this.counter.add(value);
  }

  merge({ statistics, histogram }: Distribution): void {
    if (histogram.buckets.length === 0) return;
    this.min = Math.min(this.min, statistics.min);
    this.max = Math.max(this.max, statistics.max);
    this.sum.merge(statistics.sum);
    this.sumOfSquares.merge(statistics.sumOfSquares);
    this.counter.merge(histogram);
  }

  toDistribution(): Distribution {
    const { max } = this;
    const min = Math.min(this.min, max);
    const sum = this.sum.toString();
    const sumOfSquares = this.sumOfSquares.toString();
    const histogram = this.counter.toHistogram();
    const mean = estimateMean(countOf(histogram.buckets), BigInt(sum), BigInt(sumOfSquares));
    const at = (percent: number) => Math.min(Math.max(percentile(histogram, percent), min), max);
    const quantiles = mapValues(PERCENTS, at);
    return { statistics: { mean, min, max, quantiles, sum, sumOfSquares }, histogram };
  }
}
