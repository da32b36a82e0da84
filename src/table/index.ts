/**
 * The whole casino table as a reducer: every bet, house rules, exact edges, and strategies.
 * @module simcraps/table
 */
export type { Exact } from '../analysis/exact.js';
export { tablePlayerActionSchema } from './actions.js';
export type { BetAction, TableAction, TablePlayerAction } from './actions.js';
export { tableEventSchema } from './event-schema.js';
export type { TableEvent, TableEventOf } from './events.js';
export { houseEdge } from './house-edge.js';
export type { HouseRules, HouseRulesInput, Limits } from './house-rules.js';
export { legalBets, type LegalBet } from './legal-bets.js';
export type { Payout } from './payout.js';
export type { TablePoint } from './points.js';
export { spotName } from './read-spot.js';
export type { Rejection, TableRejectionCode } from './rejection.js';
export { houseRulesSchema } from './rules-schema.js';
export type { Bet, LayoutBet, Spot } from './spot.js';
export { strategies, type BuiltInStrategy, type StrategyName } from './strategies/built-in.js';
export {
  combine,
  comeBets,
  keepBets,
  progression,
  takeOdds,
  when,
} from './strategies/combinators.js';
export type { LastBet } from './strategies/combinators.js';
export type {
  OpenBet,
  RejectionCount,
  StrategyOptions,
  StrategyResult,
  StrategyStopReason,
  StrategyStopRules,
} from './strategies/session-types.js';
export { playStrategy } from './strategies/session.js';
export { askStrategy, type AnyStrategy, type Strategy, type Turn } from './strategies/strategy.js';
export { Table, type Player, type TableOptions } from './table.js';
