import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { quote } from '../../core/errors.js';
import { ASSIGNMENTS, readExercise, type Exercise } from '../../grader/assignment.js';
import type { Grade } from '../../grader/grade.js';
import { exerciseOf, type GradeOptions } from '../../grader/options.js';
import { defaultRubric, readRubric, score, type Rubric } from '../../grader/rubric.js';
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
import { groupBy, type Ungraded } from './report.js';
import { studentLines } from './student-text.js';
import { expandPattern, listSubmissions } from './submissions.js';

const FORMATS = { csv: gradebook, html: page, junit: junitXml, gradescope: gradescopeResults };
type Format = keyof typeof FORMATS;

export interface GradeFlags
  extends
    Pick<GradeOptions, 'main' | 'run' | 'wrap' | 'unconfined' | 'strict' | 'seed'>,
    Partial<Record<Format, string>> {
  readonly assignment?: string;
  readonly rubric?: string;
  readonly timeout?: number;
  readonly jobs?: number;
  readonly json?: boolean;
}

export async function runGrade(patterns: readonly string[], flags: GradeFlags): Promise<void> {
  const { main, run, wrap, unconfined, strict, seed, timeout } = flags;
  const { csv, html, junit, gradescope } = flags;
  const paths = patterns.flatMap(expandPattern);
  const submissions = await listSubmissions(paths);
  const { length } = submissions;
  if (gradescope !== undefined && length > 1) {
    throw new UsageError(`--gradescope takes one submission, not ${length}`);
  }
  if (length > 1 && wrap === undefined && !unconfined) await needConfinement();
  const assignment = await exerciseFromFlags(flags);
  const rubric = await rubricFromFlags(flags, assignment);
  const inputs = [...paths, flags.rubric, flags.assignment];
  const files = openOutputFiles('grade', { csv, html, junit, gradescope }, inputs);
  const howToRun = { main, run, wrap, unconfined, timeoutMs: timeout && timeout * 1000 };
  const options = { ...howToRun, strict, seed, assignment: assignment ?? ('auto' as const) };

  const results = await gradeAll(submissions, options, flags.jobs ?? availableParallelism());
  const grades = results.filter((result) => 'checks' in result);
  const ungraded = results.filter((result) => 'error' in result);
  const partial = results.length < length;
  for (const grade of grades) if (grade.note) note(`${grade.path}: ${grade.note}`);
  noteUngraded(ungraded, length > 1);
  if (ungraded.length > 0) raiseStatus(STATUS.badInput);
  if (grades.some(({ ok }) => !ok)) raiseStatus(STATUS.fault);
  if (partial) note(`Interrupted after ${results.length} of ${formatCount(length, 'submission')}.`);

  const scored = (grade: Grade) =>
    score(grade, rubric ?? defaultRubric(grade.checks.map(({ id }) => id)));
  const report = { grades: grades.map(scored), ungraded };
  try {
    // Half of a class must not take the place of a whole gradebook.
    const isWhole = !partial && grades.length > 0;
    // A student on Gradescope sees only its file, so that one also tells why there is no grade.
    const due = Object.entries(files).filter(
      ([format]) => isWhole || (!partial && format === 'gradescope'),
    );
    for (const [format, file] of due) {
      file.write(FORMATS[format as Format](report));
      file.keep();
    }
    if (due.length === 0 && Object.keys(files).length > 0) note('No file was written.');
  } finally {
    // A full disk is no reason to lose the marks too.
    const [first] = report.grades;
    const rest = { ...(ungraded.length > 0 && { ungraded }), ...(partial && { partial }) };
    if (flags.json) await writeJson({ grades, ...rest });
    else if (first) await writeLines(length > 1 ? classLines(report) : studentLines(first));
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

/** Null to recognise it. Points that were set beforehand are for one exercise, so it is not guessed. */
async function exerciseFromFlags({ assignment, rubric, gradescope }: GradeFlags) {
  const name = assignment ?? ((rubric ?? gradescope) ? 'simulation' : 'auto');
  if ([...ASSIGNMENTS, 'auto'].includes(name)) return exerciseOf(name);
  if (!existsSync(name)) {
    throw new UsageError(
      `--assignment must be ${ASSIGNMENTS.join(', ')}, auto or a file, not ${quote(name)}`,
    );
  }
  return readInput(name, (bytes) =>
    readExercise(parseSettingsFile(bytes, 'exercises', '{ "like": "one-game" }'), 'exercise'),
  );
}

async function rubricFromFlags(
  { rubric }: GradeFlags,
  exercise: Exercise | null,
): Promise<Rubric | null> {
  if (rubric === undefined) return null;
  if (!exercise)
    throw new UsageError('--rubric is for one exercise, so --assignment cannot be auto');
  return readInput(rubric, (bytes) =>
    readRubric(parseSettingsFile(bytes, 'rubrics', '{ "comeOut": 10 }'), exercise),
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
