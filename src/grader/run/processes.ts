// Sees and ends all that a run has started. Only Linux shows more than a process group.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { constants } from 'node:os';
import { MEGABYTE } from './limits.js';

/** A variable that every process of a run inherits, and by which a detached one is found. */
export const RUN_MARK = 'SIMCRAPS_RUN';

/** A process and its descendants, at one moment. */
export interface Usage {
  readonly processes: number;
  readonly cpuMs: number;
  readonly megabytes: number;
  /** Whether a thread is at work, or waits for a core or a disk. */
  readonly isBusy: boolean;
  /** Whether a thread is known to wait for its standard input. */
  readonly isReading: boolean;
  /** Whether a thread is known to be in a call of sleep. */
  readonly isSleeping: boolean;
}

const MS_IN_TICK = 10;
const CALLS =
  process.arch === 'x64'
    ? { read: /^0 0x0 /, sleep: /^(35|230) / }
    : { read: /^63 0x0 /, sleep: /^(101|115) / };

/** A process or a file may be gone at any moment, and then it has nothing to show. */
export function orElse<Value>(nothing: Value, look: () => Value): Value {
  try {
    return look();
  } catch {
    return nothing;
  }
}

const read = (path: string) => orElse('', () => readFileSync(`/proc/${path}`, 'latin1'));
const list = (path: string) => orElse([], () => readdirSync(`/proc/${path}`));
const threadsOf = (pid: number) => list(`${pid}/task`).map((thread) => `${pid}/task/${thread}`);
const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

function statOf(path: string | number) {
  const stat = read(`${path}/stat`);
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  return {
    state: fields[0],
    cpuMs: sum(fields.slice(11, 15).map(Number)) * MS_IN_TICK,
    birth: Number(fields[19]),
  };
}

export const birthOf = (pid: number) => statOf(pid).birth;

function familyOf(pid: number): number[] {
  const children = threadsOf(pid).flatMap(
    (thread) => read(`${thread}/children`).match(/\d+/g) ?? [],
  );
  return [pid, ...children.map(Number).flatMap(familyOf)];
}

export function usageOf(pid: number): Usage {
  const family = familyOf(pid);
  const threads = family.flatMap(threadsOf);
  const isIn = (call: RegExp) => threads.some((thread) => call.test(read(`${thread}/syscall`)));
  const kilobytes = family.map((each) =>
    Number(/VmRSS:\s*(\d+)/.exec(read(`${each}/status`))?.[1] ?? 0),
  );
  return {
    processes: family.length,
    cpuMs: sum(family.map((each) => statOf(each).cpuMs)),
    megabytes: (sum(kilobytes) * 1024) / MEGABYTE,
    isBusy: threads.some((thread) => /[RD]/.test(statOf(thread).state ?? '')),
    // A JVM has many threads, and only a program with no shim is asked about these.
    get isReading() {
      return isIn(CALLS.read);
    },
    get isSleeping() {
      return isIn(CALLS.sleep);
    },
  };
}

/** A shell and bubblewrap tell of a child that a signal killed by adding 128 to its number. */
export const signalOf = (status: number | null) =>
  Object.entries(constants.signals).find(([, number]) => 128 + number === status)?.[0] ?? null;

/** The first process of a run, which leads a process group. */
export interface Leader {
  readonly pid: number;
  readonly birth: number;
  readonly mark: string;
}

export function signalGroup({ pid }: Leader, signal: NodeJS.Signals): void {
  if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
  else orElse(false, () => process.kill(-pid, signal));
}

/** Synchronous, so that it can be the last thing that this process does. */
export function killAll(leader: Leader): void {
  const killed = new Set<number>();
  let found = birthOf(leader.pid) === leader.birth ? familyOf(leader.pid) : [];
  signalGroup(leader, 'SIGKILL');
  // A process may start another before it dies, so look until there is no new one.
  do {
    for (const pid of found) {
      orElse(false, () => process.kill(pid, 'SIGKILL'));
      killed.add(pid);
    }
    found = marked(leader)
      .flatMap(familyOf)
      .filter((pid) => !killed.has(pid));
  } while (found.length > 0);
}

function marked({ birth, mark }: Leader): number[] {
  return list('')
    .map(Number)
    .filter((pid) => pid > 0 && birthOf(pid) >= birth)
    .filter((pid) => read(`${pid}/environ`).includes(`${RUN_MARK}=${mark}`));
}
