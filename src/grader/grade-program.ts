import { invalid } from '../core/errors.js';
import { runChecks } from './checks/run-checks.js';
import { notBuilt } from './checks/result.js';
import type { Grade } from './grade.js';
import { readOptions, type GradeOptions } from './options.js';
import { Sandbox, whyUnconfined } from './run/confine.js';
import { openSubmission } from './run/submission.js';

/**
 * Builds a folder, a source file or a zip in a temporary copy, and puts it through the checks.
 * Bubblewrap confines it. Where that cannot start, it runs as you, and `confinement` is `none`.
 * It rejects with the signal's reason once that is aborted.
 * @throws `CrapsError` `INVALID_ARGUMENT` for a bad option or path, or a doubt that `main` must
 * settle; `INVALID_SEED`; and `MISSING_TOOL` if the submission's language is not installed. A fault
 * of the program is no error.
 */
export async function gradeProgram(path: string, options: GradeOptions = {}): Promise<Grade> {
  if (typeof path !== 'string' || path === '') {
    throw invalid('INVALID_ARGUMENT', 'path', 'the name of a folder or a file', path);
  }
  const { exercise, strict, seed, unconfined, ...howToRun } = readOptions(options);
  const isOurs = !howToRun.wrap && !unconfined && (await whyUnconfined()) === null;
  const sandbox = isOurs ? new Sandbox(path) : undefined;
  const submission = await openSubmission(path, { ...howToRun, sandbox });
  try {
    const { assignment, dice, checks } =
      'program' in submission
        ? await runChecks(submission.program, { exercise, strict, seed })
        : notBuilt(exercise, howToRun.run ? 'own' : 'loaded', submission.failure);
    howToRun.signal?.throwIfAborted();
    return {
      path,
      assignment,
      ok: checks.every(({ status }) => status !== 'fail'),
      language: submission.language,
      dice,
      confinement: sandbox ? 'bubblewrap' : howToRun.wrap ? 'wrap' : 'none',
      ...(submission.note && { note: submission.note }),
      checks,
    };
  } finally {
    await submission.close();
  }
}
