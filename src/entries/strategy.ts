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
export type {
  Comparison,
  ComparisonOptions,
  Contender,
} from '../strategy/compare/compare-strategies.js';
export type { StrategyScore } from '../strategy/compare/scorecard.js';
