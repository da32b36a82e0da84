import * as z from 'zod/mini';
import { checkAction, type SimulationAction } from './actions.js';
import { readConfig, type ConfigInput } from './config.js';
import { readDice } from './dice-schema.js';
import type { Dice } from './dice.js';
import { CrapsError, invalid, isObject } from './errors.js';
import type { CrapsEvent } from './events.js';
import { refuseOptions } from './options.js';
import { checkSimulation, NO_DICE, perform } from './reducer.js';
import { saveFormat } from './save-format.js';
import { fields, parse, wholeNumber } from './schema.js';
import { stateSchema } from './state-schema.js';
import { start, type SimulationState } from './state.js';
import { rollOwnDice } from './step.js';

/** One player's session at the pass line, at one moment. It is plain JSON, and never changes. */
export interface Simulation extends SimulationState {}

/** A config, and the dice to play it with. Without dice, each `roll` action brings its own. */
export interface SimulationOptions extends ConfigInput {
  readonly dice?: Dice | null | undefined;
}

const runOptionsSchema = fields({ games: z.optional(wholeNumber(0)) });
const saves = saveFormat('simcraps/simulation', stateSchema);

/** Pure functions on a simulation. None uses `this`, so each can be passed on alone. */
export const Simulation = {
  /**
   * A new session, holding its `started` event.
   * @throws {@link CrapsError} `INVALID_CONFIG` or `INVALID_DICE`
   */
  create,
  /**
   * The state after one action; for `useReducer`, see `EventLog`. An action that is not allowed now
   * gives one `rejected` event and changes nothing else.
   * @throws {@link CrapsError} for a malformed action, roll or config, or damaged dice.
   */
  reduce,
  /**
   * Plays to the end, or until `games` more games have ended, in constant memory.
   * @throws {@link CrapsError} `NO_DICE` or `INVALID_DICE`
   */
  run,
  /**
   * Plays to the end lazily, yielding each new event, and returns the last state. `started` comes
   * first where nothing has happened since.
   * @throws {@link CrapsError} `NO_DICE` or `INVALID_DICE`
   */
  stream,
  /**
   * JSON with a format version, which every later release can restore. It includes the dice.
   * @throws {@link CrapsError} `INVALID_DICE`
   */
  save,
  /**
   * The simulation in a save, given as text or already parsed.
   * @throws {@link CrapsError} `INVALID_SAVE` if it is damaged, or holds a state that cannot arise.
   */
  restore,
} as const;

function create(options: SimulationOptions): Simulation {
  refuseOptions('Simulation.create', arguments, 1);
  if (!isObject(options)) throw invalid('INVALID_CONFIG', 'config', 'an object', options);
  const { dice = null, ...config } = options;
  return start(readConfig(config), readDice(dice), 0);
}

function reduce(state: Simulation, action: SimulationAction): Simulation {
  checkSimulation(state);
  checkAction(action);
  return perform(state, action);
}

function run(
  simulation: Simulation,
  options: { readonly games?: number | undefined } = {},
): Simulation {
  checkSimulation(simulation);
  const { games = Infinity } = parse(runOptionsSchema, options, 'INVALID_ARGUMENT', 'options');
  const lastGame = simulation.metrics.gamesPlayed + games;
  while (simulation.finishReason === null && simulation.metrics.gamesPlayed < lastGame) {
    simulation = rollOwnDice(simulation, diceOf(simulation));
  }
  return simulation;
}

function* stream(simulation: Simulation): Generator<CrapsEvent, Simulation, undefined> {
  refuseOptions('Simulation.stream', arguments, 1);
  checkSimulation(simulation);
  if (simulation.finishReason === null) diceOf(simulation);
  yield* simulation.events.filter(({ type }) => type === 'started');
  while (simulation.finishReason === null) {
    simulation = rollOwnDice(simulation, diceOf(simulation));
    yield* simulation.events;
  }
  return simulation;
}

function save(simulation: Simulation): string {
  refuseOptions('Simulation.save', arguments, 1);
  checkSimulation(simulation);
  return saves.save({ ...simulation, dice: readDice(simulation.dice) });
}

function restore(saved: unknown): Simulation {
  refuseOptions('Simulation.restore', arguments, 1);
  return saves.restore(saved);
}

function diceOf({ dice }: Simulation): Dice {
  if (dice === null) throw new CrapsError('NO_DICE', NO_DICE);
  return dice;
}
