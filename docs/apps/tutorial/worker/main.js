// Everything that runs the reader's code or the library runs here, where the page can end it.
// docs/site.js bundles this file as worker.bundle.js.
import { drawActor, startActor } from './actor.js';
import { exactChances, playBatch } from './chances.js';
import { check } from './checks.js';
import { findSlips } from './slips.js';

/** Code that works is left in peace, however it is written. */
const withSlips = (judge) => async (input, pulse) => {
  const outcome = await judge(input, pulse);
  return outcome.ok ? outcome : { ...outcome, slips: findSlips(input.code, outcome.message) };
};

const JOBS = {
  check: withSlips(check),
  startActor: withSlips(startActor),
  drawActor,
  exactChances,
  playBatch,
};
const PULSE_MS = 100;

// The reader's code shares this scope, and must not be able to flood the page.
const post = self.postMessage.bind(self);
self.postMessage = undefined;

let lastPulse = -Infinity;

/** Tells the page that the job is getting on, and that no loop has caught it. */
function pulse(progress) {
  if (!progress && performance.now() - lastPulse < PULSE_MS) return;
  lastPulse = performance.now();
  post({ progress });
}

self.addEventListener('message', async ({ data: { job, input } }) => {
  pulse();
  try {
    post({ result: await JOBS[job](input, pulse) });
  } catch (error) {
    post({ failure: String(error) });
  }
});
