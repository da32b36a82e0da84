import { setImmediate as letSignalsIn } from 'node:timers/promises';
import { createContext, runInContext } from 'node:vm';
import { raiseStatus, STATUS } from './status.js';

let running: AbortController | null = null;

/** Ctrl-C ends the command at once, unless it is the first one during `interruptible` work. */
export function onInterrupt(): void {
  raiseStatus(STATUS.interrupted);
  if (process.stderr.isTTY) process.stderr.write('\n');
  if (running?.signal.aborted === false) running.abort();
  else process.exit();
}

/** Runs work that never pauses, and so would keep `onInterrupt` waiting, until Ctrl-C at most. */
export async function unlessInterrupted<Result>(work: () => Result): Promise<Result> {
  const context = createContext({ work });
  // Node drops a signal that is still unread when it takes over Ctrl-C. One turn may not read it.
  await letSignalsIn();
  await letSignalsIn();
  try {
    return runInContext('work()', context, { breakOnSigint: true }) as Result;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_INTERRUPTED') onInterrupt();
    throw error;
  }
}

/** Runs work that can wind up and report what it has done. The status is then 130. */
export async function interruptible<Result>(
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  running = new AbortController();
  try {
    return await work(running.signal);
  } finally {
    running = null;
  }
}
