import type { Standing } from '../../strategy/compare/ranking.js';
import type { StrategyScore } from '../../strategy/compare/scorecard.js';
import { describePlayed } from '../many-sessions.js';
import type { Run } from './run.js';
import { describeStakes } from './terms.js';

/** All that a comparison found. */
export interface Report extends Run {
  /** The best first. */
  readonly ranking: readonly Standing[];
  /** In the order given. Empty if no session was played. */
  readonly strategies: readonly StrategyScore[];
}

/** What `--json` prints: the report without what is only for a program's own charts. */
export function reportJson(report: Report) {
  return {
    ...report,
    strategies: report.strategies.map((score) => ({ ...score, histogram: undefined })),
  };
}

/** "10,000 sessions of $1,000 with a unit of $10, on the same dice" */
export function headline(report: Report): string {
  const same = report.strategies.length > 1 ? ', on the same dice' : '';
  return `${describePlayed(report.played, report.sessions)} of ${describeStakes(report)}${same}`;
}
