import type { SimulationAction } from '../core/actions.js';
import { refuseOptions } from '../core/options.js';
import { Simulation, type SimulationOptions } from '../core/simulation.js';
import type { TableAction } from '../table/actions.js';
import { Table, type TableOptions } from '../table/table.js';

/** How a simulation starts, and what is then asked of it. */
export interface Scenario {
  readonly options: SimulationOptions;
  readonly actions: readonly SimulationAction[];
}

/** All that happened in a scenario, to a simulation or to a table. */
export interface PlayedScenario<State extends HasEvents = Simulation> {
  /** The new state, and then one for each action. */
  readonly states: readonly State[];
  /** The last of `states`. */
  readonly state: State;
  /** The whole log, from `started`. */
  readonly events: State['events'];
}

interface HasEvents {
  readonly events: readonly unknown[];
}

/** Plays a scenario on the engine, and keeps every state and event. */
export function playScenario({ options, actions }: Scenario): PlayedScenario {
  refuseOptions('playScenario', arguments, 1);
  return playActions(Simulation.create(options), Simulation.reduce, actions);
}

/** How a table opens, and what is then asked of it. */
export interface TableScenario {
  readonly options: TableOptions;
  readonly actions: readonly TableAction[];
}

/** Plays a scenario on the engine, and keeps every state and event. */
export function playTableScenario({ options, actions }: TableScenario): PlayedScenario<Table> {
  refuseOptions('playTableScenario', arguments, 1);
  return playActions(Table.create(options), Table.reduce, actions);
}

function playActions<State extends HasEvents, Action>(
  state: State,
  reduce: (state: State, action: Action) => State,
  actions: readonly Action[],
): PlayedScenario<State> {
  const states = [state];
  for (const action of actions) {
    state = reduce(state, action);
    states.push(state);
  }
  return { states, state, events: states.flatMap(({ events }) => events) };
}
