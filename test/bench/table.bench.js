import { seededDice } from 'simcraps';
import { playStrategy, strategies } from 'simcraps/table';
import { compareSpeed } from './measure.js';

const molly = strategies['three-point-molly'].create(10);
let session = 0;

await compareSpeed({
  name: 'Three Point Molly, in sessions of 1,000 rolls',
  target: 0.03,
  work() {
    const dice = seededDice('bench', session++);
    // A rail this deep keeps every bet at its full size.
    const result = playStrategy(molly, { rail: 1_000_000, dice, stop: { maxRolls: 1000 } });
    return result.rolls + result.extraRolls;
  },
});
