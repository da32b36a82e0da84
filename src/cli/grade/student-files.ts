// Puts one student's files back as they were before a course site renamed them.
import { readFile, rename, rm, stat } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { LIMITS } from '../../grader/run/limits.js';
import { Workspace } from '../../grader/run/workspace.js';
import type { Label } from './course-sites.js';
import type { Entry } from './listing.js';

export interface StudentFile {
  readonly entry: Entry;
  readonly label: Label;
  /** Whether the user named it. It is then graded, even if a later one was sent. */
  readonly isGiven: boolean;
}

/** Where a submission lies, and what was left out of it. */
export interface Copy {
  readonly path: string;
  readonly notes: readonly string[];
  /** The one file that the user named. */
  readonly main?: string | undefined;
}

/** Lends a temporary folder with the student's latest files, under their own names. */
export async function lendFiles<Result>(
  files: readonly StudentFile[],
  use: (copy: Copy) => Promise<Result>,
): Promise<Result> {
  const workspace = new Workspace();
  try {
    return await use(await restore(files, workspace.folder));
  } finally {
    await workspace.remove();
  }
}

async function restore(all: readonly StudentFile[], folder: string): Promise<Copy> {
  const sent = all
    .flatMap(({ entry, label: { path, ...label }, isGiven }) =>
      path === null ? [] : { entry, path, isGiven, ...label },
    )
    .sort(
      (a, b) =>
        Number(a.isGiven) - Number(b.isGiven) ||
        a.attempt.localeCompare(b.attempt) ||
        a.order - b.order,
    );
  const attempt = sent.at(-1)?.attempt;
  const files = sent.filter((file) => file.attempt === attempt);
  for (const { entry, path } of files) await entry.copyTo(join(folder, path));

  const numbered = files.some(({ path, unnumbered = path }) => unnumbered !== path);
  const texts = numbered
    ? await Promise.all(files.map(({ path }) => textOf(join(folder, path))))
    : [];
  // A file that is imported as './dice-6' had its number from the student.
  const isImported = (path: string) =>
    texts.some((text) => ['/', '"'].some((mark) => text.includes(mark + parse(path).name)));
  const nameOf = ({ path, unnumbered = path }: (typeof files)[number]) =>
    isImported(path) ? path : unnumbered;
  const latest = new Map(files.map((file) => [nameOf(file), file]));
  const replaced = files.filter((file) => latest.get(nameOf(file)) !== file);
  for (const { path } of replaced) {
    if (![...latest.values()].some((file) => file.path === path)) {
      await rm(join(folder, path), { force: true });
    }
  }
  for (const [name, { path }] of latest) {
    if (name !== path) await rename(join(folder, path), join(folder, name));
  }

  const given = files.filter(({ isGiven }) => isGiven);
  const main = given.length === 1 && files.length > 1 ? given.map(nameOf)[0] : undefined;
  const notes = replaced.map(
    (file) => `${latest.get(nameOf(file))?.entry.path} was graded in place of ${file.entry.path}.`,
  );
  if (files.length < sent.length)
    notes.unshift(`Of several attempts, that of ${attempt} was graded.`);
  return { path: folder, main, notes };
}

async function textOf(path: string): Promise<string> {
  const stats = await stat(path).catch(() => null);
  return stats?.isFile() && stats.size <= LIMITS.sourceBytes ? readFile(path, 'utf8') : '';
}
