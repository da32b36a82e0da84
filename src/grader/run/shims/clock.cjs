// Timers that fire in their order, and take no time.
const timers = require('node:timers');
const timerPromises = require('node:timers/promises');
const { promisify } = require('node:util');

const pending = new Set();
let now = 0;

const starter =
  (repeats) =>
  (callback, ms, ...args) => {
    const delay = Math.max(1, Number(ms) || 1);
    const timer = {
      due: now + delay,
      fire() {
        if (repeats) timer.due = now + delay;
        else pending.delete(timer);
        callback(...args);
      },
      ref: () => (pending.add(timer), timer),
      unref: () => (pending.delete(timer), timer),
    };
    return timer.ref();
  };

function install() {
  const clear = (timer) => void pending.delete(timer);
  const instant = {
    setTimeout: starter(false),
    setInterval: starter(true),
    clearTimeout: clear,
    clearInterval: clear,
  };
  const sleep = (ms, value) => new Promise((resolve) => instant.setTimeout(resolve, ms, value));
  instant.setTimeout[promisify.custom] = timerPromises.setTimeout = sleep;
  Object.assign(globalThis, instant);
  Object.assign(timers, instant);

  // The two ways to sleep without a timer: blocking, and watching the clock.
  Atomics.wait = () => 'timed-out';
  const { now: realNow } = Date;
  Date.now = () => realNow() + (now += 10);
}

/** The next timer to fire, as a function, if there is one. */
function nextTimer() {
  const [next] = [...pending].sort((a, b) => a.due - b.due);
  if (!next) return undefined;
  now = Math.max(now, next.due);
  return next.fire;
}

module.exports = { install, nextTimer };
