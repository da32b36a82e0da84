// The names in a folder or a zip, and a way to copy out only those that are wanted.
import { cp, mkdir, readdir, readFile, truncate, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { unzipSync, type UnzipFileInfo } from 'fflate';
import { filenameDecoder, isZip, LITTER, pathOf } from '../../grader/run/files.js';
import { LIMITS } from '../../grader/run/limits.js';

export interface Entry {
  readonly path: string;
  copyTo(target: string): Promise<void>;
}

/** Nothing for any other file, or for one that cannot be read: the grader then says why. */
export async function list(path: string): Promise<Entry[]> {
  const entries = await listFolder(path)
    .catch(() => (isZip(path) ? listZip(path) : []))
    .catch(() => []);
  return entries.filter((entry) => !LITTER.test(entry.path));
}

async function listFolder(folder: string): Promise<Entry[]> {
  return (await readdir(folder)).map((name) => ({
    path: name.normalize(),
    // Links stay links, so that the grader's rule for them holds.
    copyTo: (target) => cp(join(folder, name), target, { recursive: true }),
  }));
}

async function listZip(path: string): Promise<Entry[]> {
  const zip = await readFile(path);
  const files: UnzipFileInfo[] = [];
  unzipSync(zip, {
    filenameDecoder,
    filter(file) {
      files.push(file);
      return false;
    },
  });
  const entries = files.map(({ name, originalSize }) => ({
    path: pathOf(name),
    async copyTo(target: string) {
      // The grader refuses such a file by its size alone, so it is not worth unpacking.
      const isTooLarge = originalSize > LIMITS.bytes;
      const filter = (file: UnzipFileInfo) => file.name === name && !isTooLarge;
      await mkdir(dirname(target), { recursive: true });
      await writeFile(target, unzipSync(zip, { filenameDecoder, filter })[name] ?? '');
      if (isTooLarge) await truncate(target, LIMITS.bytes + 1);
    },
  }));
  const wanted = entries.filter(({ path }) => !path.endsWith('/') && !LITTER.test(path));
  // Zipping a folder puts that folder in the zip. A student's folder from Moodle is no such one.
  const [outer = ''] = /^(?![^/]*_assignsubmission_)[^/]+\//.exec(wanted[0]?.path ?? '') ?? [];
  const { length } = wanted.every(({ path }) => path.startsWith(outer)) ? outer : '';
  return wanted.map((entry) => ({ ...entry, path: entry.path.slice(length) }));
}
