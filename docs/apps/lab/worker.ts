import { JOBS, type JobName, type Questions } from './model/jobs.ts';

function answer<Name extends JobName>(job: Name, question: Questions[Name]): void {
  try {
    JOBS[job](question, (answer) => {
      postMessage({ answer });
    });
    postMessage({});
  } catch (error) {
    postMessage({ failure: (error as Error).message });
  }
}

addEventListener('message', ({ data }: MessageEvent<Parameters<typeof answer>>) => {
  answer(...data);
});
