// Everything that runs the reader's code, or takes long, runs here, where the page can end it.
import { playBatch, type Totals } from '../batch.ts';
import type { Outcome } from '../outcome.ts';
import { drawActor, startActor } from './actor.ts';
import { check } from './checks.ts';
import { problemOf } from './reader-code.ts';

const JOBS = { check, startActor, drawActor, playBatch };
const PULSE_MS = 100;

export type Jobs = typeof JOBS;

/** One with no field says only that the job is getting on. */
export interface Reply {
  readonly progress?: Totals;
  readonly result?: unknown;
  readonly problem?: Outcome;
}

// The reader's code shares this scope. It must not flood the page, nor end the worker by a timer.
const post: (reply: Reply) => void = postMessage.bind(self);
Object.assign(self, { postMessage: undefined, onerror: () => true });

let lastPulse = -Infinity;

/** Tells the page that no loop has caught the job. */
function pulse(progress?: Totals): void {
  if (!progress && performance.now() - lastPulse < PULSE_MS) return;
  lastPulse = performance.now();
  post({ progress });
}

async function work({ job, input }: { job: keyof Jobs; input: never }): Promise<void> {
  pulse();
  try {
    post({ result: await JOBS[job](input, pulse) });
  } catch (error) {
    post({ problem: problemOf(error) });
  }
}

addEventListener('message', ({ data }) => void work(data as never));
