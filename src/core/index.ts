/**
 * The rules of craps, dice as values, and a pass-line session as a reducer.
 * @module simcraps
 */
export { playerActionSchema, type PlayerAction, type SimulationAction } from './actions.js';
export { configSchema } from './config.js';
export type { Config, ConfigInput, StopReason, StopRules } from './config.js';
export { rollDice, scriptedDice, seededDice, type Dice, type DiceRoll } from './dice.js';
export { CrapsError, type CrapsErrorCode } from './errors.js';
export { eventSchema } from './event-schema.js';
export type { CrapsEvent, EventOf, FinishReason, RejectionCode } from './events.js';
export { playGame, type Game } from './game.js';
export { Metrics } from './metrics.js';
export { totalOf, type Die, type Roll, type RollInput, type Total } from './roll.js';
export { comeOut, isPoint, pointRoll } from './rules.js';
export type { ComeOutResult, Outcome, Point, PointRollResult } from './rules.js';
export { Simulation, type SimulationOptions } from './simulation.js';
