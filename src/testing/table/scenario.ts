import { refuseOptions } from '../../core/options.js';
import type { TableAction } from '../../table/actions.js';
import { Table, type TableOptions } from '../../table/table.js';
import { playActions, type PlayedScenario } from '../scenario.js';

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
