import type { Answers, JobName, Questions } from '../model/jobs.ts';

const NO_WORKER = 'the part of the page that does the sums did not load. Reload the page';

/** Does a job in a worker of its own, until it ends or is aborted. It gives the failure, if any. */
export function runJob<Name extends JobName>(
  job: Name,
  question: Questions[Name],
  signal: AbortSignal,
  hear: (answer: Answers[Name]) => void,
): Promise<string | undefined> {
  const worker = new Worker(new URL('../worker.ts', import.meta.url), { type: 'module' });
  worker.postMessage([job, question]);
  return new Promise((resolve) => {
    function end(failure?: string) {
      worker.onmessage = null;
      worker.terminate();
      resolve(failure);
    }
    worker.onmessage = ({ data }: MessageEvent<{ answer?: Answers[Name]; failure?: string }>) => {
      if (data.answer) hear(data.answer);
      else end(data.failure);
    };
    worker.onerror = end.bind(null, NO_WORKER);
    signal.addEventListener('abort', end.bind(null, undefined));
  });
}
