import { setMaxListeners } from 'node:events';
import pMap from 'p-map';
import { CrapsError } from '../../core/errors.js';
import { gradeProgram } from '../../grader/grade-program.js';
import type { Grade } from '../../grader/grade.js';
import type { GradeOptions } from '../../grader/options.js';
import { formatCount } from '../../text/numbers.js';
import { interruptible } from '../interrupt.js';
import { startProgress } from '../progress.js';
import type { Ungraded } from './report.js';

/** Grades `jobs` at a time, with a progress bar. After Ctrl-C, it gives those that were done. */
export async function gradeAll(
  paths: readonly string[],
  options: GradeOptions,
  jobs: number,
): Promise<(Grade | Ungraded)[]> {
  let done = 0;
  const progress = startProgress();
  const timer = setInterval(() => {
    if (paths.length === 1) progress.show('Grading…');
    else
      progress.show(`${done} of ${formatCount(paths.length, 'submission')}`, done / paths.length);
  }, 100);
  const results = await interruptible((signal) => {
    setMaxListeners(jobs, signal);
    // It never rejects, so each program has been stopped and removed by the time all are back.
    const gradeOne = async (path: string) => {
      const result = await gradeProgram(path, { ...options, signal }).catch((error: unknown) =>
        signal.aborted ? null : { path, error: causeOf(error, path) },
      );
      done++;
      return result;
    };
    return pMap(paths, gradeOne, { concurrency: jobs });
  });
  clearInterval(timer);
  progress.clear();
  return results.filter((result) => result !== null);
}

/** Even a bug of ours with one submission must not cost the others their marks. */
function causeOf(error: unknown, path: string): string {
  return error instanceof CrapsError ? error.message : `Cannot grade ${path}: ${String(error)}`;
}
