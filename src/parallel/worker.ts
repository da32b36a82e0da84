// The entry of a worker thread, built as dist/worker.js.
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import type { Chunk, Job } from './job.js';
import { JOBS, type JobName } from './jobs.js';

const port = parentPort as MessagePort;
const { job, input } = workerData as { job: JobName; input: unknown };
const prepare = (await JOBS[job]()) as Job<unknown, { weight: number }>;
const work = await prepare(input);

// What a job throws is left uncaught: that ends the thread, and hands the error to its parent.
port.on('message', (chunk: Chunk) => {
  port.postMessage(work(chunk));
});
