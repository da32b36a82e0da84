// Confines a command with bubblewrap: it has its own folder and the language's files, and no more.
import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, readlinkSync, realpathSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { basename, dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { promisify } from 'node:util';
import { LIMITS } from './limits.js';
import { orElse } from './processes.js';

/** Without the last, a grader that is root would let a program undo its mounts. */
const ISOLATION =
  '--unshare-all --die-with-parent --proc /proc --dev /dev --dir /tmp --cap-drop ALL';
/** The shell counts a file's size in blocks of 512 bytes. */
const LIMIT_FILES = ['/bin/sh', '-c', `ulimit -f ${LIMITS.writtenBytes / 512}; exec "$@"`, 'sh'];
/** The parts of a prefix, such as /usr or a conda environment, that programs need. */
const PARTS = /^(s?bin|lib(32|64|exec)?|include|share|pyvenv\.cfg|[\w-]+-linux-gnu)$/;
/** A folder with one of these is all a language's: a JDK, Go, Homebrew, or the like of pyenv. */
const LANDMARKS = ['lib/jrt-fs.jar', 'jre/lib/rt.jar', 'pkg/tool', 'Cellar', 'shims'];
const SETTINGS =
  /^(alternatives|ld[.-].*|localtime|crypto-policies|fonts|java.*|python[\d.]*|mono|perl|php|R)$/;

const real = (path: string) => orElse(path, () => realpathSync.native(path));
const isIn = (folder: string, path: string) => `${path}/`.startsWith(join(folder, '/'));
const within = (folder: string, names: RegExp) =>
  orElse([], () => readdirSync(folder))
    .filter((name) => names.test(name))
    .map((name) => join(folder, name));

const foldersOnPath = () => (process.env.PATH ?? '').split(':').filter(isAbsolute);

/** The folders on PATH, and the links in them to tools that live elsewhere. */
export const toolsOnPath = () =>
  foldersOnPath().flatMap((folder) => {
    const near = [real(folder), '/usr/bin', '/usr/sbin', '/usr/lib', '/usr/share'];
    const isFar = (path: string) => !near.some((each) => isIn(each, path));
    return [folder, ...within(folder, /./).filter((path) => isFar(real(path)))];
  });

/** A file or a folder, what it links to, and what is installed with it if it is a tool. */
function installationOf(path: string): string[] {
  if (!existsSync(path)) return [];
  const links = orElse([], () => [resolve(real(dirname(path)), readlinkSync(path))]);
  const prefix = /^(.*\/)(s?bin|shims|(?<=node_modules\/)\.bin)(\/[^/]*)?$/.exec(path)?.[1];
  if (!prefix) return [path, ...links.flatMap(installationOf)];
  const venv = orElse('', () => readFileSync(join(prefix, 'pyvenv.cfg'), 'utf8'));
  const base = /^home = (.+)/m.exec(venv)?.slice(1) ?? [];
  const isWhole =
    prefix.endsWith('/node_modules/') || LANDMARKS.some((name) => existsSync(join(prefix, name)));
  const parts = isWhole ? [resolve(prefix)] : within(prefix, PARTS);
  return [path, ...parts, ...[...links, ...base].flatMap(installationOf)];
}

/** What the builds and runs of one submission can see. */
export class Sandbox {
  readonly #shown = new Set([...within('/etc', SETTINGS), ...within('/nix', /^store$/)]);
  readonly #hidden = [homedir(), join(homedir(), '.local/share'), tmpdir()].map(real);
  #mounts: string[] = [];

  constructor(submission?: string) {
    if (submission)
      this.#hidden.push(real(dirname(resolve(submission))), dirname(real(submission)));
    this.show('/bin', '/usr/bin', '/usr/local/bin');
  }

  /** Makes these readable. A bare name is that of a command on PATH. */
  show(...names: string[]): void {
    const paths = names.flatMap((name) =>
      isAbsolute(name) ? resolve(name) : foldersOnPath().map((folder) => join(folder, name)),
    );
    for (const path of paths.flatMap(installationOf)) this.#shown.add(path).add(real(path));
    const shown = [...this.#shown].filter((path) => this.#mayShow(real(path)));
    this.#mounts = shown
      .filter((path) => !shown.some((other) => other !== path && isIn(other, path)))
      .flatMap((path) => this.#mount(path));
  }

  /** The words to put before a command. */
  around(folder: string): string[] {
    const own = ['--bind', folder, folder, '--chdir', folder];
    return ['bwrap', ...ISOLATION.split(' '), ...this.#mounts, ...own, '--', ...LIMIT_FILES];
  }

  /** Only the like of /usr/share is shown with something hidden in it, which is then covered. */
  #mayShow(path: string): boolean {
    if (PARTS.test(basename(path))) return !this.#hidden.includes(path);
    return !this.#hidden.some((hidden) => isIn(path, hidden));
  }

  #mount(path: string): string[] {
    if (real(path) !== path) return ['--symlink', real(path), path];
    // The whole branch is covered, as a class may be several folders deep.
    const covers = this.#hidden
      .filter((hidden) => isIn(path, hidden) && existsSync(hidden))
      .flatMap((hidden) => ['--tmpfs', join(path, relative(path, hidden).replace(/\/.*/s, ''))]);
    return ['--ro-bind-try', path, path, ...covers];
  }
}

const reasons = new Map<string | undefined, Promise<string | null>>();

/** Null if bubblewrap works here, and otherwise why not, as a sentence. It is tried once. */
export function whyUnconfined(): Promise<string | null> {
  const reason = reasons.get(process.env.PATH) ?? tryBubblewrap();
  reasons.set(process.env.PATH, reason);
  return reason;
}

async function tryBubblewrap(): Promise<string | null> {
  if (process.platform !== 'linux') return 'Bubblewrap runs only on Linux.';
  const [, ...args] = [...new Sandbox().around(tmpdir()), '/bin/sh', '-c', ':'];
  try {
    await promisify(execFile)('bwrap', args, { timeout: LIMITS.startMs });
    return null;
  } catch (error) {
    const { code, stderr } = error as { code: unknown; stderr?: string };
    if (code === 'ENOENT') return 'Bubblewrap is not installed.';
    return `Bubblewrap cannot start (${/.+/.exec(stderr ?? '')?.[0] ?? String(code)}).`;
  }
}
