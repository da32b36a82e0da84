import { listOf } from '../../core/schema.js';
import type { Standing } from '../../strategy/compare/ranking.js';
import type { Terms } from '../../strategy/compare/terms.js';
import { dollars, formatCount } from '../../text/numbers.js';
import { printable } from '../../text/printable.js';
import { describePlayed } from '../many-sessions.js';
import { shellQuote } from '../shell-quote.js';
import { describeRules } from './rule-words.js';
import type { StrategyScore } from '../../strategy/compare/scorecard.js';

/** The terms of play, and where the dice come from. */
interface Setting extends Terms {
  /** One of these two is null. */
  readonly seed: string | null;
  readonly rollFile: string | null;
}

/** The sessions that were played. */
export interface Run extends Setting {
  readonly firstSession: number;
  /** How many were asked for. */
  readonly sessions: number;
  readonly played: number;
  /** Whether Ctrl-C cut them short. */
  readonly partial: boolean;
}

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
export function headline({ played, sessions, rail, unit, strategies }: Report): string {
  const stakes = `${dollars(rail)} with a unit of ${dollars(unit)}`;
  const same = strategies.length > 1 ? ', on the same dice' : '';
  return `${describePlayed(played, sessions)} of ${stakes}${same}`;
}

/** When a session ends, the house rules and the dice. */
export function termLines(setting: Setting): string[] {
  const { seed, rollFile, rules } = setting;
  const dice = seed === null ? `Rolls: ${printable(rollFile ?? '')}` : `Seed: ${shellQuote(seed)}`;
  return [
    `A session ends ${describeStops(setting)}.`,
    `House rules: ${describeRules(rules)}. ${dice}`,
  ];
}

/** "at ruin, at $200 ahead or after 500 rolls" */
export function describeStops({ stop, rollFile }: Setting): string {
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
