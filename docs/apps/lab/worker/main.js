import { JOBS } from './jobs.js';

addEventListener('message', ({ data: { job, input } }) => {
  try {
    JOBS[job](input, (answer) => postMessage({ answer }));
    postMessage({ isOver: true });
  } catch (error) {
    postMessage({ isOver: true, failure: error.message });
  }
});
