import type { CompareInput, Outcome } from '../../parallel/compare-job.js';
import { runOnThreads } from '../../parallel/pool.js';
import { playUntilInterrupted } from '../many-sessions.js';
import { UsageError } from '../status.js';
import { Scorecard, type Score } from './scorecard.js';

/** Chunks are sized by their time, since a user's strategy may take any time over a roll. */
const CHUNK_MILLISECONDS = 50;
const OUTCOMES_PER_CHUNK = 4096;

interface Run {
  readonly firstSession: number;
  readonly sessions: number;
  readonly threads: number | undefined;
}

/** The scores over all sessions or, after Ctrl-C, over the first `played` of them. */
export async function playAll(
  input: CompareInput,
  { firstSession, sessions, threads }: Run,
): Promise<{ played: number; strategies: Score[] }> {
  const cards = input.sources.map(({ name }) => new Scorecard(name, input.terms));
  let played = 0;
  const count = (outcomes: readonly Outcome[]) => {
    cards.forEach((card, index) => {
      card.add(firstSession + played, outcomes[index] as Outcome, outcomes[0] as Outcome);
    });
    played++;
  };
  await playUntilInterrupted(
    sessions,
    () => played,
    (signal) =>
      runOnThreads({
        job: 'compare',
        input,
        first: firstSession,
        count: sessions,
        threads,
        signal,
        weigh: ({ milliseconds }, chunk) =>
          Math.max(
            milliseconds / CHUNK_MILLISECONDS,
            (chunk.count * cards.length) / OUTCOMES_PER_CHUNK,
          ),
        take(output) {
          if (output.fault !== undefined) throw new UsageError(output.fault);
          output.sessions.forEach(count);
        },
      }),
  );
  return { played, strategies: played === 0 ? [] : cards.map((card) => card.toScore()) };
}
