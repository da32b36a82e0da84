import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { fileError } from './files.js';
import { UsageError } from './status.js';

/** A file that is written beside its path, and takes that path's place only once it is whole. */
export interface OutputFile {
  write(text: string): void;
  /** Puts it in place. If the command ends without this, what was at the path stays. */
  keep(): void;
}

/**
 * Opens the file that each flag names, as in `{ svg: flags.svg }`. Call it before the work starts.
 * @throws UsageError if one cannot be written, is among the `inputs`, or two are the same file.
 */
export function openOutputFiles<Flag extends string>(
  paths: Readonly<Record<Flag, string | undefined>>,
  inputs: readonly (string | undefined)[] = [],
): Partial<Record<Flag, OutputFile>> {
  const files: Partial<Record<Flag, OutputFile>> = {};
  const printed = fs.fstatSync(process.stdout.fd);
  const users = new Map(printed.isFile() ? [[identify(printed), 'standard output']] : []);
  for (const [flag, path] of Object.entries(paths) as [Flag, string | undefined][]) {
    if (path === undefined) continue;
    if (path === '' || path === '-') throw new UsageError(`--${flag} needs the name of a file`);
    const naming = <Result>(act: () => Result): Result => {
      try {
        return act();
      } catch (error) {
        throw fileError(`--${flag} ${path}`, error);
      }
    };
    const existing = naming(() => fs.statSync(path, { throwIfNoEntry: false }));
    // A device or a pipe holds nothing to lose, and must not be replaced. A folder fails to open.
    const isDirect = existing ? !existing.isFile() : /[\\/]$/.test(path);
    const place = isDirect ? path : naming(() => realPlace(path));
    const identity = existing ? identify(existing) : place;
    if (existing?.isFile() && inputs.some((input) => identifyPath(input) === identity)) {
      throw new UsageError(`--${flag} would overwrite ${path}, which this command reads`);
    }
    const other = users.get(identity);
    if (other) throw new UsageError(`${other} and --${flag} cannot both go to ${path}`);
    users.set(identity, `--${flag}`);

    const { descriptor, putInPlace } = naming(() =>
      isDirect
        ? { descriptor: fs.openSync(path, 'w'), putInPlace: null }
        : openDraft(place, existing),
    );
    let isRead = true;
    files[flag] = {
      write(text) {
        naming(() => {
          if (isRead) isRead = writeIfRead(descriptor, text);
          // Nobody is left to read the report either.
          if (!isRead && identity === identify(printed)) process.exit();
        });
      },
      keep() {
        naming(() => {
          fs.closeSync(descriptor);
          putInPlace?.();
        });
      },
    };
  }
  return files;
}

/** A reader that has seen enough, such as `head`, closes its pipe. That is no fault. */
function writeIfRead(descriptor: number, text: string): boolean {
  try {
    fs.writeFileSync(descriptor, text);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EPIPE') return false;
    throw error;
  }
}

function identify({ dev, ino }: fs.Stats): string {
  return `${dev}:${ino}`;
}

function identifyPath(path: string | undefined): string | null {
  return path !== undefined && fs.existsSync(path) ? identify(fs.statSync(path)) : null;
}

/** Where a path leads through any links, even if no file is there yet. */
function realPlace(path: string): string {
  const folder = fs.realpathSync.native(dirname(path));
  const isLink = fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? realPlace(resolve(folder, fs.readlinkSync(path))) : join(folder, basename(path));
}

function openDraft(place: string, existing: fs.Stats | undefined) {
  if (existing) fs.accessSync(place, fs.constants.W_OK);
  const draft = join(dirname(place), `.simcraps-${randomUUID()}.tmp`);
  const descriptor = fs.openSync(draft, 'wx');
  removeAtExit(draft);
  if (existing) fs.fchmodSync(descriptor, existing.mode);
  const putInPlace = () => {
    fs.renameSync(draft, place);
  };
  return { descriptor, putInPlace };
}

function removeAtExit(path: string): void {
  const remove = () => {
    fs.rmSync(path, { force: true });
  };
  process.once('exit', remove);
  // These end a process without an exit event.
  for (const signal of ['SIGTERM', 'SIGHUP'] as const) {
    process.once(signal, () => {
      remove();
      process.kill(process.pid, signal);
    });
  }
}
