import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EventLog, seededDice, Simulation } from '../../src/entries/index.js';
import { Table } from '../../src/entries/table.js';
import { playScenario, playTableScenario } from '../../src/entries/testing.js';
import { scenarioArbitrary, tableScenarioArbitrary } from '../../src/entries/testing.js';
import { crapsError } from '../support/values.js';

const START = Simulation.create({ balance: 1000, bet: 1, dice: seededDice(1) });

test.each([
  ['simulation', Simulation, scenarioArbitrary(), playScenario],
  ['table', Table, tableScenarioArbitrary(), playTableScenario],
])('the log of a %s has its state and all its events', (_, { reduce }, scenarios, play) => {
  fc.assert(
    fc.property(scenarios, (scenario) => {
      const { states, state, events } = play(scenario);
      const log = scenario.actions.reduce(
        EventLog.reducer(reduce, Infinity),
        EventLog.create(states[0]),
      );
      expect(log).toEqual({ state, events });
    }),
    { numRuns: 30 },
  );
});

test('it keeps the latest events, and never fewer than those of the last action', () => {
  const rolls = Array(2000).fill({ type: 'roll' });
  const { state, events } = rolls.reduce(
    EventLog.reducer(Simulation.reduce),
    EventLog.create(START),
  );
  expect([events.length, events.at(-1)]).toEqual([1000, state.events.at(-1)]);
  const short = EventLog.reducer(Simulation.reduce, 0)(EventLog.create(START), rolls[0]);
  expect(short.events).toEqual(short.state.events);
});

test.each([
  [() => EventLog.create(Simulation.save(START)), /^state must be a simulation or a table/],
  [() => EventLog.reducer(Simulation.reduce, -1), /^limit must be/],
  [() => EventLog.reducer(Simulation.reduce)(START, { type: 'roll' }), /EventLog.create/],
])('a wrong argument is named (%#)', (call, message) => {
  expect(call).toThrow(crapsError('INVALID_ARGUMENT', message));
});
