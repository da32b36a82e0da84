// Finds the program among all that a student has handed in.
import { CrapsError } from '../../core/errors.js';
import { refuseUnreadable, textOf } from '../../text/decode.js';
import { printable } from '../../text/printable.js';
import { fault, Unbuildable } from './fault.js';
import { pathOf, type Files } from './files.js';
import { LIMITS } from './limits.js';

export interface Source {
  readonly path: string;
  readonly text: string;
  /** The text with its comments and strings blanked out, so that everything keeps its place. */
  readonly code: string;
}

/** How to read a language, as far as finding a program needs. */
export interface Syntax {
  readonly file: RegExp;
  readonly commentOrString: RegExp;
  readonly input: RegExp;
  canStart(source: Source): boolean;
  /** The classes with a `main`, where one file can have several. */
  mainsOf?(source: Source): readonly string[];
  /** The source itself, and then all that it needs. */
  reach(start: Source, sources: readonly Source[]): Source[];
}

// A "copy" or a "(1)" is not among these, as it is often the newer file.
const BACKUP = /(?<![a-z])(old|backup|bak|orig|out|bin|build|dist|target)s?(?![a-z])/i;
const TEST = /(?<![a-z])(test|spec)(s|er|ing)?(?![a-z])/i;

const wordsOf = (path: string) => path.replace(/([a-z])([A-Z])/g, '$1 $2');
export const isBackup = ({ path }: Source) => BACKUP.test(wordsOf(path));
const isTest = ({ path }: Source) => TEST.test(wordsOf(path));
export const rollsDice = ({ text }: { text: string }) =>
  /random|secrets|\b[dl]?rand(48|_r)?\s*\(|mt19937/i.test(text);

export function readSources(files: Files, syntax: Syntax): Source[] {
  return [...files]
    .filter(([path, bytes]) => syntax.file.test(path) && bytes.length <= LIMITS.sourceBytes)
    .filter(([path]) => !path.includes('node_modules/'))
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([path, bytes]) => {
      const text = textOf(bytes).replace(/\r\n?/g, '\n');
      const code = text.replace(syntax.commentOrString, (found) => found.replace(/[^\n]/g, ' '));
      return { path, text, code };
    });
}

/** An accent in a name may compile where it was written, so its loss is no fault of the program. */
export function checkReadable(sources: readonly Source[]): void {
  for (const { path, code } of sources) refuseUnreadable(code, `${printable(path)}, line`);
}

/** The start, and whatever `needs` leads to from it. */
export function follow<Item>(
  start: Item,
  needs: (source: Item, found: ReadonlySet<Item>) => Item[],
): Item[] {
  const found = new Set([start]);
  for (const source of found) for (const next of needs(source, found)) found.add(next);
  return [...found];
}

/** Each preference narrows the choice in turn, unless nothing would be left. */
export function prefer<Item>(
  items: readonly Item[],
  ...preferences: ((item: Item, rivals: readonly Item[]) => boolean)[]
): readonly Item[] {
  return preferences.reduce((left, preference) => {
    const kept = left.filter((item) => preference(item, left));
    return kept.length > 0 ? kept : left;
  }, items);
}

/** Where a program starts, and all of its sources, that one too. */
export interface Outline {
  /** What `main` would be, to choose it. */
  readonly name: string;
  readonly start: Source;
  readonly mainClass: string;
  readonly sources: readonly Source[];
}

export function outlinesOf(all: readonly Source[], syntax: Syntax): Outline[] {
  return all.flatMap((start) => {
    if (!syntax.canStart(start)) return [];
    const [sources, mains] = [syntax.reach(start, all), syntax.mainsOf?.(start) ?? ['']];
    const nameOf = (mainClass: string) => (mains.length > 1 ? mainClass : start.path);
    return mains.map((mainClass) => ({ name: nameOf(mainClass), start, mainClass, sources }));
  });
}

/** By its class, or by the end of its path, with or without the extension. */
export const isNamed = ({ start: { path }, mainClass }: Outline, main: string | undefined) =>
  [path, path.replace(/\.\w+$/, ''), mainClass, mainClass.replace(/.*[.$]/, '')].some(
    (name) => main !== undefined && `/${name}`.endsWith(`/${pathOf(main)}`),
  );

export const namesOf = (outlines: readonly Outline[]) =>
  outlines.map(({ name }) => name).join(', ');

export function findProgram(all: readonly Source[], syntax: Syntax, main?: string): Outline {
  const asks = ({ sources }: Outline) => sources.some(({ code }) => syntax.input.test(code));
  const isPartOf = (whole: Outline, part: Outline) =>
    whole.sources.includes(part.start) && !part.sources.includes(whole.start);
  const wholeOf = ({ mainClass, sources }: Outline) =>
    [mainClass, ...sources.map(({ text }) => text)].join();

  const [program, ...others] = prefer(
    outlinesOf(all, syntax),
    ({ name }) => name === main,
    (outline) => isNamed(outline, main),
    ({ sources }) => sources.some(rollsDice),
    asks,
    ({ start }) => !isBackup(start),
    // Where nothing asks a question, a "tester" is often the program itself.
    (outline) => !(isTest(outline.start) && asks(outline)),
    (outline, rivals) => !rivals.some((rival) => isPartOf(rival, outline)),
    ({ start }) => !isTest(start),
    (outline, rivals) => rivals.find((rival) => wholeOf(rival) === wholeOf(outline)) === outline,
  );
  if (!program) {
    checkReadable(all);
    const paths = all.map(({ path }) => path);
    const why = all.every(({ text }) => text.trim() === '')
      ? 'Every source file is empty.'
      : 'No file has a main method or other place to start.';
    throw new Unbuildable(why, paths.join('\n'));
  }
  if (others.length > 0) {
    // Which was meant is for a person to say, so this is no fault of the program.
    const doubt = `There are several places to start; choose one with --main: ${namesOf([program, ...others])}`;
    throw new CrapsError('INVALID_ARGUMENT', fault(doubt).message);
  }
  return program;
}
