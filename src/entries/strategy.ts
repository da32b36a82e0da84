/**
 * Ways to bet: the built-in strategies, combinators, sessions and comparisons.
 * @module simcraps/strategy
 */
export { strategies, type BuiltInStrategy, type StrategyName } from '../strategy/built-in.js';
export {
  combine,
  comeBets,
  keepBets,
  progression,
  takeOdds,
  when,
} from '../strategy/combinators.js';
export type { LastBet } from '../strategy/combinators.js';
export type {
  AdjustmentCount,
  OpenBet,
  RejectionCount,
  StrategyOptions,
  StrategyResult,
  StrategyStopReason,
  StrategyStopRules,
} from '../strategy/session-types.js';
export { playStrategy } from '../strategy/session.js';
export { askStrategy, type AnyStrategy, type Strategy, type Turn } from '../strategy/strategy.js';
export { compareStrategies } from '../strategy/compare/compare-strategies.js';
export type { Comparison, ComparisonOptions } from '../strategy/compare/compare-strategies.js';
export { strategyOutlook, type StrategyOutlook } from '../strategy/compare/outlook.js';
export type { Standing } from '../strategy/compare/ranking.js';
export type { StrategyScore } from '../strategy/compare/scorecard.js';
export { strategyChances, type ShooterChances, type StrategyChances } from '../strategy/chances.js';
export { defineStrategy, type DefinedStrategy } from '../strategy/definition/define-strategy.js';
export { describeStrategy } from '../strategy/describe/describe-strategy.js';
export { formatStrategy } from '../strategy/definition/format-strategy.js';
export { parseStrategy } from '../strategy/definition/parse-strategy.js';
export type { StrategyDefinition } from '../strategy/definition/types.js';
export { traceStrategy, type TracedRoll } from '../strategy/trace.js';
