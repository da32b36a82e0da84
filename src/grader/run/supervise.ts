// Runs one command within the limits, and leaves nothing of it behind.
import { randomUUID } from 'node:crypto';
import { onExit } from 'signal-exit';
import { CrapsError } from '../../core/errors.js';
import type { Ending } from '../program.js';
import { crashed, hung } from './fault.js';
import { launch, type Command, type Place } from './launch.js';
import { LIMITS } from './limits.js';
import { birthOf, killAll, signalGroup, signalOf, usageOf, type Usage } from './processes.js';
import { Stopwatch } from './stopwatch.js';

/** The controls of a running command. */
export interface Controls {
  readonly type: (line: string) => void;
  readonly endInput: () => void;
  /** It has got somewhere, and may now take this long to get further. */
  readonly allow: (pauseMs: number) => void;
  /** It starts its work afresh, with all the time that it had at first. */
  readonly resetTime: () => void;
  readonly end: (ending: Ending) => void;
  readonly hasEnded: () => boolean;
}

export interface Listener {
  readonly firstPauseMs: number;
  readonly totalMs: number;
  readonly lookEveryMs?: number;
  start?(controls: Controls): void;
  hear(text: string, controls: Controls): void;
  look?(usage: Usage, controls: Controls): void;
  /** Whether it has nothing to do for now, and so need not be watched. */
  isWaiting?(): boolean;
  /** Its time is up. Without this, it is ended as hung. */
  late?(controls: Controls): void;
}

export interface Outcome {
  /** Set if the command did not end by itself. */
  readonly ending: Ending | undefined;
  readonly status: number | null;
  readonly signal: string | null;
  readonly stderr: string;
}

const LOOK_EVERY_MS = 100;
/** For a wrapper to stop its container, and for a process that got away to let go of a pipe. */
const GRACE_MS = 2000;
const LAST_GRACE_MS = 200;

export async function supervise(
  command: Command,
  place: Place,
  listener: Listener,
): Promise<Outcome> {
  place.signal?.throwIfAborted();
  const mark = randomUUID();
  const child = launch(command, place, mark);
  if (child.pid === undefined) {
    const cause = await new Promise<Error>((resolve) => child.once('error', resolve));
    const message = `Cannot start ${child.spawnfile}: ${cause.message}`;
    throw new CrapsError('MISSING_TOOL', message, { cause });
  }
  const leader = { pid: child.pid, birth: birthOf(child.pid), mark };
  const stopwatch = new Stopwatch();
  const timers: NodeJS.Timeout[] = [];
  const errors: unknown[] = [];
  let pauseMs = listener.firstPauseMs;
  let ending: Ending | undefined;
  let stderr = '';

  const kill = () => {
    // The group has the sandbox's first process, which takes all the others with it.
    if (place.sandbox) signalGroup(leader, 'SIGKILL');
    else killAll(leader);
  };
  const forget = onExit(() => {
    if (place.wrap) {
      signalGroup(leader, 'SIGTERM');
      // This process is ending, and can wait only by blocking.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, LAST_GRACE_MS);
    }
    kill();
  });
  const controls: Controls = {
    type: (line) => child.stdin.write(`${line}\n`),
    endInput: () => child.stdin.end(),
    allow(ms) {
      pauseMs = ms;
      stopwatch.lap();
    },
    resetTime() {
      stopwatch.totalMs = 0;
      controls.allow(listener.firstPauseMs);
    },
    hasEnded: () => ending !== undefined,
    end(reason) {
      if (ending) return;
      ending = reason;
      if (child.exitCode !== null || child.signalCode !== null) return;
      if (place.wrap) {
        child.stdin.end();
        signalGroup(leader, 'SIGTERM');
        timers.push(setTimeout(kill, GRACE_MS));
      } else kill();
    },
  };
  const stop = () => {
    controls.end({ type: 'stopped' });
  };
  /** What a listener throws ends the run, and is thrown once it has ended. */
  const whileRunning = (act: () => void) => {
    try {
      if (!ending) act();
    } catch (error) {
      errors.push(error);
      stop();
    }
  };
  const look = () => {
    if (listener.isWaiting?.()) return;
    const usage = usageOf(leader.pid);
    stopwatch.advance(usage);
    const excess = place.isTrusted ? undefined : excessOf(usage);
    const delay = delayOf(stopwatch, pauseMs, listener.totalMs);
    const reason = excess ?? delay;
    if (delay && listener.late) listener.late(controls);
    else if (reason) controls.end(reason);
    else listener.look?.(usage, controls);
  };

  place.signal?.addEventListener('abort', stop);
  const looking = setInterval(whileRunning, listener.lookEveryMs ?? LOOK_EVERY_MS, look);
  // A program is free to end without reading what was typed.
  child.stdin.on('error', () => undefined);
  child.stdout.setEncoding('utf8').on('data', (text: string) => {
    whileRunning(() => {
      listener.hear(text, controls);
    });
  });
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    stderr += text;
    if (stderr.length <= LIMITS.outputCharacters) return;
    if (place.isTrusted) stderr = stderr.slice(-LIMITS.detailCharacters);
    else child.stderr.destroy();
  });
  child.once('exit', () => {
    clearInterval(looking);
    kill();
    timers.push(setTimeout(() => child.stdio.map((pipe) => pipe?.destroy()), GRACE_MS));
  });
  whileRunning(() => listener.start?.(controls));
  await new Promise((resolve) => child.once('close', resolve));

  timers.forEach(clearTimeout);
  forget();
  place.signal?.removeEventListener('abort', stop);
  place.signal?.throwIfAborted();
  if (errors.length > 0) throw errors[0];
  const signal = child.signalCode ?? (place.sandbox ? signalOf(child.exitCode) : null);
  return { ending, status: child.exitCode, signal, stderr };
}

function excessOf({ megabytes, processes }: Usage): Ending | undefined {
  if (megabytes > LIMITS.memoryMegabytes) {
    return crashed(`The program used more than ${LIMITS.memoryMegabytes} MB of memory.`);
  }
  if (processes > LIMITS.processes) {
    return crashed(`The program started more than ${LIMITS.processes} processes.`);
  }
  return undefined;
}

function delayOf(stopwatch: Stopwatch, pauseMs: number, totalMs: number): Ending | undefined {
  if (stopwatch.sinceLapMs > pauseMs) {
    return hung('The program hung: it did not ask, roll or end in time.');
  }
  if (stopwatch.totalMs > totalMs) {
    return hung(`The program had not ended after ${totalMs / 1000} s.`);
  }
  return undefined;
}
