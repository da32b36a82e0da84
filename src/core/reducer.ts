import type { SimulationAction } from './actions.js';
import { readConfig } from './config.js';
import { checkDice, type Dice } from './dice.js';
import { invalid, isObject } from './errors.js';
import type { CrapsEvent } from './events.js';
import { facesOf, isWhole, readRoll, type Roll, type Total } from './roll.js';
import { finish, nextSeq, reject, start, type SimulationState } from './state.js';
import { applyRoll, rollOwnDice } from './step.js';

export const NO_DICE = 'This simulation has no dice: create it with some, or pass each roll in.';

/** Does a well-formed action, or rejects it. */
export function perform(state: SimulationState, action: SimulationAction): SimulationState {
  switch (action.type) {
    case 'roll':
      return action.roll === undefined ? roll(state) : takeRoll(state, readRoll(action.roll));
    case 'playGame':
      return playGame(state);
    case 'setBet':
      return setBet(state, action.bet);
    case 'stop':
      return ifFinished(state) ?? ifPointIsOn(state, 'stop') ?? finish(state, 'stopped');
    case 'restart': {
      const config = action.config === undefined ? state.config : readConfig(action.config);
      return start(config, state.dice, nextSeq(state));
    }
  }
}

/** Catches a wrong argument, such as a save's text, and damaged dice. `restore` checks in full. */
export function checkSimulation(state: unknown): void {
  if (!isObject(state) || !state.metrics || !state.events) {
    throw invalid('INVALID_ARGUMENT', 'simulation', 'from Simulation.create() or restore()', state);
  }
  if (state.dice !== null) checkDice(state.dice);
}

function roll(state: SimulationState): SimulationState {
  return ifFinished(state) ?? ifNoDice(state) ?? rollOwnDice(state, state.dice as Dice);
}

function takeRoll(state: SimulationState, given: Roll | Total): SimulationState {
  const totalOnly = typeof given === 'number' || undefined;
  return (
    ifFinished(state) ?? applyRoll(state, { roll: facesOf(given), totalOnly, dice: state.dice })
  );
}

function playGame(state: SimulationState): SimulationState {
  const events: CrapsEvent[] = [];
  do {
    state = roll(state);
    events.push(...state.events);
  } while (state.point !== null && state.dice !== null);
  return { ...state, events };
}

function setBet(state: SimulationState, bet: unknown): SimulationState {
  if (typeof bet !== 'number') throw invalid('INVALID_ACTION', 'action.bet', 'a number', bet);
  const refused = ifFinished(state) ?? ifPointIsOn(state, 'change the bet');
  if (refused) return refused;
  if (!isWhole(bet, 1, state.balance)) {
    const message = `The bet must be a whole number from 1 to ${state.balance}, not ${String(bet)}.`;
    return reject(state, 'INVALID_AMOUNT', message, { min: 1, max: state.balance });
  }
  const events = [{ type: 'betChanged', seq: nextSeq(state), baseBet: bet }] as const;
  return { ...state, baseBet: bet, bet, events };
}

function ifFinished(state: SimulationState): SimulationState | null {
  if (state.finishReason === null) return null;
  return reject(state, 'FINISHED', 'The session is over: restart it to play again.');
}

function ifPointIsOn(state: SimulationState, deed: string): SimulationState | null {
  if (state.point === null) return null;
  return reject(state, 'POINT_IS_ON', `You cannot ${deed} while the point ${state.point} is on.`);
}

function ifNoDice(state: SimulationState): SimulationState | null {
  return state.dice === null ? reject(state, 'NO_DICE', NO_DICE) : null;
}
