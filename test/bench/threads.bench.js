import { summarizeInParallel } from 'simcraps/parallel';
import { compareSpeed } from './measure.js';

const batch = { balance: 1000, bet: 100, seed: 'bench', sessions: 300_000 };
const on = (threads) => async () => (await summarizeInParallel({ ...batch, threads })).totalRolls;

await compareSpeed({
  name: 'A batch on two threads, with the time to start them',
  target: 1.5,
  work: on(2),
  baseline: on(1),
  of: 'one thread',
});
