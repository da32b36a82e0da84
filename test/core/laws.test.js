import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rollDice, seededDice, Simulation } from '../../src/entries/index.js';
import {
  actionArbitrary,
  assertStateMatchesLog,
  configArbitrary,
  diceArbitrary,
  logInvariants,
  playScenario,
  scenarioArbitrary,
  simulationArbitrary,
  stateInvariants,
} from '../../src/entries/testing.js';
import { crapsError, deepFreeze } from '../support/values.js';

const law = (name, ...property) =>
  test(name, () => fc.assert(fc.property(...property), { numRuns: 60 }));

const scenarios = scenarioArbitrary();
const simulations = simulationArbitrary();

/** Sessions with dice of their own, cut short enough to compare event by event. */
const sessions = fc
  .tuple(configArbitrary(), diceArbitrary())
  .map(([config, dice]) =>
    Simulation.create({ ...config, stop: { maxGames: 40, ...config.stop }, dice }),
  );

function repeatToTheEnd(state, action) {
  const events = [...state.events];
  while (state.finishReason === null) {
    state = Simulation.reduce(state, action);
    events.push(...state.events);
  }
  return { state, events };
}

const withoutEvents = (state) => ({ ...state, events: null });

describe('in every state', () => {
  for (const [name, invariant] of Object.entries(stateInvariants)) {
    law(name, scenarios, (scenario) => playScenario(scenario).states.forEach(invariant));
  }

  law('the state survives JSON and structuredClone', simulations, (state) => {
    expect(JSON.parse(JSON.stringify(state))).toStrictEqual(state);
    expect(structuredClone(state)).toStrictEqual(state);
  });
});

describe('in every log', () => {
  for (const [name, invariant] of Object.entries(logInvariants)) {
    law(name, scenarios, (scenario) => invariant(playScenario(scenario).events));
  }

  law('the metrics equal the fold of the events, after every action', scenarios, (scenario) => {
    const log = [];
    for (const state of playScenario(scenario).states) {
      log.push(...state.events);
      assertStateMatchesLog(state, log);
    }
  });
});

describe('the reducer', () => {
  law('deep-frozen states and actions are never changed', scenarios, (scenario) => {
    const { options, actions } = deepFreeze(structuredClone(scenario));
    const last = actions.reduce(
      (state, action) => Simulation.reduce(deepFreeze(state), action),
      Simulation.create(options),
    );
    expect(last).toEqual(playScenario(scenario).state);
  });

  law('a rejected action changes nothing', scenarios, (scenario) => {
    playScenario(scenario).states.forEach((state, index, states) => {
      if (!state.events.some(({ type }) => type === 'rejected')) return;
      expect(state.events).toHaveLength(1);
      expect(withoutEvents(state)).toEqual(withoutEvents(states[index - 1]));
    });
  });

  law('only a roll of its own dice moves them', simulations, actionArbitrary(), (state, action) => {
    fc.pre(action.type !== 'playGame' && (action.type !== 'roll' || 'roll' in action));
    expect(Simulation.reduce(state, action).dice).toEqual(state.dice);
  });

  law('a restart is a new simulation, with the dice where they are', simulations, (state) => {
    expect(withoutEvents(Simulation.reduce(state, { type: 'restart' }))).toEqual(
      withoutEvents(Simulation.create({ ...state.config, dice: state.dice })),
    );
  });
});

describe('the ways to play', () => {
  law('a seed always gives the same events', scenarios, fc.integer(), (scenario, seed) => {
    const eventsFrom = (dice) =>
      playScenario({ ...scenario, options: { ...scenario.options, dice } }).events;
    expect(eventsFrom(seededDice(String(seed)))).toEqual(eventsFrom(seededDice(seed)));
  });

  law('roll by roll, game by game, run and stream agree', sessions.map(deepFreeze), (start) => {
    const byRoll = repeatToTheEnd(start, { type: 'roll' });
    const byGame = repeatToTheEnd(start, { type: 'playGame' });
    expect(byGame.events).toEqual(byRoll.events);
    expect(withoutEvents(byGame.state)).toEqual(withoutEvents(byRoll.state));
    expect(Simulation.run(start)).toEqual(byRoll.state);

    const stream = Simulation.stream(start);
    expect(byRoll.events.map(() => stream.next().value)).toEqual(byRoll.events);
    expect(stream.next()).toEqual({ done: true, value: byRoll.state });
  });

  law('a run in two parts equals a run in one', sessions, fc.nat(10), (start, games) => {
    expect(Simulation.run(Simulation.run(start, { games }))).toEqual(Simulation.run(start));
  });

  law('rolls passed in play as the dice would', configArbitrary(), fc.nat(), (config, seed) => {
    let own = Simulation.create({ ...config, dice: seededDice(seed) });
    let passed = Simulation.create(config);
    for (let count = 0; count < 30; count++) {
      passed = Simulation.reduce(passed, { type: 'roll', roll: rollDice(own.dice).roll });
      own = Simulation.reduce(own, { type: 'roll' });
    }
    expect(passed).toEqual({ ...own, dice: null });
  });
});

describe('saves', () => {
  law('saving and restoring at any moment changes nothing', scenarios, (scenario) => {
    const reopen = (state) => Simulation.restore(Simulation.save(state));
    const last = scenario.actions.reduce(
      (state, action) => reopen(Simulation.reduce(state, action)),
      reopen(Simulation.create(scenario.options)),
    );
    expect(last).toStrictEqual(playScenario(scenario).state);
  });

  const expectRefused = (save) =>
    expect(() => Simulation.restore(save)).toThrow(crapsError('INVALID_SAVE'));

  law('a save that is cut short is refused', simulations, fc.nat(), (state, cut) => {
    const save = Simulation.save(state);
    expectRefused(save.slice(0, cut % save.length));
  });

  /** Every object or array in a value, with each of its keys. */
  const placesIn = (value) =>
    typeof value === 'object' && value !== null
      ? Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])])
      : [];

  law(
    'a save with junk in any one place is refused',
    simulations,
    fc.noBias(fc.nat()),
    fc.constantFrom(0.5, -(2 ** 40), { junk: 1 }, [[]]),
    (state, place, junk) => {
      const save = JSON.parse(Simulation.save(state));
      const places = placesIn(save);
      const [holder, key] = places[place % places.length];
      holder[key] = junk;
      expectRefused(save);
    },
  );

  law(
    'a save with a changed number is refused, unless it still keeps every invariant',
    simulations,
    fc.constantFrom(-1, 1, 100),
    (state, change) => {
      const save = JSON.parse(Simulation.save(state));
      for (const holder of [save.state, save.state.config, save.state.metrics]) {
        for (const key of Object.keys(holder).filter((key) => typeof holder[key] === 'number')) {
          holder[key] += change;
          try {
            Object.values(stateInvariants).forEach((invariant) => invariant(save.state));
          } catch {
            expectRefused(save);
          }
          holder[key] -= change;
        }
      }
    },
  );
});
