import type { SimulationAction } from '../core/actions.js';
import type { CrapsEvent } from '../core/events.js';
import { Simulation, type SimulationOptions } from '../core/simulation.js';

/** How a simulation starts, and what is then asked of it. */
export interface Scenario {
  readonly options: SimulationOptions;
  readonly actions: readonly SimulationAction[];
}

/** All that happened in a {@link Scenario}. */
export interface PlayedScenario {
  /** The new simulation, and then one state for each action. */
  readonly states: readonly Simulation[];
  /** The last of `states`. */
  readonly state: Simulation;
  /** The whole log, from `started`. */
  readonly events: readonly CrapsEvent[];
}

/** Plays a scenario on the engine, and keeps every state and event. */
export function playScenario({ options, actions }: Scenario): PlayedScenario {
  let state = Simulation.create(options);
  const states = [state];
  for (const action of actions) {
    state = Simulation.reduce(state, action);
    states.push(state);
  }
  return { states, state, events: states.flatMap(({ events }) => events) };
}
