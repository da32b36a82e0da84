import { raiseStatus, STATUS } from './status.js';

let running: AbortController | null = null;

/** Ctrl-C ends the command at once, unless it is the first one during `interruptible` work. */
export function listenForInterrupt(): void {
  process.on('SIGINT', () => {
    raiseStatus(STATUS.interrupted);
    if (process.stderr.isTTY) process.stderr.write('\n');
    if (running?.signal.aborted === false) running.abort();
    else process.exit();
  });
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
