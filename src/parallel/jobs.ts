/** A run of consecutive items, which one thread works through at a time. */
export interface Chunk {
  readonly first: number;
  readonly count: number;
}

/**
 * Work for threads. Each calls it once, with the same input, and then calls the function that it
 * returns for chunk after chunk. The input and the outputs must survive `structuredClone`.
 */
export type Job<Input, Output> = (
  input: Input,
) => ((chunk: Chunk) => Output) | Promise<(chunk: Chunk) => Output>;

/** Every job, by name. A thread loads only the one that it is asked for. */
export const JOBS = {
  batch: async () => (await import('./batch-job.js')).batchJob,
  compare: async () => (await import('./compare-job.js')).compareJob,
} satisfies Record<string, () => Promise<Job<never, unknown>>>;

export type JobName = keyof typeof JOBS;

type JobOf<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;
export type InputOf<Name extends JobName> = Parameters<JobOf<Name>>[0];
export type OutputOf<Name extends JobName> = ReturnType<Awaited<ReturnType<JobOf<Name>>>>;
