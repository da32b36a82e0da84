import type { Totals } from '../batch.ts';
import type { Outcome } from '../outcome.ts';
import type { Jobs, Reply } from '../worker/main.ts';

const TICK_MS = 250;
/** Counted in ticks, so that a tab which was asleep or busy does not blame the reader's code. */
const MOST_SILENT_TICKS = 20;

const HUNG = {
  title: 'Your code did not finish',
  advice: `It was stopped after ${(MOST_SILENT_TICKS * TICK_MS) / 1000} seconds. Look for a loop, or a wait, that never ends.`,
};
const NOT_LOADED = {
  title: 'The checker could not start',
  advice: 'Its script did not load. Reload the page: what you typed is kept.',
};

type Result<Job extends keyof Jobs> = Awaited<ReturnType<Jobs[Job]>> | undefined;

/** A worker that does one job at a time, and is ended when it falls silent. */
export class Runner {
  readonly #worker = new Worker(new URL('../worker/main.ts', import.meta.url), { type: 'module' });
  readonly #ending = new AbortController();
  /** Aborted once the worker has been ended, for any reason. */
  readonly stopped = this.#ending.signal;
  #job?: { resolve: (result: unknown) => void; onProgress?: (totals: Totals) => void };
  #silentTicks = 0;
  #watchdog?: number;

  /** `onProblem` hears why the worker had to be ended. */
  constructor(private readonly onProblem: (problem: Outcome) => void) {
    const options = { signal: this.stopped };
    this.#worker.addEventListener('message', this.#hear.bind(this), options);
    this.#worker.addEventListener('error', this.#fail.bind(this, NOT_LOADED), options);
  }

  /** Gives the job's result, or undefined if the worker was ended first. */
  async run<Job extends keyof Jobs>(
    job: Job,
    input: Parameters<Jobs[Job]>[0],
    onProgress?: (totals: Totals) => void,
  ): Promise<Result<Job>> {
    if (this.stopped.aborted) return undefined;
    this.#silentTicks = 0;
    this.#worker.postMessage({ job, input });
    const result = await new Promise((resolve) => (this.#job = { resolve, onProgress }));
    this.#job = undefined;
    return result as Result<Job>;
  }

  stop(): void {
    clearInterval(this.#watchdog);
    this.#worker.terminate();
    this.#ending.abort();
    this.#job?.resolve(undefined);
  }

  #fail(problem: Outcome): void {
    this.stop();
    this.onProblem(problem);
  }

  #hear({ data: { progress, result, problem } }: MessageEvent<Reply>): void {
    this.#silentTicks = 0;
    // It starts with the first word from the worker: a slow download is no endless loop.
    this.#watchdog ??= window.setInterval(() => {
      if (this.#job && ++this.#silentTicks > MOST_SILENT_TICKS) this.#fail(HUNG);
    }, TICK_MS);
    if (progress) this.#job?.onProgress?.(progress);
    if (result) this.#job?.resolve(result);
    if (problem) this.#fail(problem);
  }
}
