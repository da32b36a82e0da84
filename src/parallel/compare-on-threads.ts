import { CrapsError } from '../core/errors.js';
import type { Scoreboard } from '../strategy/compare/scoreboard.js';
import { runOnThreads, type PoolOptions } from './pool.js';

/** Chunks are sized by their time, since a user's strategy may take any time over a roll. */
const CHUNK_MILLISECONDS = 50;
const OUTCOMES_PER_CHUNK = 4096;

/** Plays a comparison, and adds its sessions to the board in order. */
export function compareOnThreads(
  board: Scoreboard,
  run: Omit<PoolOptions<'compare'>, 'job' | 'weigh' | 'take'>,
): Promise<void> {
  const { length } = run.input.sources;
  return runOnThreads({
    ...run,
    job: 'compare',
    weigh: ({ milliseconds }, { count }) =>
      Math.max(milliseconds / CHUNK_MILLISECONDS, (count * length) / OUTCOMES_PER_CHUNK),
    take({ sessions, fault }) {
      if (fault !== null) throw new CrapsError('INVALID_STRATEGY', fault);
      for (const outcomes of sessions) board.add(outcomes);
    },
  });
}
