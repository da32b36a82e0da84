/**
 * The whole casino table as a reducer: every bet, house rules, exact edges, and calls.
 * @module simcraps/table
 */
export type { Exact } from '../analysis/exact.js';
export { tablePlayerActionSchema } from '../table/action-schema.js';
export type { BetAction, TableAction, TablePlayerAction } from '../table/actions.js';
export { parseCall, type CallOptions, type ParsedCall } from '../table/call/parse-call.js';
export { tableEventSchema } from '../table/event-schema.js';
export type { TableEvent, TableEventOf } from '../table/events.js';
export { houseEdge } from '../table/house-edge.js';
export type { Limits } from '../table/bets/rules.js';
export type { HouseRules, HouseRulesInput } from '../table/house-rules.js';
export { legalBets, type LegalBet } from '../table/legal-bets.js';
export { TableMetrics } from '../table/metrics.js';
export type { PlayerMetrics } from '../table/player-metrics.js';
export { narrateTable, type NarrateTableOptions } from '../table/narrate.js';
export type { Payout } from '../table/payout.js';
export type { TablePoint } from '../table/points.js';
export {
  isWorking,
  payout,
  repeatOf,
  sameSpot,
  spotName,
  spotOf,
} from '../table/ask-about-bets.js';
export type { Rejection, TableRejectionCode } from '../table/rejection.js';
export { houseRulesSchema } from '../table/rules-schema.js';
export type { Bet, BetKind, BetOf, LayoutBet, Spot } from '../table/spot.js';
export type { Player } from '../table/state.js';
export { Table, type TableOptions } from '../table/table.js';
