import { setMaxListeners } from 'node:events';
import { stat } from 'node:fs/promises';
import type { GradeOptions } from '../options.js';
import type { Operator, Program, Run } from '../program.js';
import { checkCommand, commandRuns } from './command-program.js';
import { fault, Unbuildable, type Fault } from './fault.js';
import { isZip, readFiles } from './files.js';
import { c, cpp } from './languages/c.js';
import { java } from './languages/java.js';
import { javascript, needsPackages } from './languages/javascript.js';
import { python } from './languages/python.js';
import type { Place } from './launch.js';
import { LIMITS } from './limits.js';
import { readNeighbours } from './neighbours.js';
import { whyNoSource } from './no-source.js';
import { shimmedRuns } from './shimmed-program.js';
import {
  checkReadable,
  findProgram,
  isNamed,
  namesOf,
  outlinesOf,
  prefer,
  readSources,
  rollsDice,
} from './sources.js';
import { Workspace } from './workspace.js';

type SubmissionOptions = Pick<GradeOptions, 'run' | 'main' | 'wrap' | 'timeoutMs' | 'signal'> &
  Pick<Place, 'sandbox'>;

export type Submission = {
  readonly language: string | null;
  /** Which place to start was chosen, where there was a choice. */
  readonly note?: string | undefined;
  /** Ends any run, and removes the copy. */
  close(): Promise<void>;
} & ({ readonly program: Program } | { readonly failure: Fault });

const LANGUAGES = [java, python, javascript, c, cpp];
const HAS_MAIN = /\bmain\s*\(|__name__/;
const LEFTOVERS = /(^|\/)(\.(?!env$)[^/]+|venv|site-packages)(\/|$)|\.(jar|pyc)$/;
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
  const underWay: Promise<unknown>[] = [];
  let languageName: string | null = null;
  let note: string | undefined;

  async function close() {
    closing.abort(new Error('The submission is closed.'));
    await Promise.allSettled(underWay.splice(0));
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
        underWay.push(running);
        return running;
      },
    };
    return { language: languageName, note, program, close };
  }

  try {
    if (run !== undefined) {
      const files = await readFiles(path);
      if (files.size === 0) throw new Unbuildable('The submission has no files.');
      await workspace.write(files);
      await checkCommand(run, place);
      return opened('own', commandRuns(run, timeoutMs ?? LIMITS.commandPauseMs));
    }
    const { files, language, sources, outline, choice } = await readProgram(path, options.main);
    checkReadable(outline.sources);
    languageName = language.name;
    note = choice;
    const hasPackages = language === javascript && needsPackages(outline);
    await workspace.write(hasPackages ? await readFiles(path, LEFTOVERS) : files);
    await workspace.write(sources.map((source) => [source.path, source.text] as const));
    const build = await language.build(outline, workspace, place, files);
    return opened(build.dice, shimmedRuns(build, timeoutMs ?? LIMITS.pauseMs, underWay));
  } catch (error) {
    await close();
    options.signal?.throwIfAborted();
    if (error instanceof Unbuildable)
      return { language: languageName, note, failure: error.fault, close };
    throw error;
  }
}

async function readProgram(path: string, main: string | undefined) {
  const files = await readFiles(path, LEFTOVERS_AND_PACKAGES);
  const present = LANGUAGES.map((language) => {
    const sources = readSources(files, language);
    return { files, language, sources, outlines: outlinesOf(sources, language) };
  });
  const [found] = prefer(
    present.filter(({ sources }) => sources.length > 0),
    ({ outlines }) => outlines.some((outline) => isNamed(outline, main)),
    // Headers alone may be those of C or of C++.
    ({ outlines }) => outlines.length > 0,
    ({ sources }) => sources.some(rollsDice),
  );
  const paths = [...files.keys()];
  if (!found) throw new Unbuildable(whyNoSource(paths), paths.join('\n'));
  const { language } = found;
  const outline = findProgram(found.sources, language, main);

  // A module with no `main` of its own is a part of the program, and no rival.
  const others = present
    .flatMap(({ outlines }) => outlines)
    .filter(({ name }) => name !== outline.name)
    .filter(({ start }) => !outline.sources.includes(start) || HAS_MAIN.test(start.code));
  const rivals = others.length > 0 ? `; --main can choose ${namesOf(others)}` : '';
  const lack = main === undefined ? '' : `, as nothing starts at ${main}`;
  const isChoice = !isNamed(outline, main) && lack + rivals !== '';
  const choice = isChoice
    ? fault(`Started at ${outline.name}${lack}${rivals}.`).message
    : undefined;
  if (isZip(path) || !(await stat(path)).isFile()) return { ...found, outline, choice };

  const beside = await readNeighbours(path, outline.start, language);
  const sources = language.reach(outline.start, [outline.start, ...readSources(beside, language)]);
  const classes = [...beside].filter(([name]) => name.endsWith('.class'));
  const whole = new Map([...files, ...classes]);
  return { files: whole, language, sources, outline: { ...outline, sources }, choice };
}
