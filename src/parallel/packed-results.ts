import type { SessionResult } from '../analysis/kernel/play.js';
import type { StopReason } from '../core/config.js';
import { METRIC_NAMES, Metrics } from '../core/metrics.js';

/** Results as they cross between threads: to clone them as objects takes longer than to play them. */
export interface PackedResults {
  readonly reasons: readonly StopReason[];
  /** For each result: its session, its balance and its metrics. */
  readonly numbers: Float64Array;
}

export function packResults(results: readonly SessionResult[]): PackedResults {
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
