import { playSessions, summarize } from 'simcraps/analysis';
import { compareSpeed } from './measure.js';

const SESSIONS = 20_000;
let firstSession = 0;

function play(balance, bet) {
  firstSession += SESSIONS;
  const batch = { balance, bet, seed: 'bench', sessions: SESSIONS, firstSession };
  return summarize(playSessions(batch)).totalRolls;
}

await compareSpeed({
  name: 'A batch on one thread, with all statistics and the summary',
  target: 3,
  work: () => play(1000, 100),
});

// This comes last, since such amounts make the compiler give up small integers for good.
await compareSpeed({
  name: 'The same with amounts past 2³¹',
  work: () => play(1e11, 1e10),
});
