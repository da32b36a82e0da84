// Reads a folder, a zip or one file into memory, so that the student's own is never touched again.
import { isUtf8 } from 'node:buffer';
import type { Stats } from 'node:fs';
import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { basename, join, posix } from 'node:path';
import { unzipSync } from 'fflate';
import { CrapsError } from '../../core/errors.js';
import { formatNumber } from '../../text/numbers.js';
import { Unbuildable } from './fault.js';
import { LIMITS, MEGABYTE } from './limits.js';

/** Contents by relative path, with `/` between folders. */
export type Files = ReadonlyMap<string, Uint8Array>;

export const LITTER = /(^|\/)(__MACOSX|__pycache__|\.git|\.simcraps|\.DS_Store|\._[^/]*)(\/|$)/;
export const PAPERWORK = /\.(pdf|docx?|odt|rtf|txt|md|html?|png|jpe?g|class)$|(^|\/)readme$/i;
const SOURCE = /\.(java|py|[cm]?js|[ch](pp|xx)?|cc)$/i;
export const isZip = (path: string) => /\.zip$/i.test(path);

/** macOS writes an accent apart from its letter, where a program's import has them as one. */
export const pathOf = (name: string) => posix.normalize(name.replaceAll('\\', '/')).normalize();
/** It also zips names in UTF-8 without saying so. */
export const filenameDecoder = (name: Uint8Array) =>
  Buffer.from(name).toString(isUtf8(name) ? 'utf8' : 'latin1');

/** What matches `unwanted` is not read, and counts towards no limit. */
export async function readFiles(path: string, unwanted?: RegExp): Promise<Files> {
  const stats = await stat(path).catch((cause: unknown) => {
    throw new CrapsError('INVALID_ARGUMENT', `There is no file or folder at ${path}`, { cause });
  });
  const isWanted = (name: string) => !LITTER.test(name) && !unwanted?.test(name);
  const files = await readPath(path, stats, isWanted).catch((error: unknown) => {
    if (error instanceof Unbuildable) throw error;
    throw new Unbuildable('A file of the submission cannot be read.', String(error));
  });
  // Course sites hand out a folder or a zip for each student, with the zip that was uploaded in it.
  return unpack(unpack(files, isWanted), isWanted);
}

/** Opens the zips, if there is nothing but paperwork beside them. Of several, each gets a folder. */
function unpack(files: Files, isWanted: (name: string) => boolean): Files {
  const zips = [...files].filter(([path]) => isZip(path));
  const others = [...files].filter(([path]) => !isZip(path));
  if (!others.every(([path]) => PAPERWORK.test(path))) return files;
  const count = counter();
  for (const [, bytes] of others) count(bytes.length);
  const contents = zips.flatMap(([name, zip]) =>
    [...withoutOuterFolder(unzip(zip, isWanted, count))].map(
      ([path, bytes]) => [zips.length > 1 ? `${name}/${path}` : path, bytes] as const,
    ),
  );
  return new Map([...others, ...contents]);
}

async function readPath(root: string, stats: Stats, isWanted: (name: string) => boolean) {
  const files = new Map<string, Uint8Array>();
  const count = counter();
  async function readFolder(folder: string) {
    for (const entry of await readdir(join(root, folder), { withFileTypes: true })) {
      const name = posix.join(folder, entry.name);
      if (!isWanted(name)) continue;
      const path = join(root, name);
      // A link to anything but a source could hand the program any file of the user's.
      const isFile = entry.isSymbolicLink()
        ? SOURCE.test(await realpath(path).catch(() => '')) && (await stat(path)).isFile()
        : entry.isFile();
      count(isFile ? (await stat(path)).size : 0);
      if (entry.isDirectory()) await readFolder(name);
      if (isFile) files.set(name.normalize(), await readFile(path));
    }
  }
  if (stats.isDirectory()) await readFolder('');
  if (stats.isFile()) {
    count(stats.size);
    files.set(basename(root).normalize(), await readFile(root));
  }
  return files;
}

function unzip(zip: Uint8Array, isWanted: (name: string) => boolean, count: Counter): Files {
  try {
    const entries = unzipSync(zip, {
      filenameDecoder,
      filter({ name, size, originalSize }) {
        const path = pathOf(name);
        if (/^(\/|\.\.(\/|$)|[a-z]:)/i.test(path)) {
          throw new Unbuildable('The zip has a file that lies outside its folder.', name);
        }
        if (path.endsWith('/') || !isWanted(path)) return false;
        count(Math.max(size, originalSize));
        return true;
      },
    });
    return new Map(Object.entries(entries).map(([name, bytes]) => [pathOf(name), bytes]));
  } catch (error) {
    if (error instanceof Unbuildable) throw error;
    throw new Unbuildable('The zip cannot be opened.', String(error));
  }
}

/** Zipping a folder puts that folder in the zip. */
function withoutOuterFolder(files: Files): Files {
  const paths = [...files.keys()];
  const [outer] = /^[^/]+\//.exec(paths[0] ?? '') ?? [];
  if (!outer || !paths.every((path) => path.startsWith(outer))) return files;
  return new Map([...files].map(([path, bytes]) => [path.slice(outer.length), bytes]));
}

/** Call it with the size of each file, before the file is read. */
type Counter = (size: number) => void;

function counter(): Counter {
  let files = 0;
  let bytes = 0;
  return (size) => {
    files += 1;
    bytes += size;
    if (files > LIMITS.files) {
      throw new Unbuildable(`The submission has more than ${formatNumber(LIMITS.files)} files.`);
    }
    if (bytes > LIMITS.bytes) {
      throw new Unbuildable(`The submission is larger than ${LIMITS.bytes / MEGABYTE} MB.`);
    }
  };
}
