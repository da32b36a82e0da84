import { invalid, isObject } from './errors.js';
import { refuseOptions } from './options.js';
import { checkCount } from './roll.js';

/** A simulation or a table. */
interface Eventful {
  readonly events: readonly unknown[];
}

/** A state with its latest events, for a store that shows only the last state of a batch. */
export interface EventLog<State extends Eventful> {
  readonly state: State;
  /** In order, rejections too. Their `seq` tells which are new. */
  readonly events: State['events'];
}

/** Keeps the events of a simulation or a table across actions. */
export const EventLog = {
  /** A log that starts with the state's own events. */
  create: function <State extends Eventful>(state: State): EventLog<State> {
    refuseOptions('EventLog.create', arguments, 1);
    if (isObject(state) && Array.isArray(state.events)) return { state, events: state.events };
    throw invalid('INVALID_ARGUMENT', 'state', 'a simulation or a table', state);
  },

  /**
   * `Simulation.reduce` or `Table.reduce`, as a reducer of logs. It keeps the last `limit` events,
   * and always all those of the last action.
   */
  reducer: <State extends Eventful, Action>(
    reduce: (state: State, action: Action) => State,
    limit = 1000,
  ) => {
    if (limit !== Infinity) checkCount('INVALID_ARGUMENT', 'limit', limit);
    return (log: EventLog<State>, action: Action): EventLog<State> => {
      if (!isObject(log) || !('state' in log)) {
        throw invalid('INVALID_ARGUMENT', 'log', 'from EventLog.create()', log);
      }
      const state = reduce(log.state, action);
      const kept = Math.max(limit, state.events.length);
      return { state, events: [...log.events, ...state.events].slice(-kept) };
    };
  },
} as const;
