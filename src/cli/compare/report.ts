import { listOf } from '../../core/schema.js';
import type { Terms } from '../../strategy/compare/terms.js';
import { dollars, formatCount } from '../../text/numbers.js';
import { describePlayed } from '../many-sessions.js';
import type { StrategyScore } from '../../strategy/compare/scorecard.js';

/** All that a comparison found. */
export interface Report extends Terms {
  /** One of these two is null. */
  readonly seed: string | null;
  readonly rollFile: string | null;
  readonly firstSession: number;
  /** How many were asked for. */
  readonly sessions: number;
  readonly played: number;
  /** Whether Ctrl-C cut the comparison short. */
  readonly partial: boolean;
  /** In the order given. Empty if no session was played. */
  readonly strategies: readonly StrategyScore[];
}

/** What `--json` prints: the report without what is only for a program's own charts. */
export function reportJson(report: Report) {
  const omitted = { sessions: undefined, histogram: undefined };
  return { ...report, strategies: report.strategies.map((score) => ({ ...score, ...omitted })) };
}

/** "10,000 sessions of $1,000 with a unit of $10, on the same dice" */
export function headline({ played, sessions, rail, unit, strategies }: Report): string {
  const stakes = `${dollars(rail)} with a unit of ${dollars(unit)}`;
  const same = strategies.length > 1 ? ', on the same dice' : '';
  return `${describePlayed(played, sessions)} of ${stakes}${same}`;
}

/** "at ruin, at $200 ahead or after 500 rolls" */
export function describeStops({ stop, rollFile }: Report): string {
  const { winGoal, lossLimit, maxShooters, maxRolls } = stop;
  const ends = [
    'at ruin',
    winGoal && `at ${dollars(winGoal)} ahead`,
    lossLimit && `at ${dollars(lossLimit)} behind`,
    maxShooters && `after ${formatCount(maxShooters, 'shooter')}`,
    maxRolls && `after ${formatCount(maxRolls, 'roll')}`,
    rollFile && 'when its rolls run out',
  ];
  return listOf(ends.filter((end) => typeof end === 'string'));
}

/** An edge may be negative, and is no chance. */
export function formatEdge(edge: number): string {
  return `${(100 * edge).toFixed(2).replace(/^-(?=0\.00)/, '')}%`;
}
