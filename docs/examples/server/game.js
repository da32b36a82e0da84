import { rollDice, Simulation } from 'simcraps';

/**
 * One player's game. Seeded dice foretell every roll, so they are kept out of the simulation,
 * which can then be shown to anybody.
 */
export function createGame(dice) {
  let simulation = Simulation.create({ balance: 1000, bet: 100 });

  function apply(action) {
    simulation = Simulation.reduce(simulation, action);
    return simulation.events;
  }

  function roll() {
    const thrown = rollDice(dice);
    dice = thrown.dice;
    return apply({ type: 'roll', roll: thrown.roll });
  }

  function playGame() {
    const events = [...roll()];
    while (simulation.point !== null) events.push(...roll());
    return events;
  }

  return {
    view: () => simulation,
    /** Applies an action that `playerActionSchema` has admitted, and gives its events. */
    act(action) {
      if (action.type === 'roll') return roll();
      return action.type === 'playGame' ? playGame() : apply(action);
    },
  };
}
