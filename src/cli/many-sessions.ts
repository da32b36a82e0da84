// What `batch` and `compare` share: their flags, the progress bar, and Ctrl-C.
import { MAX_THREADS } from '../parallel/pool.js';
import { formatCount, formatNumber } from '../text/numbers.js';
import { seedOption, wholeOption, type FlagsOf } from './flags.js';
import { interruptible } from './interrupt.js';
import { startProgress } from './progress.js';
import { UsageError } from './status.js';
import { note } from './terminal.js';

const DEFAULT_SESSIONS = 10_000;

export const MANY_SESSIONS_OPTIONS = [
  wholeOption('--sessions <count>', `how many sessions to play (default: ${DEFAULT_SESSIONS})`, 1),
  seedOption(),
  wholeOption('--first-session <number>', 'the number of the first (default: 0)', 0),
  wholeOption(
    '--threads <count>',
    'the most threads to use (default and limit: one a core)',
    1,
    MAX_THREADS,
  ),
];

export function rangeFromFlags(flags: FlagsOf<typeof MANY_SESSIONS_OPTIONS>) {
  const { sessions = DEFAULT_SESSIONS, firstSession = 0 } = flags;
  if (sessions - 1 > Number.MAX_SAFE_INTEGER - firstSession) {
    throw new UsageError(
      `--first-session and --sessions go past the last session, ${Number.MAX_SAFE_INTEGER}`,
    );
  }
  return { sessions, firstSession };
}

/** Plays, with a progress bar, to the end or to Ctrl-C. `played` says how far it has come. */
export async function playUntilInterrupted(
  sessions: number,
  played: () => number,
  play: (signal: AbortSignal) => Promise<unknown>,
): Promise<void> {
  const progress = startProgress();
  // A timer shows the bar even while the first session is still going.
  const timer = setInterval(() => {
    const text = `${formatNumber(played())} of ${formatCount(sessions, 'session')}`;
    progress.show(text, played() / sessions);
  }, 100);
  await interruptible(async (signal) => {
    try {
      await play(signal);
    } catch (error) {
      if (!signal.aborted || error !== signal.reason) throw error;
    } finally {
      clearInterval(timer);
      progress.clear();
    }
  });
  if (played() < sessions) note(`Interrupted after ${formatCount(played(), 'session')}.`);
}

/** "1,000 sessions", or "Partial: 12 of 1,000 sessions" */
export function describePlayed(played: number, sessions: number): string {
  const part = played < sessions ? `Partial: ${formatNumber(played)} of ` : '';
  return part + formatCount(sessions, 'session');
}
