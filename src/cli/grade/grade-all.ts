import { setMaxListeners } from 'node:events';
import pMap from 'p-map';
import { CrapsError } from '../../core/errors.js';
import { ASSIGNMENTS, type Assignment } from '../../grader/assignment.js';
import { gradeProgram } from '../../grader/grade-program.js';
import type { Grade } from '../../grader/grade.js';
import type { GradeOptions } from '../../grader/options.js';
import { formatCount } from '../../text/numbers.js';
import { interruptible } from '../interrupt.js';
import { startProgress } from '../progress.js';
import type { Ungraded } from './report.js';
import type { Submission } from './submissions.js';

type Result = Grade | Ungraded | null;

/** Grades `jobs` at a time, with a progress bar. After Ctrl-C, it gives those that were done. */
export async function gradeAll(
  submissions: readonly Submission[],
  options: GradeOptions,
  jobs: number,
): Promise<(Grade | Ungraded)[]> {
  const { length } = submissions;
  let done = 0;
  const progress = startProgress();
  const timer = setInterval(() => {
    if (length === 1) progress.show('Grading…');
    else progress.show(`${done} of ${formatCount(length, 'submission')}`, done / length);
  }, 100);
  const results = await interruptible(async (signal) => {
    setMaxListeners(jobs, signal);
    // It never rejects, so each program has been stopped and removed by the time all are back.
    const gradeOrExplain = async (submission: Submission, { assignment }: GradeOptions) => {
      const { name } = submission;
      const result = await gradeOne(submission, { ...options, assignment, signal }).catch(
        (error: unknown) => (signal.aborted ? null : { path: name, error: causeOf(error, name) }),
      );
      done++;
      return result;
    };
    const first = await pMap(submissions, (each) => gradeOrExplain(each, options), {
      concurrency: jobs,
    });
    // A class was set one exercise, so those that seemed to solve another are graded again.
    const assignment = options.assignment === 'auto' && length > 1 && commonestExercise(first);
    const isOdd = (result: Result) =>
      assignment && result && 'checks' in result && result.assignment !== assignment;
    done -= first.filter(isOdd).length;
    const again = (result: Result, at: number) =>
      assignment && isOdd(result)
        ? gradeOrExplain(submissions[at] as Submission, { assignment })
        : result;
    return pMap(first, again, { concurrency: jobs });
  });
  clearInterval(timer);
  progress.clear();
  return results.filter((result) => result !== null);
}

/** Only a program that was seen to roll has a say. */
function commonestExercise(results: readonly Result[]): Assignment | undefined {
  const votes = results.flatMap((result) =>
    result &&
    'checks' in result &&
    result.checks.some(({ id, status }) => id === 'dice' && status !== 'skip')
      ? result.assignment
      : [],
  );
  const count = (name: string) => votes.filter((vote) => vote === name).length;
  return ASSIGNMENTS.toSorted((a, b) => count(b) - count(a))[0];
}

function gradeOne(submission: Submission, options: GradeOptions): Promise<Grade> {
  return submission.lend(async ({ path, notes, main }) => {
    const grade = await gradeProgram(path, { ...options, main: options.main ?? main });
    const note = [...notes, grade.note ?? ''].join(' ').trim();
    return { ...grade, path: submission.name, ...(note && { note }) };
  });
}

/** Even a bug of ours with one submission must not cost the others their marks. */
function causeOf(error: unknown, path: string): string {
  return error instanceof CrapsError ? error.message : `Cannot grade ${path}: ${String(error)}`;
}
