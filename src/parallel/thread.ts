import { Worker } from 'node:worker_threads';
import { CrapsError, isObject, type CrapsErrorCode } from '../core/errors.js';
import type { JobName } from './jobs.js';

/** Starts a thread for a job. `onFailure` hears if it throws or ends, for whatever reason. */
export function startThread(
  job: JobName,
  input: unknown,
  onFailure: (error: CrapsError) => void,
): Worker {
  const entry = new URL('./worker.js', import.meta.url).href;
  // A thread inherits Node's flags, and under --input-type it may not start from a file.
  const source = `import(${JSON.stringify(entry)})`;
  try {
    return new Worker(source, { eval: true, workerData: { job, input } })
      .on('error', (error) => {
        onFailure(failure(error));
      })
      .on('messageerror', (error) => {
        onFailure(failure(error));
      })
      .on('exit', (status) => {
        onFailure(
          new CrapsError('WORKER_FAILED', `a worker thread ended early, with status ${status}`),
        );
      });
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
