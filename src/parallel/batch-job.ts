import { sessionPlayer, type SessionResult, type Setup } from '../analysis/kernel/play.js';
import type { Summary } from '../analysis/summary.js';
import { Tally } from '../analysis/tally.js';
import type { Job } from './job.js';
import { packResults, type PackedResults } from './packed-results.js';

/** Plays sessions of a batch. `results` is empty unless they are to be kept. */
export const batchJob: Job<
  { readonly setup: Setup; readonly keepsResults: boolean },
  { readonly summary: Summary; readonly results: PackedResults }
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
    return { summary: tally.toSummary(), results: packResults(results) };
  };
};
