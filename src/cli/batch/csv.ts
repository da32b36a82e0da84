import type { SessionResult } from '../../analysis/kernel/play.js';
import { METRIC_NAMES } from '../../core/metrics.js';

export const CSV_HEADER = `session,reason,balance,${METRIC_NAMES.join()}\n`;

export function csvRows(results: readonly SessionResult[]): string {
  let text = '';
  for (const { session, reason, balance, metrics } of results) {
    text += `${session},${reason},${balance},${METRIC_NAMES.map((name) => metrics[name]).join()}\n`;
  }
  return text;
}
