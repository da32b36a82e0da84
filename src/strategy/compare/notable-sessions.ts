import { bucketOf, MAX_BUCKETS } from '../../stats/histogram.js';
import type { Sample } from '../../stats/sample.js';

/** Remembers, in bounded memory, which sessions ended with which rail. */
export class NotableSessions {
  private sessionWith = new Map<number, number>();

  /** `rails` is told of each session before this is. */
  constructor(private readonly rails: Sample) {}

  add(session: number, rail: number): void {
    if (!this.sessionWith.has(rail)) this.sessionWith.set(rail, session);
    if (this.sessionWith.size > 2 * MAX_BUCKETS) this.thinOut();
  }

  nearest(rail: number): number {
    const isNearer = (one: number, other: number) => Math.abs(one - rail) < Math.abs(other - rail);
    const found = [...this.sessionWith.keys()].reduce((a, b) => (isNearer(b, a) ? b : a));
    return this.sessionWith.get(found) as number;
  }

  /** Keeps the worst, the best, and one for each bucket of the histogram. */
  private thinOut(): void {
    const { statistics, histogram } = this.rails.toDistribution();
    const all = [...this.sessionWith];
    const byBucket = new Map(
      all.map((each) => [bucketOf(each[0], histogram.digits, 0).from, each]),
    );
    const ends = all.filter(([rail]) => rail === statistics.min || rail === statistics.max);
    this.sessionWith = new Map([...byBucket.values(), ...ends]);
  }
}
