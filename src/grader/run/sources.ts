// Finds the program among all that a student has handed in.
import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { withoutInvisibles } from '../../text/decode.js';
import { Unbuildable } from './fault.js';
import type { Files } from './files.js';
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
  /** The source itself, and then all that it needs. */
  reach(start: Source, sources: readonly Source[]): Source[];
}

const BACKUP = /(?<![a-z])(copy|old|backup|bak|orig|out|bin|build|dist|target)s?(?![a-z])|\(\d+\)/i;
const TEST = /(?<![a-z])(test|spec)(s|er|ing)?(?![a-z])/i;

const wordsOf = (path: string) => path.replace(/([a-z])([A-Z])/g, '$1 $2');
export const isBackup = ({ path }: Source) => BACKUP.test(wordsOf(path));
const isTest = ({ path }: Source) => TEST.test(wordsOf(path));
export const rollsDice = ({ text }: Source) =>
  /random|secrets|\b[dl]?rand(48|_r)?\s*\(|mt19937/i.test(text);

export function readSources(files: Files, syntax: Syntax): Source[] {
  return [...files]
    .filter(([path, bytes]) => syntax.file.test(path) && bytes.length <= LIMITS.sourceBytes)
    .filter(([path]) => !path.includes('node_modules/'))
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([path, bytes]) => {
      const decoded = legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252');
      const text = withoutInvisibles(decoded).replace(/\r\n?/g, '\n');
      const code = text.replace(syntax.commentOrString, (found) => found.replace(/[^\n]/g, ' '));
      return { path, text, code };
    });
}

/** The start, and whatever `needs` leads to from it. */
export function follow(
  start: Source,
  needs: (source: Source, found: ReadonlySet<Source>) => Source[],
): Source[] {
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
  readonly start: Source;
  readonly sources: readonly Source[];
}

export function findProgram(all: readonly Source[], syntax: Syntax): Outline {
  const outlines = all
    .filter((source) => syntax.canStart(source))
    .map((start) => ({ start, sources: syntax.reach(start, all) }));
  const asks = ({ sources }: Outline) => sources.some(({ code }) => syntax.input.test(code));
  const isPartOf = (whole: Outline, part: Outline) =>
    whole.sources.includes(part.start) && !part.sources.includes(whole.start);
  const textOf = ({ sources }: Outline) => sources.map(({ text }) => text).join();

  const [program, ...others] = prefer(
    outlines,
    ({ sources }) => sources.some(rollsDice),
    asks,
    ({ start }) => !isBackup(start),
    // Where nothing asks a question, a "tester" is often the program itself.
    (outline) => !(isTest(outline.start) && asks(outline)),
    (outline, rivals) => !rivals.some((rival) => isPartOf(rival, outline)),
    ({ start }) => !isTest(start),
    (outline) => /craps/i.test(outline.start.path + textOf(outline)),
    (outline, rivals) => rivals.find((rival) => textOf(rival) === textOf(outline)) === outline,
  );
  if (!program) {
    const paths = all.map(({ path }) => path);
    const why = all.every(({ text }) => text.trim() === '')
      ? 'Every source file is empty.'
      : 'No file has a main method or other place to start.';
    throw new Unbuildable(why, paths.join('\n'));
  }
  if (others.length > 0) {
    const paths = [program, ...others].map(({ start }) => start.path);
    throw new Unbuildable(
      `There are several places to start: ${paths.join(', ')}.`,
      paths.join('\n'),
    );
  }
  return program;
}
