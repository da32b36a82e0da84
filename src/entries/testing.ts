/**
 * Arbitraries, invariants, and verifiers for somebody's own craps. It needs fast-check.
 * @module simcraps/testing
 */
export { actionArbitrary, configArbitrary, diceArbitrary } from '../testing/arbitraries.js';
export { gameArbitrary, rollArbitrary, ruinSessionArbitrary } from '../testing/arbitraries.js';
export { scenarioArbitrary, simulationArbitrary } from '../testing/arbitraries.js';
export type { Invariant } from '../testing/invariants/invariant.js';
export { assertLog, assertStateMatchesLog, logInvariants } from '../testing/invariants/log.js';
export { assertState, stateInvariants } from '../testing/invariants/state.js';
export { playScenario, type PlayedScenario, type Scenario } from '../testing/scenario.js';
export type { RuinSession } from '../cases/session.js';
export { checkDice, type DiceOptions } from '../verify/dice.js';
export type { OwnSimulation, OwnSimulationInput, OwnSimulationResult } from '../verify/examiner.js';
export { verifyGame, type OwnGame, type OwnGameResult } from '../verify/game.js';
export { verifyImplementation, type ImplementationOptions } from '../verify/implementation.js';
export type { VerifyOptions } from '../verify/options.js';
export { verifyRules, type OwnRules, type RollCase } from '../verify/rules.js';
export type { Verdict } from '../verify/verdict.js';
export {
  betArbitrary,
  houseRulesArbitrary,
  tableActionArbitrary,
} from '../testing/table/arbitraries.js';
export type { BetArbitraryOptions, TableArbitraryOptions } from '../testing/table/options.js';
export { assertTableLog, assertTableMatchesLog, tableLogInvariants } from '../testing/table/log.js';
export { tableArbitrary, tableScenarioArbitrary } from '../testing/table/reachable.js';
export { playTableScenario, type TableScenario } from '../testing/scenario.js';
export { assertTable, tableInvariants } from '../testing/table/state.js';
export type { TableCase } from '../verify/table/case.js';
export type { TableDifference } from '../verify/table/difference.js';
export type { OwnTable } from '../verify/table/engine.js';
export { verifyTable, type TableVerdict, type VerifyTableOptions } from '../verify/table/verify.js';
