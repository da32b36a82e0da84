import { availableParallelism } from 'node:os';
import type { Chunk } from './job.js';
import type { InputOf, JobName, OutputOf } from './jobs.js';
import { startThread, type Thread } from './thread.js';

export const MAX_THREADS = 256;

/** How many chunks a feeder may be ahead of what has been taken. This bounds the memory. */
const CHUNKS_AHEAD = 3;
/** One cheap chunk is weak evidence, so the next grows by no more than this factor. */
const MAX_GROWTH = 8;

/** The items from `first` on, `count` in all, and how to share them among threads. */
export interface PoolOptions<Name extends JobName> extends Chunk {
  readonly job: Name;
  readonly input: InputOf<Name>;
  /** The most to start. More than one for each core would only be slower, so that is a limit too. */
  readonly threads?: number | undefined;
  readonly signal?: AbortSignal | undefined;
  /** Gets every output, in the order of the items. While its promise is pending, the rest wait. */
  readonly take: (output: OutputOf<Name>) => unknown;
}

/**
 * Runs a job on threads. It rejects with the signal's reason, with what `take` threw, or with a
 * `CrapsError` from a thread. Either way, no thread outlives it, and `take` is not called again.
 */
export async function runOnThreads<Name extends JobName>(
  options: PoolOptions<Name>,
): Promise<void> {
  const { job, input, count, threads: most = MAX_THREADS, signal } = options;
  signal?.throwIfAborted();
  const threads: Thread<Name>[] = [];
  const over = new AbortController();
  try {
    await new Promise((resolve, reject) => {
      const fail = (reason: unknown) => {
        over.abort();
        // eslint-disable-next-line @typescript-eslint/prefer-promise-reject-errors -- the caller's own
        reject(reason);
      };
      const abort = () => {
        fail(signal?.reason);
      };
      signal?.addEventListener('abort', abort, { signal: over.signal });
      const size = Math.min(most, availableParallelism(), count);
      while (threads.length < size) threads.push(startThread(job, input, fail));
      const take = (output: OutputOf<Name>) => over.signal.aborted || options.take(output);
      share(threads, { ...options, take }, fail).then(resolve, fail);
    });
  } finally {
    over.abort();
    await Promise.all(threads.map(({ stop }) => stop()));
  }
}

async function share<Name extends JobName>(
  threads: readonly Thread<Name>[],
  { first, count, take }: PoolOptions<Name>,
  fail: (reason: unknown) => void,
): Promise<void> {
  // With two feeders, a thread has its next chunk at hand, and never waits for this one.
  const feeders = [...threads, ...threads];
  let handedOut = 0;
  let chunkSize = 1;
  let allTaken: Promise<unknown> = Promise.resolve();

  async function feed({ work }: Thread<Name>): Promise<void> {
    const backlog: Promise<unknown>[] = [];
    while (handedOut < count) {
      // Chunks shrink towards the end, so that all threads finish together.
      const fairShare = Math.ceil((count - handedOut) / feeders.length);
      const chunk = { first: first + handedOut, count: Math.min(chunkSize, fairShare) };
      handedOut += chunk.count;
      const output = work(chunk);
      allTaken = allTaken
        .then(() => output)
        .then(take)
        .catch(fail);
      backlog.push(allTaken);
      chunkSize = Math.ceil(chunk.count * Math.min(1 / (await output).weight, MAX_GROWTH));
      if (backlog.length === CHUNKS_AHEAD) await backlog.shift();
    }
  }

  await Promise.all(feeders.map(feed));
  await allTaken;
}
