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
export * from './table/index.js';
