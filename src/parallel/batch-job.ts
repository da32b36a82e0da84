import { sessionPlayer, type SessionResult, type Setup } from '../analysis/kernel/play.js';
import type { Summary } from '../analysis/summary.js';
import { Tally } from '../analysis/tally.js';
import type { Job } from './job.js';
import { packResults, type PackedResults } from './packed-results.js';

const ROLLS_PER_CHUNK = 20_000_000;
/** Starting and counting a session takes about as long as this many rolls. */
const ROLLS_PER_SESSION = 200;
const RESULTS_PER_CHUNK = 4096;

/** Plays sessions of a batch. `results` is empty unless they are to be kept. */
export const batchJob: Job<
  { readonly setup: Setup; readonly keepsResults: boolean },
  { readonly summary: Summary; readonly results: PackedResults; readonly weight: number }
> = ({ setup, keepsResults }) => {
  const play = sessionPlayer(setup);
  return ({ first, count }) => {
    const tally = new Tally();
    const results: SessionResult[] = [];
    for (let index = 0; index < count; index++) {
      const result = play(first + index);
      tally.add(result);
      if (keepsResults) results.push(result);
    }
    const summary = tally.toSummary();
    const rolls = summary.totalRolls + count * ROLLS_PER_SESSION;
    const weight = Math.max(rolls / ROLLS_PER_CHUNK, results.length / RESULTS_PER_CHUNK);
    return { summary, results: packResults(results), weight };
  };
};
