// What `compare` and `chances` share: their flags, and the play of the sessions that those spell.
import { setImmediate } from 'node:timers/promises';
import { compareJob } from '../../parallel/compare-job.js';
import type { OutputOf } from '../../parallel/jobs.js';
import { loadStrategy, type StrategySource } from '../../parallel/load-strategy.js';
import { runOnThreads, type PoolOptions } from '../../parallel/pool.js';
import type { Board } from '../../strategy/compare/many-sessions.js';
import type { Terms } from '../../strategy/compare/terms.js';
import { partsOf } from '../../strategy/parts.js';
import { option, seedOrFresh, type FlagsOf } from '../flags.js';
import { MANY_SESSIONS_OPTIONS, playUntilInterrupted, rangeFromFlags } from '../many-sessions.js';
import { UsageError } from '../status.js';
import { readScript, TERM_OPTIONS, termsFromFlags, type Setting } from './terms.js';

export const RUN_OPTIONS = [
  ...MANY_SESSIONS_OPTIONS,
  option(
    '--rolls <file>',
    'take the rolls from a file, as one session or in --sessions equal parts',
  ).conflicts(['seed', 'firstSession']),
  option('--json', 'print the figures as JSON'),
  ...TERM_OPTIONS,
];

/** The sessions that were played. */
export interface Run extends Setting {
  readonly firstSession: number;
  /** How many were asked for. */
  readonly sessions: number;
  readonly played: number;
  /** Whether Ctrl-C cut them short. */
  readonly partial: boolean;
}

/** A thread loads the code and works out the positions anew, which takes longer than these rolls. */
const BRIEF_ROLLS = 5_000_000;
/** Without threads, Ctrl-C is heard between chunks of about this many rolls. */
const CHUNK_ROLLS = 20_000;

async function isBrief(sources: readonly StrategySource[], terms: Terms, sessions: number) {
  for (const source of sources) {
    if (source.url || !partsOf(await loadStrategy(source, terms))) return false;
  }
  const rolls = sources.length * (terms.stop.maxRolls ?? Infinity);
  return rolls <= CHUNK_ROLLS && sessions * rolls <= BRIEF_ROLLS;
}

async function runHere({ input, first, count, signal, take }: PoolOptions<'compare'>) {
  const work = await compareJob(input);
  const size = Math.ceil(CHUNK_ROLLS / input.sources.length / (input.terms.stop.maxRolls ?? 1));
  for (let done = 0; done < count && !signal?.aborted; done += size) {
    take(work({ first: first + done, count: Math.min(size, count - done) }));
    await setImmediate();
  }
}

/** Checks the flags. Its `play` then fills a board, to the end or to Ctrl-C. */
export async function planRun(
  sources: readonly StrategySource[],
  flags: FlagsOf<typeof RUN_OPTIONS>,
) {
  const script = await readScript(flags);
  const { sessions, firstSession } = rangeFromFlags(script ? { sessions: script.parts } : flags);
  const terms = await termsFromFlags(flags);
  const { threads } = flags;
  const run = !threads && (await isBrief(sources, terms, sessions)) ? runHere : runOnThreads;

  async function play(board: Board<unknown>): Promise<Run> {
    const dice = script ?? { seed: seedOrFresh(flags.seed) };
    const input = { sources, terms, dice, findsBankroll: board.findsBankroll ?? false };
    const work = { input, first: firstSession, count: sessions, threads };
    const take = ({ sessions, fault }: OutputOf<'compare'>) => {
      if (fault !== null) throw new UsageError(fault);
      for (const outcomes of sessions) board.add(outcomes);
    };
    const playAll = (signal: AbortSignal) => run({ job: 'compare', ...work, signal, take });
    await playUntilInterrupted(sessions, () => board.played, playAll);
    return {
      ...terms,
      seed: 'seed' in dice ? dice.seed : null,
      rollFile: flags.rolls ?? null,
      sessions,
      firstSession,
      partial: board.played < sessions,
      played: board.played,
    };
  }

  return { terms, firstSession, play };
}
