import { seededDice } from 'simcraps';
import { playStrategy, strategies } from 'simcraps/table';
import { compareSpeed } from './measure.js';

const molly = strategies['three-point-molly'].create(10);
let session = 0;

const sessionsOf = (strategy, rail) => () => {
  const dice = seededDice('bench', session++);
  const result = playStrategy(strategy, { rail, dice, stop: { maxRolls: 1000 } });
  return result.rolls + result.extraRolls;
};

await compareSpeed({
  name: 'Three Point Molly at 10 from 1,000, to ruin or 1,000 rolls',
  target: 0.03,
  work: sessionsOf(molly, 1000),
});

// A wrapper hides a built-in strategy from its position cache, so every action goes through the table.
await compareSpeed({
  name: "The same, as a strategy of one's own",
  work: sessionsOf((table, player) => molly(table, player), 1000),
});
