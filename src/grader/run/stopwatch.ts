import { availableParallelism, loadavg } from 'node:os';
import type { Usage } from './processes.js';

/** After a longer gap the grader itself was held up, and the program may have been waiting for it. */
const LONGEST_STEP_MS = 150;

/** Counts the time that is a program's own: what it computes or idles, not what it queues for a core. */
export class Stopwatch {
  totalMs = 0;
  sinceLapMs = 0;
  #clockMs = performance.now();
  #cpuMs = 0;
  #hasLapped = false;

  lap(): void {
    this.#hasLapped = true;
  }

  advance({ cpuMs, isBusy }: Usage): void {
    const clockMs = performance.now();
    // A program in a container cannot be seen, so one that seems idle may yet be in the queue.
    const crowding = Math.max(1, (loadavg()[0] ?? 0) / availableParallelism());
    const passedMs = Math.min(clockMs - this.#clockMs, LONGEST_STEP_MS);
    const idleMs = isBusy || this.#hasLapped ? 0 : passedMs / crowding;
    const spentMs = Math.max(cpuMs - this.#cpuMs, idleMs);
    this.totalMs += spentMs;
    this.sinceLapMs = this.#hasLapped ? 0 : this.sinceLapMs + spentMs;
    this.#clockMs = clockMs;
    this.#cpuMs = cpuMs;
    this.#hasLapped = false;
  }
}
