import { invalid } from '../core/errors.js';
import { examine, notBuilt } from './checks/examine.js';
import type { Grade } from './grade.js';
import { readOptions, type GradeOptions } from './options.js';
import { openSubmission } from './run/submission.js';

/**
 * Builds a folder, a source file or a zip in a temporary copy, and puts it through the checks.
 * This is no sandbox: the program can do whatever you can, unless `wrap` confines it.
 * It rejects with the signal's reason once that is aborted.
 * @throws `CrapsError` `INVALID_ARGUMENT` for a bad option or path, `INVALID_SEED`, and
 * `MISSING_TOOL` if the submission's language is not installed. A fault of the program is no error.
 */
export async function gradeProgram(path: string, options: GradeOptions = {}): Promise<Grade> {
  if (typeof path !== 'string' || path === '') {
    throw invalid('INVALID_ARGUMENT', 'path', 'the name of a folder or a file', path);
  }
  const { assignment, strict, seed, ...howToRun } = readOptions(options);
  const submission = await openSubmission(path, howToRun);
  try {
    const { dice, checks }: Pick<Grade, 'dice' | 'checks'> =
      'program' in submission
        ? await examine(submission.program, { assignment, strict, seed })
        : {
            dice: howToRun.run ? 'own' : 'loaded',
            checks: notBuilt(assignment, submission.failure),
          };
    howToRun.signal?.throwIfAborted();
    return {
      path,
      ok: checks.every(({ status }) => status !== 'fail'),
      language: submission.language,
      dice,
      checks,
    };
  } finally {
    await submission.close();
  }
}
