/**
 * Ways to bet: the built-in strategies, combinators, sessions and comparisons.
 * @module simcraps/strategy
 */
export * from '../strategy/index.js';
export { compareStrategies } from '../strategy/compare/compare-strategies.js';
export type {
  Comparison,
  ComparisonOptions,
  Contender,
} from '../strategy/compare/compare-strategies.js';
export type { StrategyScore } from '../strategy/compare/scorecard.js';
