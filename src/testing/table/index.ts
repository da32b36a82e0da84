export { betArbitrary, houseRulesArbitrary, tableActionArbitrary } from './arbitraries.js';
export { assertTableLog, assertTableMatchesLog, tableLogInvariants } from './log.js';
export { tableArbitrary, tableScenarioArbitrary } from './reachable.js';
export { playTableScenario, type TableScenario } from './scenario.js';
export { assertTable, tableInvariants } from './state.js';
