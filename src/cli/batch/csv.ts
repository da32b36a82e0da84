import type { SessionResult } from '../../analysis/kernel/play.js';
import { Metrics } from '../../core/metrics.js';

const METRICS = Object.keys(Metrics.create(0)) as (keyof Metrics)[];

export const CSV_HEADER = `session,reason,balance,${METRICS.join()}\n`;

export function csvRows(results: readonly SessionResult[]): string {
  let text = '';
  for (const { session, reason, balance, metrics } of results) {
    text += `${session},${reason},${balance},${METRICS.map((name) => metrics[name]).join()}\n`;
  }
  return text;
}
