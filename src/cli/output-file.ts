import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { basename, dirname, join, parse, resolve } from 'node:path';
import { onExit } from 'signal-exit';
import { fileError } from './files.js';
import { onInterrupt } from './interrupt.js';
import { UsageError } from './status.js';
import { note } from './terminal.js';

/** A file that is written beside its path, and takes that path's place only once it is whole. */
export interface OutputFile {
  write(text: string): void;
  /** Puts it in place. If the command ends without this, what was at the path stays. */
  keep(): void;
}

const CHARTS = /^<svg xmlns="[^"]*" viewBox="0 0 1280 720" .* font-family="Inter, &#34;Segoe UI/;

/** How the file of each command's flags starts, in every release. No other file is replaced. */
const OPENINGS = {
  batch: { csv: /^session,reason,balance,gamesPlayed,[\w,]*,totalRolls\r?\n/, svg: CHARTS },
  compare: { svg: CHARTS },
  grade: {
    csv: /^\ufeff?submission,points,possible,untried,[\w,]*,faults,error(,assignment,confinement(,notes)?)?\r?\n/,
    html: /^<!doctype html>.*"default-src 'none'; [^>]*>\s*<title>Craps grades<\/title>/s,
    junit: /^<\?xml [^>]*>\s*<testsuites name="simcraps grade"/,
    gradescope:
      /^\{"output":"(Not graded: |\d+ (passed|failed|skipped)[^"]*: [\d.]+ of [\d.]+ points)/,
  },
};
const OPENING_BYTES = 1024;

/**
 * Opens the file that each flag names, as in `{ svg: flags.svg }`. Call it before the work starts.
 * @throws UsageError if one cannot be written, is among the `inputs`, holds anything but an earlier
 * report of its kind, or two are the same file.
 */
export function openOutputFiles<
  Command extends keyof typeof OPENINGS,
  Flag extends keyof (typeof OPENINGS)[Command] & string,
>(
  command: Command,
  paths: Readonly<Record<Flag, string | undefined>>,
  inputs: readonly (string | undefined)[] = [],
): Partial<Record<Flag, OutputFile>> {
  const files: Partial<Record<Flag, OutputFile>> = {};
  const printed = fs.fstatSync(process.stdout.fd);
  const users = new Map(printed.isFile() ? [[identify(printed), 'standard output']] : []);
  const read = inputs.flatMap((input) => statOf(input) ?? []).map(identify);
  const isPipe = (path: string) => statOf(path)?.isFIFO() ?? false;
  const named = Object.entries(paths).filter(([, path]) => path !== undefined) as [Flag, string][];
  // Pipes come first, so that Ctrl-C during the wait for a reader leaves no draft behind.
  for (const [flag, path] of named.sort(([, a], [, b]) => Number(isPipe(b)) - Number(isPipe(a)))) {
    if (path === '' || path === '-') throw new UsageError(`--${flag} needs the name of a file`);
    const naming = <Result>(act: () => Result): Result => {
      try {
        return act();
      } catch (error) {
        throw fileError(`--${flag} ${path}`, error);
      }
    };
    const existing = naming(() => fs.statSync(path, { throwIfNoEntry: false }));
    const forgotten = `Did you leave out the report's name after --${flag}?`;
    if (existing?.isDirectory()) {
      throw new UsageError(`--${flag} ${path}: it is a folder, not a file. ${forgotten}`);
    }
    // A device or a pipe holds nothing to lose, and must not be replaced.
    const isDirect = existing ? !existing.isFile() : /[\\/]$/.test(path);
    const place = isDirect ? path : naming(() => realPlace(path));
    const identity = existing ? identify(existing) : place;
    if (existing?.isFile() && read.includes(identity)) {
      throw new UsageError(`--${flag} would overwrite ${path}, which this command reads`);
    }
    const other = users.get(identity);
    if (other) throw new UsageError(`${other} and --${flag} cannot both go to ${path}`);
    users.set(identity, `--${flag}`);
    const opening = OPENINGS[command][flag] as RegExp;
    if (existing?.isFile() && existing.size > 0 && !opening.test(naming(() => startOf(path)))) {
      throw new UsageError(
        `--${flag} would overwrite ${path}, which is not a report from "${command} --${flag}". ${forgotten} If not, choose another name, or delete the file.`,
      );
    }

    const { descriptor, draft } = naming(() =>
      isDirect ? open(path) : openDraft(place, existing),
    );
    let isRead = true;
    files[flag] = {
      write(text) {
        isRead &&= naming(() => writeIfRead(descriptor, text));
        // Nobody is left to read the report either.
        if (!isRead && identity === identify(printed)) process.exit();
      },
      keep() {
        naming(() => {
          fs.closeSync(descriptor);
          if (!draft) return;
          if (command === 'grade' && flag === 'csv') setAside(place, draft);
          fs.renameSync(draft, place);
        });
      },
    };
  }
  return files;
}

/** Draws the charts and puts the files of a run in place, unless no session was played. */
export function keepFiles(files: Record<string, OutputFile>, played: number, charts: () => string) {
  if (played > 0) {
    files.svg?.write(charts());
    for (const file of Object.values(files)) file.keep();
  } else if (Object.keys(files).length > 0) note('No file was written.');
}

/** A gradebook may hold marks that were given by hand, so one that differs from the new is kept. */
function setAside(place: string, draft: string): void {
  if (!statOf(place)?.size || fs.readFileSync(place).equals(fs.readFileSync(draft))) return;
  const { dir, name, ext } = parse(place);
  const copy = (count: number) => join(dir, `${name}.earlier-${count}${ext}`);
  let count = 1;
  while (fs.existsSync(copy(count))) count++;
  fs.copyFileSync(place, copy(count), fs.constants.COPYFILE_EXCL);
  note(`The earlier gradebook is kept as ${basename(copy(count))}.`);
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

function startOf(path: string): string {
  const bytes = Buffer.alloc(OPENING_BYTES);
  const descriptor = fs.openSync(path, 'r');
  const length = fs.readSync(descriptor, bytes, { position: 0 });
  fs.closeSync(descriptor);
  return bytes.toString('utf8', 0, length);
}

function identify({ dev, ino }: fs.Stats): string {
  return `${dev}:${ino}`;
}

function statOf(path: string | undefined): fs.Stats | undefined {
  return path !== undefined && fs.existsSync(path) ? fs.statSync(path) : undefined;
}

/** Where a path leads through any links, even if no file is there yet. */
function realPlace(path: string): string {
  const folder = fs.realpathSync.native(dirname(path));
  const isLink = fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? realPlace(resolve(folder, fs.readlinkSync(path))) : join(folder, basename(path));
}

function open(path: string) {
  // Node hears nothing while a pipe waits for its reader, so leave Ctrl-C to the system.
  process.off('SIGINT', onInterrupt);
  const descriptor = fs.openSync(path, 'w');
  process.on('SIGINT', onInterrupt);
  return { descriptor, draft: null };
}

function openDraft(place: string, existing: fs.Stats | undefined) {
  if (existing) fs.accessSync(place, fs.constants.W_OK);
  const draft = join(dirname(place), `.simcraps-${randomUUID()}.tmp`);
  const descriptor = fs.openSync(draft, 'wx');
  onExit(() => {
    fs.rmSync(draft, { force: true });
  });
  if (existing) fs.fchmodSync(descriptor, existing.mode);
  return { descriptor, draft };
}
