import { seededDice, Simulation } from 'simcraps';
import { compareSpeed } from './measure.js';

let session = 0;

await compareSpeed({
  name: 'Simulation.reduce, one roll an action',
  target: 0.15,
  work() {
    let rolls = 0;
    for (let count = 0; count < 20; count++) {
      let state = Simulation.create({
        balance: 1000,
        bet: 100,
        dice: seededDice('bench', session++),
      });
      while (state.finishReason === null) state = Simulation.reduce(state, { type: 'roll' });
      rolls += state.metrics.totalRolls;
    }
    return rolls;
  },
});
