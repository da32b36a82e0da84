/**
 * The rules of craps, dice as values, and a pass-line session as a reducer.
 * @module simcraps
 */
export { playerActionSchema, type PlayerAction, type SimulationAction } from '../core/actions.js';
export { configSchema } from '../core/config.js';
export type { Config, ConfigInput, StopReason, StopRules } from '../core/config.js';
export { rollDice, scriptedDice, seededDice, type Dice, type DiceRoll } from '../core/dice.js';
export { CrapsError, type CrapsErrorCode } from '../core/errors.js';
export { EventLog } from '../core/event-log.js';
export { eventSchema } from '../core/event-schema.js';
export type { CrapsEvent, EventOf, FinishReason, RejectionCode } from '../core/events.js';
export { playGame, type Game } from '../core/game.js';
export { Metrics } from '../core/metrics.js';
export { totalOf, type Die, type Roll, type RollInput, type Total } from '../core/roll.js';
export { comeOut, isPoint, pointRoll } from '../core/rules.js';
export type { ComeOutResult, Outcome, Point, PointRollResult } from '../core/rules.js';
export { Simulation, type SimulationOptions } from '../core/simulation.js';
