import * as z from 'zod/mini';
import type { SessionResult } from '../analysis/kernel/play.js';
import { readBatch, type BatchOptions } from '../analysis/play-sessions.js';
import type { Summary } from '../analysis/summary.js';
import { Tally } from '../analysis/tally.js';
import { invalid, isObject } from '../core/errors.js';
import { fields, functionSchema, parse, wholeNumber } from '../core/schema.js';
import { unpackResults } from './batch-job.js';
import { MAX_THREADS, runOnThreads } from './pool.js';

/** A batch, and how to run it. A callback may be async: the batch waits for it. */
export interface ParallelOptions extends BatchOptions {
  /** The most to use, from 1 to 256. One for each core is the default and the limit. It has no effect on the summary. */
  readonly threads?: number | undefined;
  /** Stops the batch, even in the middle of a session. */
  readonly signal?: AbortSignal | undefined;
  /** Gets the summary so far, which is always that of the batch's first sessions, with no gap. */
  readonly onProgress?: ((summary: Summary) => unknown) | undefined;
  /** Gets all results in order, some thousands at a time, before `onProgress` counts them. */
  readonly onSessions?: ((results: readonly SessionResult[]) => unknown) | undefined;
}

const isSignal = (value: unknown) => isObject(value) && typeof value.throwIfAborted === 'function';
const runSchema = fields({
  threads: z.optional(wholeNumber(1, MAX_THREADS)),
  signal: z.optional(z.custom(isSignal, 'must be an AbortSignal')),
  onProgress: z.optional(functionSchema),
  onSessions: z.optional(functionSchema),
});

/**
 * `summarize(playSessions(options))` on worker threads, with the very same summary. It rejects
 * with the signal's reason once that is aborted, and with whatever a callback throws.
 * @throws `CrapsError` `WORKER_FAILED` if a thread dies, and as `playSessions` does.
 */
export async function summarizeInParallel(options: ParallelOptions): Promise<Summary> {
  if (!isObject(options)) throw invalid('INVALID_ARGUMENT', 'options', 'an object', options);
  const { threads, signal, onProgress, onSessions, ...batch } = options;
  const { firstSession, sessions, ...setup } = readBatch(batch);
  parse(runSchema, { threads, signal, onProgress, onSessions }, 'INVALID_ARGUMENT', 'options');
  const tally = new Tally();
  await runOnThreads({
    job: 'batch',
    input: { setup, keepsResults: onSessions !== undefined },
    first: firstSession,
    count: sessions,
    threads,
    signal,
    async take({ summary, results }) {
      await onSessions?.(unpackResults(results));
      signal?.throwIfAborted();
      tally.merge(summary);
      await onProgress?.(tally.toSummary());
    },
  });
  return tally.toSummary();
}
