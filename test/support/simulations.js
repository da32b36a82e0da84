import { rollDice, scriptedDice, Simulation } from '../../src/entries/index.js';

/** $1,000 at $100 on these rolls, unless `config` says otherwise. */
export function scripted(rolls, config) {
  return Simulation.create({ balance: 1000, bet: 100, dice: scriptedDice(rolls), ...config });
}

/** The state after some actions. A string stands for an action that has only a type. */
export function after(simulation, ...actions) {
  return actions
    .map((action) => (typeof action === 'string' ? { type: action } : action))
    .reduce(Simulation.reduce, simulation);
}

export function firstRolls(dice, count) {
  return Array.from({ length: count }, () => {
    const thrown = rollDice(dice);
    dice = thrown.dice;
    return thrown.roll;
  });
}
