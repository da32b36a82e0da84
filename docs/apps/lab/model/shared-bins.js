import { roundUpNicely } from '../../../../src/stats/bins.ts';

const MOST_BINS = 36;

/** The results of each score in the same bins, so that their histograms share an axis. */
export function sharedBins(scores, { rail, unit }) {
  const lowest = Math.min(...scores.map(({ result }) => result.min));
  const highest = Math.max(...scores.map(({ result }) => result.quantiles.p99));
  // Results move by whole units. Any other width would catch more in some bins than in others.
  const width = unit * roundUpNicely(Math.max(1, (highest - lowest) / MOST_BINS / unit));
  const start = width * Math.floor(lowest / width);
  const binOf = (net) => Math.max(0, Math.floor((net - start) / width));
  return scores.map(({ histogram }) => {
    const counts = new Array(binOf(highest) + 1).fill(0);
    let beyond = 0;
    for (const { from, count } of histogram.buckets) {
      const bin = binOf(from - rail);
      if (bin < counts.length) counts[bin] += count;
      else beyond += count;
    }
    return { start, width, step: 1, counts, beyond };
  });
}
