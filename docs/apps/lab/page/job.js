const NO_WORKER = 'the part of the page that does the sums did not load. Reload the page';

/** Does a job in a worker of its own. `onEnd` gets the failure, if any. It returns a way to stop. */
export function startJob(job, input, onAnswer, onEnd) {
  const worker = new Worker(new URL('../worker/main.js', import.meta.url), { type: 'module' });
  function stop() {
    worker.onmessage = worker.onerror = null;
    worker.terminate();
  }
  function end(failure) {
    stop();
    onEnd(failure);
  }
  worker.onmessage = ({ data }) => (data.isOver ? end(data.failure) : onAnswer(data.answer));
  worker.onerror = () => end(NO_WORKER);
  worker.postMessage({ job, input });
  return stop;
}
