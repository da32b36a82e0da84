/** Every job, by name. A thread loads only the one that it is asked for. */
export const JOBS = {
  batch: async () => (await import('./batch-job.js')).batchJob,
  compare: async () => (await import('./compare-job.js')).compareJob,
};

export type JobName = keyof typeof JOBS;

type JobOf<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;
export type InputOf<Name extends JobName> = Parameters<JobOf<Name>>[0];
export type OutputOf<Name extends JobName> = ReturnType<Awaited<ReturnType<JobOf<Name>>>>;
