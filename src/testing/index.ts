/**
 * Arbitraries, invariants, and verifiers for somebody's own craps. It needs fast-check.
 * @module simcraps/testing
 */
export { actionArbitrary, configArbitrary, diceArbitrary } from './arbitraries.js';
export { gameArbitrary, rollArbitrary, ruinSessionArbitrary } from './arbitraries.js';
export { scenarioArbitrary, simulationArbitrary } from './arbitraries.js';
export type { Invariant } from './invariants/invariant.js';
export { assertLog, assertStateMatchesLog, logInvariants } from './invariants/log.js';
export { assertState, stateInvariants } from './invariants/state.js';
export { playScenario, type PlayedScenario, type Scenario } from './scenario.js';
export type { RuinSession } from './session.js';
export { checkDice, type DiceOptions } from './verify/dice.js';
export type { OwnSimulation, OwnSimulationInput, OwnSimulationResult } from './verify/examiner.js';
export { verifyGame, type OwnGame, type OwnGameResult } from './verify/game.js';
export { verifyImplementation, type ImplementationOptions } from './verify/implementation.js';
export type { VerifyOptions } from './verify/options.js';
export { verifyRules, type OwnRules, type RollCase } from './verify/rules.js';
export type { Verdict } from './verify/verdict.js';
export * from './table/index.js';
