import { availableParallelism } from 'node:os';
import type { Assignment, Grade } from '../../grader/grade.js';
import type { GradeOptions } from '../../grader/options.js';
import { DEFAULT_RUBRICS, readRubric, score, type Rubric } from '../../grader/rubric.js';
import { whyUnconfined } from '../../grader/run/confine.js';
import { formatCount } from '../../text/numbers.js';
import { readInput } from '../files.js';
import { openOutputFiles } from '../output-file.js';
import { parseSettingsFile } from '../settings-file.js';
import { raiseStatus, STATUS, UsageError } from '../status.js';
import { note, writeJson, writeLines } from '../terminal.js';
import { classLines } from './class-text.js';
import { gradebook } from './csv.js';
import { gradeAll } from './grade-all.js';
import { gradescopeResults } from './gradescope.js';
import { page } from './html.js';
import { junitXml } from './junit.js';
import { groupBy, type Report, type Ungraded } from './report.js';
import { studentLines } from './student-text.js';
import { expandPatterns, listSubmissions } from './submissions.js';

const FORMATS = { csv: gradebook, html: page, junit: junitXml, gradescope: gradescopeResults };
type Format = keyof typeof FORMATS;

export interface GradeFlags
  extends
    Pick<GradeOptions, 'main' | 'run' | 'wrap' | 'unconfined' | 'strict' | 'seed'>,
    Partial<Record<Format, string>> {
  readonly assignment: Assignment;
  readonly rubric?: string;
  readonly timeout?: number;
  readonly jobs?: number;
  readonly json?: boolean;
}

export async function runGrade(patterns: readonly string[], flags: GradeFlags): Promise<void> {
  const { assignment, main, run, wrap, unconfined, strict, seed, timeout } = flags;
  const { csv, html, junit, gradescope } = flags;
  const paths = await expandPatterns(patterns);
  const submissions = await listSubmissions(paths);
  const { length } = submissions;
  if (gradescope !== undefined && length > 1) {
    throw new UsageError(`--gradescope takes one submission, not ${length}`);
  }
  if (length > 1 && wrap === undefined && !unconfined) await needConfinement();
  const rubric = await rubricFromFlags(flags);
  const files = openOutputFiles('grade', { csv, html, junit, gradescope }, [
    ...paths,
    flags.rubric,
  ]);
  const timeoutMs = timeout && timeout * 1000;
  const options = { assignment, main, run, wrap, unconfined, strict, seed, timeoutMs };

  const results = await gradeAll(submissions, options, flags.jobs ?? availableParallelism());
  const grades = results.filter((result) => 'checks' in result);
  const ungraded = results.filter((result) => 'error' in result);
  const partial = results.length < length;
  for (const grade of grades) if (grade.note) note(`${grade.path}: ${grade.note}`);
  noteUngraded(ungraded, length > 1);
  if (ungraded.length > 0) raiseStatus(STATUS.badInput);
  if (grades.some(({ ok }) => !ok)) raiseStatus(STATUS.fault);
  if (partial) note(`Interrupted after ${results.length} of ${formatCount(length, 'submission')}.`);

  const report = { grades: grades.map((grade) => score(grade, rubric)), ungraded };
  try {
    // Half of a class must not take the place of a whole gradebook.
    if (partial || grades.length === 0) {
      if (Object.keys(files).length > 0) note('No file was written.');
    } else {
      for (const [format, file] of Object.entries(files)) {
        file.write(FORMATS[format as Format](report));
        file.keep();
      }
    }
  } finally {
    // A full disk is no reason to lose the marks too.
    await (flags.json ? printJson(grades, ungraded, partial) : printText(report, length > 1));
  }
}

/** One submission is most likely the user's own. Several are other people's. */
async function needConfinement(): Promise<void> {
  const reason = await whyUnconfined();
  if (reason === null) return;
  throw new UsageError(
    `${reason} Without it, a student's program could change your files or another student's. ` +
      'Install it on Linux (sudo apt install bubblewrap), name another sandbox with --wrap, or accept the risk with --unconfined.',
  );
}

async function rubricFromFlags({ rubric, assignment }: GradeFlags): Promise<Rubric> {
  if (rubric === undefined) return DEFAULT_RUBRICS[assignment];
  return readInput(rubric, (bytes) =>
    readRubric(parseSettingsFile(bytes, 'rubrics', '{ "comeOut": 10 }'), assignment),
  );
}

/** One line for each cause, so that a missing JDK is said once. */
function noteUngraded(ungraded: readonly Ungraded[], isClass: boolean): void {
  for (const [error, group] of groupBy(ungraded, ({ error }) => error)) {
    const [{ path } = { path: '' }] = group;
    if (group.length > 1) note(`simcraps: ${error} (${group.length} submissions were not graded)`);
    else note(`simcraps: ${isClass && !error.includes(path) ? `${path}: ` : ''}${error}`);
  }
}

function printJson(grades: readonly Grade[], ungraded: readonly Ungraded[], partial: boolean) {
  return writeJson({
    grades,
    ...(ungraded.length > 0 && { ungraded }),
    ...(partial && { partial }),
  });
}

async function printText(report: Report, isClass: boolean): Promise<void> {
  const [first] = report.grades;
  if (first) await writeLines(isClass ? classLines(report) : studentLines(first));
}
