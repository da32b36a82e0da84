/**
 * Batches of sessions on worker threads, for Node.
 * @module simcraps/parallel
 */
export { summarizeInParallel, type ParallelOptions } from '../parallel/summarize-in-parallel.js';
