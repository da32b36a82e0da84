const TICK_MS = 250;
/** Counted in ticks, so that a tab which was asleep or busy does not blame the reader's code. */
const MOST_SILENT_TICKS = 20;

const HUNG = {
  title: 'Your code did not finish',
  advice: `It was stopped after ${(MOST_SILENT_TICKS * TICK_MS) / 1000} seconds. Look for a loop, or a wait, that never ends.`,
};

/** A worker that does one job at a time, and is ended when it falls silent. */
export class Runner {
  #worker = new Worker(new URL('../worker/main.js', import.meta.url), { type: 'module' });
  #job;
  #silentTicks = 0;
  #watchdog;
  #onStop;
  /** Settles once the worker has been ended, for any reason. */
  stopped = new Promise((resolve) => (this.#onStop = resolve));

  constructor() {
    this.#worker.addEventListener('message', ({ data }) => this.#hear(data));
    this.#worker.addEventListener('error', () => {
      const advice = 'worker.bundle.js did not load. Reload the page: what you typed is kept.';
      this.stop({ title: 'The checker could not start', advice });
    });
  }

  /** Gives the job's result, `{ problem }` if the worker failed, or null if it was stopped. */
  run(job, input, onProgress) {
    if (!this.#worker) return Promise.resolve(null);
    this.#silentTicks = 0;
    this.#worker.postMessage({ job, input });
    return new Promise((resolve) => (this.#job = { resolve, onProgress }));
  }

  stop(problem) {
    clearInterval(this.#watchdog);
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#onStop();
    this.#finish(problem ? { problem } : null);
  }

  #hear({ progress, result, failure }) {
    if (!this.#worker) return;
    this.#silentTicks = 0;
    // It starts with the first word from the worker: a slow download is no endless loop.
    this.#watchdog ??= setInterval(() => {
      if (this.#job && ++this.#silentTicks > MOST_SILENT_TICKS) this.stop(HUNG);
    }, TICK_MS);
    if (progress) this.#job?.onProgress(progress);
    if (result) this.#finish(result);
    if (failure) this.stop({ title: 'The checker could not go on', message: failure });
  }

  #finish(result) {
    this.#job?.resolve(result);
    this.#job = undefined;
  }
}
