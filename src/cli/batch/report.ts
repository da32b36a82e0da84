import type { SessionResult } from '../../analysis/kernel/play.js';
import type { SessionChances } from '../../analysis/session-chances.js';
import type { Summary } from '../../analysis/summary.js';
import type { Config } from '../../core/config.js';
import { METRIC_NAMES } from '../../core/metrics.js';
import { formatMean, formatMoney } from '../../text/figures.js';
import { dollars, formatNumber } from '../../text/numbers.js';
import { describePlayed } from '../many-sessions.js';
import { describeStakes } from '../session-words.js';

/** All that a batch found. `--json` prints it as it is. */
export interface Report {
  readonly config: Config;
  readonly seed: string;
  readonly firstSession: number;
  /** How many were asked for. The summary says how many were played. */
  readonly sessions: number;
  /** Whether Ctrl-C cut the batch short. */
  readonly partial: boolean;
  readonly summary: Summary;
  /** Null where they would take too long to work out. */
  readonly exact: SessionChances | null;
}

/** "1,000 sessions of $500 at $25 a game" */
export function headline({ config, sessions, summary }: Report): string {
  return `${describePlayed(summary.sessions, sessions)} of ${describeStakes(config)}`;
}

/** What a summary measures of each session, with the exact mean where that is known. */
export function quantities({ exact }: Report) {
  const games = { format: (value: number) => formatNumber(value), formatMean };
  const money = { format: dollars, formatMean: formatMoney };
  return [
    { name: 'games', label: 'Games played', exact: exact?.expectedGames, ...games },
    { name: 'peak', label: 'Peak balance', exact: undefined, ...money },
    { name: 'balance', label: 'Final balance', exact: exact?.expectedBalance, ...money },
  ] as const;
}

export const CSV_HEADER = `session,reason,balance,${METRIC_NAMES.join()}\n`;

export function csvRows(results: readonly SessionResult[]): string {
  let text = '';
  for (const { session, reason, balance, metrics } of results) {
    text += `${session},${reason},${balance},${METRIC_NAMES.map((name) => metrics[name]).join()}\n`;
  }
  return text;
}
