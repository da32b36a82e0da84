// Starts a command. Somebody else's gets a bare environment, inside the sandbox or the user's wrapper.
import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { parseArgsStringToArgv } from 'string-argv';
import type { Sandbox } from './confine.js';
import { RUN_MARK } from './processes.js';

export type Command = readonly string[];

/** Where and how a command runs. */
export interface Place {
  readonly folder: string;
  /** The user's own command is one line for the shell, with their environment and no limit but time. */
  readonly isTrusted?: boolean;
  readonly wrap?: string | undefined;
  readonly sandbox?: Sandbox | undefined;
  readonly signal?: AbortSignal | undefined;
}

const FOR_PROGRAMS = /^(PATH|PATHEXT|SYSTEMROOT)$/i;
/** What container tools need to find their service. */
const FOR_WRAPPERS = /^(PATH|PATHEXT|SYSTEMROOT|HOME|XDG_RUNTIME_DIR|(DOCKER|CONTAINER)_\w+)$/i;
const LOCALE = process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8';

export function launch(
  command: Command,
  { folder, isTrusted, wrap, sandbox }: Place,
  mark: string,
): ChildProcessWithoutNullStreams {
  const wrapper = parseArgsStringToArgv(wrap ?? '').map((word) =>
    word.replaceAll('{dir}', () => folder),
  );
  const [file = '', ...args] = [...(sandbox?.around(folder) ?? wrapper), ...command];
  const passed = wrap ? FOR_WRAPPERS : FOR_PROGRAMS;
  const bare = {
    HOME: folder,
    TMPDIR: folder,
    LC_ALL: LOCALE,
    TERM: 'dumb',
    // A confined program has no list of users to find its name in.
    LOGNAME: 'player',
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => passed.test(name))),
  };
  return spawn(file, args, {
    cwd: folder,
    shell: isTrusted,
    env: { ...(isTrusted ? process.env : bare), [RUN_MARK]: mark },
    // A process group of its own, which can be killed as one.
    detached: process.platform !== 'win32',
    windowsHide: true,
  });
}
