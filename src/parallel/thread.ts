import { Worker } from 'node:worker_threads';
import { CrapsError, isObject, type CrapsErrorCode } from '../core/errors.js';
import type { Chunk } from './job.js';
import type { InputOf, JobName, OutputOf } from './jobs.js';

export interface Thread<Name extends JobName> {
  /** It never settles if the thread fails or is stopped first. */
  readonly work: (chunk: Chunk) => Promise<OutputOf<Name>>;
  /** Stops it even in the middle of an item. */
  readonly stop: () => Promise<unknown>;
}

/** Starts a thread for a job. `onFailure` hears if it throws or ends, for whatever reason. */
export function startThread<Name extends JobName>(
  job: Name,
  input: InputOf<Name>,
  onFailure: (error: CrapsError) => void,
): Thread<Name> {
  const entry = new URL('./worker.js', import.meta.url).href;
  // A thread inherits Node's flags, and under --input-type it may not start from a file.
  const source = `import(${JSON.stringify(entry)})`;
  const waiting: ((output: OutputOf<Name>) => void)[] = [];
  const fail = (cause: unknown) => {
    onFailure(failure(cause));
  };
  try {
    const worker = new Worker(source, { eval: true, workerData: { job, input } })
      .on('message', (output: OutputOf<Name>) => waiting.shift()?.(output))
      .on('error', fail)
      .on('messageerror', fail)
      .on('exit', (status) => {
        fail(new CrapsError('WORKER_FAILED', `a worker thread ended early, with status ${status}`));
      });
    return {
      work(chunk) {
        worker.postMessage(chunk);
        return new Promise((resolve) => waiting.push(resolve));
      },
      stop: () => worker.terminate(),
    };
  } catch (error) {
    throw failure(error);
  }
}

function failure(cause: unknown): CrapsError {
  const { name, code, message = cause } = isObject(cause) ? cause : {};
  // An error loses its class on the way from a thread, but keeps its fields.
  if (name === 'CrapsError')
    return new CrapsError(code as CrapsErrorCode, String(message), { cause });
  return new CrapsError('WORKER_FAILED', `a worker thread failed: ${String(message)}`, { cause });
}
