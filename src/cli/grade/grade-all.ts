import { setMaxListeners } from 'node:events';
import pLimit from 'p-limit';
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

/** Grades `jobs` at a time, with a progress bar. After Ctrl-C, it gives those that were done. */
export async function gradeAll(
  submissions: readonly Submission[],
  options: GradeOptions,
  jobs: number,
): Promise<(Grade | Ungraded)[]> {
  const results = new Map<Submission, Grade | Ungraded>();
  const { length } = submissions;
  const limit = pLimit(jobs);
  const progress = startProgress();
  const timer = setInterval(() => {
    if (length === 1) progress.show('Grading…');
    else
      progress.show(
        `${results.size} of ${formatCount(length, 'submission')}`,
        results.size / length,
      );
  }, 100);

  await interruptible(async (signal) => {
    setMaxListeners(jobs, signal);
    // It never rejects, so each program has been stopped and removed by the time all are back.
    async function grade(submission: Submission, assignment: GradeOptions['assignment']) {
      const result = await limit(gradeOne, submission, { ...options, assignment, signal });
      if ('checks' in result || !signal.aborted) results.set(submission, result);
    }
    await Promise.all(submissions.map((each) => grade(each, options.assignment)));
    if (options.assignment !== 'auto' || length === 1) return;

    // A class was set one exercise, so those that seemed to solve another are graded again.
    const assignment = commonestExercise([...results.values()].filter((each) => 'checks' in each));
    const odd = [...results].filter(
      ([, each]) => 'checks' in each && each.assignment !== assignment,
    );
    for (const [submission] of odd) results.delete(submission);
    await Promise.all(odd.map(([submission]) => grade(submission, assignment)));
  });
  clearInterval(timer);
  progress.clear();
  return submissions.flatMap((submission) => results.get(submission) ?? []);
}

/** Only a program that was seen to roll has a say. */
function commonestExercise(grades: readonly Grade[]): Assignment | undefined {
  const voters = grades.filter(({ checks }) =>
    checks.some(({ id, status }) => id === 'dice' && status !== 'skip'),
  );
  const votes = (name: string) => voters.filter(({ assignment }) => assignment === name).length;
  return ASSIGNMENTS.toSorted((a, b) => votes(b) - votes(a))[0];
}

async function gradeOne(
  { name, lend }: Submission,
  options: GradeOptions,
): Promise<Grade | Ungraded> {
  try {
    return await lend(async ({ path, notes, main }) => {
      const grade = await gradeProgram(path, { ...options, main: options.main ?? main });
      const note = [...notes, grade.note ?? ''].join(' ').trim();
      return { ...grade, path: name, ...(note && { note }) };
    });
  } catch (error) {
    // Even a bug of ours with one submission must not cost the others their marks.
    const isKnown = error instanceof CrapsError;
    return {
      path: name,
      error: isKnown ? error.message : `Cannot grade ${name}: ${String(error)}`,
    };
  }
}
