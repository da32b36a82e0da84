// What both `simcraps/strategy` and `simcraps/table` export.
export { strategies, type BuiltInStrategy, type StrategyName } from './built-in.js';
export { combine, comeBets, keepBets, progression, takeOdds, when } from './combinators.js';
export type { LastBet } from './combinators.js';
export type {
  AdjustmentCount,
  OpenBet,
  RejectionCount,
  StrategyOptions,
  StrategyResult,
  StrategyStopReason,
  StrategyStopRules,
} from './session-types.js';
export { playStrategy } from './session.js';
export { askStrategy, type AnyStrategy, type Strategy, type Turn } from './strategy.js';
