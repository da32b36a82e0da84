import { setMaxListeners } from 'node:events';
import { invalid } from '../../core/errors.js';
import type { Operator, Program, Run } from '../program.js';
import { checkCommand, commandRuns } from './command-program.js';
import { Unbuildable, type Fault } from './fault.js';
import { readFiles, type Files } from './files.js';
import { java } from './languages/java.js';
import { javascript, needsPackages } from './languages/javascript.js';
import { python } from './languages/python.js';
import type { Place } from './launch.js';
import { LIMITS } from './limits.js';
import { whyNoSource } from './no-source.js';
import { shimmedRuns } from './shimmed-program.js';
import { findProgram, prefer, readSources, rollsDice } from './sources.js';
import { Workspace } from './workspace.js';

export interface SubmissionOptions {
  /** A shell command that starts the program in a copy of its folder, with its own dice. */
  readonly run?: string | undefined;
  /** A command to put before each that builds or runs it. `{dir}` stands for the folder. */
  readonly wrap?: string | undefined;
  /** The most time that the program may take from one question or die to the next. */
  readonly timeoutMs?: number | undefined;
  readonly signal?: AbortSignal | undefined;
}

export type Submission = {
  readonly language: string | null;
  /** Ends any run, and removes the copy. */
  close(): Promise<void>;
} & ({ readonly program: Program } | { readonly failure: Fault });

const LANGUAGES = [java, python, javascript];
const LEFTOVERS = /(^|\/)(\.(?!env$)[^/]+|venv|site-packages)(\/|$)|\.(class|jar|pyc)$/;
const LEFTOVERS_AND_PACKAGES = new RegExp(`${LEFTOVERS.source}|(^|/)node_modules(/|$)`);

/** Copies and builds a submission. What is wrong with it is a `failure`; a user's mistake throws. */
export async function openSubmission(
  path: string,
  options: SubmissionOptions = {},
): Promise<Submission> {
  const { run, wrap, timeoutMs } = options;
  if (run?.trim() === '') throw invalid('INVALID_ARGUMENT', 'run', 'a command', run);
  if (wrap?.trim() === '') throw invalid('INVALID_ARGUMENT', 'wrap', 'a command', wrap);
  options.signal?.throwIfAborted();

  const workspace = new Workspace();
  const closing = new AbortController();
  const signal = AbortSignal.any([closing.signal, options.signal ?? closing.signal]);
  // Each run listens for it, and any number may be under way.
  setMaxListeners(0, signal);
  const place = { folder: workspace.folder, wrap, signal };
  const runs: Promise<Run>[] = [];
  let language: string | null = null;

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
    return { language, program, close };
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
    const { written, sources } = languageOf(files);
    language = written.name;
    const outline = findProgram(sources, written);
    const hasPackages = written === javascript && needsPackages(outline);
    await workspace.write(hasPackages ? await readFiles(path, LEFTOVERS) : files);
    await workspace.write(sources.map((source) => [source.path, source.text] as const));
    const build = await written.build(outline, workspace, place);
    return opened(build.dice, shimmedRuns(build, timeoutMs ?? LIMITS.pauseMs));
  } catch (error) {
    await close();
    options.signal?.throwIfAborted();
    if (error instanceof Unbuildable) return { language, failure: error.fault, close };
    throw error;
  }
}

function languageOf(files: Files) {
  const present = LANGUAGES.map((written) => ({ written, sources: readSources(files, written) }));
  const [found] = prefer(
    present.filter(({ sources }) => sources.length > 0),
    ({ sources }) => sources.some(rollsDice),
  );
  if (found) return found;
  const paths = [...files.keys()];
  throw new Unbuildable(whyNoSource(paths), paths.join('\n'));
}
