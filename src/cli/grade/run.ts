import { availableParallelism } from 'node:os';
import type { Assignment, Grade } from '../../grader/grade.js';
import type { GradeOptions } from '../../grader/options.js';
import { DEFAULT_RUBRICS, readRubric, score, type Rubric } from '../../grader/rubric.js';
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

const FORMATS = { csv: gradebook, html: page, junit: junitXml, gradescope: gradescopeResults };
type Format = keyof typeof FORMATS;

export interface GradeFlags
  extends Pick<GradeOptions, 'run' | 'wrap' | 'strict' | 'seed'>, Partial<Record<Format, string>> {
  readonly assignment: Assignment;
  readonly rubric?: string;
  readonly timeout?: number;
  readonly jobs?: number;
  readonly json?: boolean;
}

export async function runGrade(paths: readonly string[], flags: GradeFlags): Promise<void> {
  const { assignment, run, wrap, strict, seed, timeout, csv, html, junit, gradescope } = flags;
  if (gradescope !== undefined && paths.length > 1) {
    throw new UsageError(`--gradescope takes one submission, not ${paths.length}`);
  }
  const rubric = await rubricFromFlags(flags);
  const files = openOutputFiles('grade', { csv, html, junit, gradescope }, [
    ...paths,
    flags.rubric,
  ]);
  const options = { assignment, run, wrap, strict, seed, timeoutMs: timeout && timeout * 1000 };

  const results = await gradeAll(paths, options, flags.jobs ?? availableParallelism());
  const grades = results.filter((result) => 'checks' in result);
  const ungraded = results.filter((result) => 'error' in result);
  const partial = results.length < paths.length;
  noteUngraded(ungraded);
  if (ungraded.length > 0) raiseStatus(STATUS.badInput);
  if (grades.some(({ ok }) => !ok)) raiseStatus(STATUS.fault);
  if (partial)
    note(`Interrupted after ${results.length} of ${formatCount(paths.length, 'submission')}.`);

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
    await (flags.json ? printJson(grades, ungraded, partial) : printText(report, paths.length > 1));
  }
}

async function rubricFromFlags({ rubric, assignment }: GradeFlags): Promise<Rubric> {
  if (rubric === undefined) return DEFAULT_RUBRICS[assignment];
  return readInput(rubric, (bytes) =>
    readRubric(parseSettingsFile(bytes, 'rubrics', '{ "comeOut": 10 }'), assignment),
  );
}

/** One line for each cause, so that a missing JDK is said once. */
function noteUngraded(ungraded: readonly Ungraded[]): void {
  for (const [error, { length }] of groupBy(ungraded, ({ error }) => error)) {
    note(`simcraps: ${error}${length > 1 ? ` (${length} submissions were not graded)` : ''}`);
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
