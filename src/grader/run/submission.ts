import { setMaxListeners } from 'node:events';
import type { GradeOptions } from '../options.js';
import type { Operator, Program, Run } from '../program.js';
import { checkCommand, commandRuns } from './command-program.js';
import { Unbuildable, type Fault } from './fault.js';
import { readFiles, type Files } from './files.js';
import { c, cpp } from './languages/c.js';
import { java } from './languages/java.js';
import { javascript, needsPackages } from './languages/javascript.js';
import { python } from './languages/python.js';
import type { Place } from './launch.js';
import { LIMITS } from './limits.js';
import { whyNoSource } from './no-source.js';
import { shimmedRuns } from './shimmed-program.js';
import { findProgram, prefer, readSources, rollsDice } from './sources.js';
import { Workspace } from './workspace.js';

type SubmissionOptions = Pick<GradeOptions, 'run' | 'wrap' | 'timeoutMs' | 'signal'> &
  Pick<Place, 'sandbox'>;

export type Submission = {
  readonly language: string | null;
  /** Ends any run, and removes the copy. */
  close(): Promise<void>;
} & ({ readonly program: Program } | { readonly failure: Fault });

const LANGUAGES = [java, python, javascript, c, cpp];
const LEFTOVERS = /(^|\/)(\.(?!env$)[^/]+|venv|site-packages)(\/|$)|\.(class|jar|pyc)$/;
const LEFTOVERS_AND_PACKAGES = new RegExp(`${LEFTOVERS.source}|(^|/)node_modules(/|$)`);

/** Copies and builds a submission. What is wrong with it is a `failure`; a user's mistake throws. */
export async function openSubmission(
  path: string,
  options: SubmissionOptions = {},
): Promise<Submission> {
  const { run, wrap, timeoutMs } = options;
  options.signal?.throwIfAborted();

  const workspace = new Workspace();
  const closing = new AbortController();
  const signal = AbortSignal.any([closing.signal, options.signal ?? closing.signal]);
  // Each run listens for it, and any number may be under way.
  setMaxListeners(0, signal);
  const place = { folder: workspace.folder, wrap, signal, sandbox: options.sandbox };
  const runs: Promise<Run>[] = [];
  let languageName: string | null = null;

  async function close() {
    closing.abort(new Error('The submission is closed.'));
    await Promise.allSettled(runs.splice(0));
    await workspace.remove();
  }

  function opened(
    dice: Program['dice'],
    runIn: (operator: Operator, place: Place) => Promise<Run>,
  ) {
    signal.throwIfAborted();
    const program: Program = {
      dice,
      async run(operator) {
        signal.throwIfAborted();
        const running = workspace.lend((folder) => runIn(operator, { ...place, folder }));
        runs.push(running);
        return running;
      },
    };
    return { language: languageName, program, close };
  }

  try {
    if (run !== undefined) {
      const files = await readFiles(path);
      if (files.size === 0) throw new Unbuildable('The submission has no files.');
      await workspace.write(files);
      await checkCommand(run, place);
      return opened('own', commandRuns(run, timeoutMs ?? LIMITS.commandPauseMs));
    }
    const files = await readFiles(path, LEFTOVERS_AND_PACKAGES);
    const { language, sources } = languageOf(files);
    languageName = language.name;
    const outline = findProgram(sources, language);
    const hasPackages = language === javascript && needsPackages(outline);
    await workspace.write(hasPackages ? await readFiles(path, LEFTOVERS) : files);
    await workspace.write(sources.map((source) => [source.path, source.text] as const));
    const build = await language.build(outline, workspace, place);
    return opened(build.dice, shimmedRuns(build, timeoutMs ?? LIMITS.pauseMs));
  } catch (error) {
    await close();
    options.signal?.throwIfAborted();
    if (error instanceof Unbuildable)
      return { language: languageName, failure: error.fault, close };
    throw error;
  }
}

function languageOf(files: Files) {
  const present = LANGUAGES.map((language) => ({
    language,
    sources: readSources(files, language),
  }));
  const [found] = prefer(
    present.filter(({ sources }) => sources.length > 0),
    // Headers alone may be those of C or of C++.
    ({ language, sources }) => sources.some((source) => language.canStart(source)),
    ({ sources }) => sources.some(rollsDice),
  );
  if (found) return found;
  const paths = [...files.keys()];
  throw new Unbuildable(whyNoSource(paths), paths.join('\n'));
}
