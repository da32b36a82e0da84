import { constants, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { cp, lstat, mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onExit } from 'signal-exit';
import type { Run } from '../program.js';
import { Unbuildable } from './fault.js';

/** Where the grader's own files stand in the copy of a submission. */
export const OWN_FOLDER = '.simcraps';

const WHOLLY = { recursive: true, force: true, maxRetries: 3 };

/** A temporary copy of a submission. It is built in `folder`, and each run borrows a copy of that. */
export class Workspace {
  readonly #root = mkdtempSync(join(tmpdir(), 'simcraps-'));
  readonly folder = join(this.#root, 'built');
  readonly #unchanged: { folder: string; state: string }[] = [];
  #copies = 0;
  readonly #forget = onExit(
    () => {
      rmSync(this.#root, WHOLLY);
    },
    // The programs that write here are killed first.
    { alwaysLast: true },
  );

  constructor() {
    mkdirSync(this.folder);
  }

  async write(files: Iterable<readonly [string, string | Uint8Array]>): Promise<void> {
    for (const [name, contents] of files) {
      const path = join(this.folder, name);
      try {
        await mkdir(dirname(path), { recursive: true });
        // A zip may not say which of its files are programs.
        await writeFile(path, contents, { mode: 0o755 });
      } catch (error) {
        if (!/EEXIST|EISDIR|ENOTDIR|ENAMETOOLONG|INVALID_ARG|EINVAL/.test(codeOf(error)))
          throw error;
        throw new Unbuildable('A file has a name that cannot be used.', name);
      }
    }
  }

  /** Lends a folder that is just as it was built. Most programs write nothing, so it is kept. */
  async lend(use: (folder: string) => Promise<Run>): Promise<Run> {
    const copy = this.#unchanged.pop() ?? (await this.#copy());
    const run = await use(copy.folder);
    const hasWrittenFiles = (await stateOf(copy.folder).catch(codeOf)) !== copy.state;
    if (hasWrittenFiles) await rm(copy.folder, WHOLLY);
    else this.#unchanged.push(copy);
    return { ...run, hasWrittenFiles };
  }

  async remove(): Promise<void> {
    await rm(this.#root, WHOLLY);
    this.#forget();
  }

  async #copy() {
    const folder = join(this.#root, `run-${++this.#copies}`);
    await cp(this.folder, folder, { recursive: true, mode: constants.COPYFILE_FICLONE });
    return { folder, state: await stateOf(folder) };
  }
}

const codeOf = (error: unknown) => String((error as NodeJS.ErrnoException).code);

async function stateOf(path: string): Promise<string> {
  const stats = await lstat(path);
  const names = stats.isDirectory() ? await readdir(path) : [];
  const inside = await Promise.all(names.map((name) => stateOf(join(path, name))));
  return [path, stats.size, stats.ctimeMs, ...inside].join();
}
