import { sessionPlayer, type SessionResult, type Setup } from '../analysis/kernel/play.js';
import type { Summary } from '../analysis/summary.js';
import { Tally } from '../analysis/tally.js';
import type { StopReason } from '../core/config.js';
import { METRIC_NAMES, Metrics } from '../core/metrics.js';
import type { Job } from './job.js';

const ROLLS_PER_CHUNK = 20_000_000;
/** Starting and counting a session takes about as long as this many rolls. */
const ROLLS_PER_SESSION = 200;
const RESULTS_PER_CHUNK = 4096;

/** Plays sessions of a batch. `results` is empty unless they are to be kept. */
export const batchJob: Job<
  { readonly setup: Setup; readonly keepsResults: boolean },
  { readonly summary: Summary; readonly results: PackedResults; readonly weight: number }
> = ({ setup, keepsResults }) => {
  const play = sessionPlayer(setup);
  return ({ first, count }) => {
    const tally = new Tally();
    const results: SessionResult[] = [];
    for (let index = 0; index < count; index++) {
      const result = play(first + index);
      tally.add(result);
      if (keepsResults) results.push(result);
    }
    const summary = tally.toSummary();
    const rolls = summary.totalRolls + count * ROLLS_PER_SESSION;
    const weight = Math.max(rolls / ROLLS_PER_CHUNK, results.length / RESULTS_PER_CHUNK);
    return { summary, results: packResults(results), weight };
  };
};

/** Results as they cross between threads: to clone them as objects takes longer than to play them. */
export interface PackedResults {
  readonly reasons: readonly StopReason[];
  /** For each result: its session, its balance and its metrics. */
  readonly numbers: Float64Array;
}

function packResults(results: readonly SessionResult[]): PackedResults {
  const numbers = new Float64Array(results.length * (2 + METRIC_NAMES.length));
  let at = 0;
  for (const { session, balance, metrics } of results) {
    numbers[at++] = session;
    numbers[at++] = balance;
    for (const name of METRIC_NAMES) numbers[at++] = metrics[name];
  }
  return { reasons: results.map(({ reason }) => reason), numbers };
}

export function unpackResults({ reasons, numbers }: PackedResults): SessionResult[] {
  let at = 0;
  const next = () => numbers[at++] as number;
  return reasons.map((reason) => {
    const session = next();
    const balance = next();
    const metrics: Record<keyof Metrics, number> = Metrics.create(0);
    for (const name of METRIC_NAMES) metrics[name] = next();
    return { session, reason, balance, metrics };
  });
}
