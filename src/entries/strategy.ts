/**
 * Ways to bet: the built-in strategies, combinators, sessions and comparisons.
 * @module simcraps/strategy
 */
export * from '../strategy/index.js';
export { compareStrategies } from '../strategy/compare/compare-strategies.js';
export type { Comparison, ComparisonOptions } from '../strategy/compare/compare-strategies.js';
export { strategyOutlook, type StrategyOutlook } from '../strategy/compare/outlook.js';
export type { Standing } from '../strategy/compare/ranking.js';
export type { StrategyScore } from '../strategy/compare/scorecard.js';
export { strategyChances, type ShooterChances, type StrategyChances } from '../strategy/chances.js';
export { defineStrategy, type DefinedStrategy } from '../strategy/definition/define-strategy.js';
export { describeStrategy } from '../strategy/describe/describe-strategy.js';
export { parseStrategy } from '../strategy/definition/parse-strategy.js';
export type { StrategyDefinition } from '../strategy/definition/types.js';
export { traceStrategy, type TracedRoll } from '../strategy/trace.js';
