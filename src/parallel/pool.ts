import { availableParallelism } from 'node:os';
import type { Worker } from 'node:worker_threads';
import type { Chunk, InputOf, JobName, OutputOf } from './jobs.js';
import { startThread } from './thread.js';

export const MAX_THREADS = 256;

/** A thread has its next chunk at hand, so it never waits for the main thread to answer. */
const CHUNKS_IN_HAND = 2;
/** How many chunks a thread may be ahead of what has been taken. This bounds the memory. */
const CHUNKS_AHEAD = 6;
/** One cheap chunk is weak evidence, so the next grows by no more than this factor. */
const MAX_GROWTH = 8;

/** The items from `first` on, `count` in all, and how to share them among threads. */
export interface PoolOptions<Name extends JobName> extends Chunk {
  readonly job: Name;
  readonly input: InputOf<Name>;
  /** One for each core by default. */
  readonly threads?: number | undefined;
  readonly signal?: AbortSignal | undefined;
  /** How large a chunk was, where 1 is ideal: about a twentieth of a second. It sizes the next. */
  readonly weigh: (output: OutputOf<Name>, chunk: Chunk) => number;
  /** Gets every output, in the order of the items. While its promise is pending, the rest wait. */
  readonly take: (output: OutputOf<Name>, chunk: Chunk) => unknown;
}

/**
 * Runs a job on threads. It rejects with the signal's reason, with what `take` threw, or with a
 * `CrapsError` from a thread. Either way, no thread outlives it, and `take` is not called again.
 */
export async function runOnThreads<Name extends JobName>(
  options: PoolOptions<Name>,
): Promise<void> {
  const { signal } = options;
  signal?.throwIfAborted();
  const pool = new Pool(options);
  const abort = () => {
    pool.fail(signal?.reason);
  };
  signal?.addEventListener('abort', abort);
  try {
    await pool.run();
  } finally {
    signal?.removeEventListener('abort', abort);
    await pool.close();
  }
}

interface Task<Output> {
  readonly chunk: Chunk;
  done: { readonly output: Output } | null;
}

interface Thread<Output> {
  readonly worker: Worker;
  /** In the order that it will answer them. */
  readonly tasks: Task<Output>[];
}

class Pool<Name extends JobName> {
  private readonly threads: Thread<OutputOf<Name>>[] = [];
  /** Handed out and not yet taken, in the order of the items. */
  private readonly tasks: Task<OutputOf<Name>>[] = [];
  private handedOut = 0;
  private chunkSize = 1;
  private failure: { readonly reason: unknown } | null = null;
  /** Ends the wait that `run` is in. */
  private wake: () => void = () => undefined;

  constructor(private readonly options: PoolOptions<Name>) {}

  async run(): Promise<void> {
    const { count, threads = Math.min(availableParallelism(), MAX_THREADS), take } = this.options;
    while (this.threads.length < Math.min(threads, count)) this.addThread();
    this.handOut();
    for (let task; (task = this.tasks[0]);) {
      while (!task.done) await this.wait();
      this.throwIfFailed();
      await this.waitFor(take(task.done.output, task.chunk));
      this.tasks.shift();
      this.handOut();
    }
  }

  fail(reason: unknown): void {
    this.failure ??= { reason };
    this.wake();
  }

  /** Terminating stops a thread even in the middle of an item. */
  async close(): Promise<void> {
    await Promise.all(this.threads.map(({ worker }) => worker.terminate()));
  }

  private addThread(): void {
    const { job, input, weigh } = this.options;
    const worker = startThread(job, input, (error) => {
      this.fail(error);
    });
    const tasks: Task<OutputOf<Name>>[] = [];
    this.threads.push({ worker, tasks });
    worker.on('message', (output: OutputOf<Name>) => {
      const task = tasks.shift() as Task<OutputOf<Name>>;
      task.done = { output };
      const growth = Math.min(1 / weigh(output, task.chunk), MAX_GROWTH);
      this.chunkSize = Math.ceil(task.chunk.count * growth);
      this.handOut();
      this.wake();
    });
  }

  private handOut(): void {
    const { first, count } = this.options;
    for (let inHand = 0; inHand < CHUNKS_IN_HAND; inHand++) {
      for (const { worker, tasks } of this.threads) {
        const left = count - this.handedOut;
        if (left === 0 || this.tasks.length >= CHUNKS_AHEAD * this.threads.length) return;
        if (tasks.length > inHand) continue;
        // Chunks shrink towards the end, so that all threads finish together.
        const share = Math.ceil(left / (CHUNKS_IN_HAND * this.threads.length));
        const chunk = { first: first + this.handedOut, count: Math.min(this.chunkSize, share) };
        const task = { chunk, done: null };
        this.handedOut += chunk.count;
        this.tasks.push(task);
        tasks.push(task);
        worker.postMessage(chunk);
      }
    }
  }

  /** Waits for a promise of the caller's, but not past a failure. */
  private async waitFor(promise: unknown): Promise<void> {
    const state = { isPending: true };
    Promise.resolve(promise).then(
      () => {
        state.isPending = false;
        this.wake();
      },
      (reason: unknown) => {
        this.fail(reason);
      },
    );
    while (state.isPending) await this.wait();
  }

  private async wait(): Promise<void> {
    this.throwIfFailed();
    await new Promise<void>((resolve) => (this.wake = resolve));
  }

  private throwIfFailed(): void {
    if (this.failure) throw this.failure.reason;
  }
}
