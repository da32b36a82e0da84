import type { TableAction } from '../../table/actions.js';
import type { TableEvent } from '../../table/events.js';
import { Table, type TableOptions } from '../../table/table.js';

/** How a table opens, and what is then asked of it. */
export interface TableScenario {
  readonly options: TableOptions;
  readonly actions: readonly TableAction[];
}

/** All that happened in a {@link TableScenario}. */
export interface PlayedTableScenario {
  /** The new table, and then one state for each action. */
  readonly states: readonly Table[];
  /** The last of `states`. */
  readonly state: Table;
  /** The whole log, from `started`. */
  readonly events: readonly TableEvent[];
}

/** Plays a scenario on the engine, and keeps every state and event. */
export function playTableScenario({ options, actions }: TableScenario): PlayedTableScenario {
  let state = Table.create(options);
  const states = [state];
  for (const action of actions) {
    state = Table.reduce(state, action);
    states.push(state);
  }
  return { states, state, events: states.flatMap(({ events }) => events) };
}
