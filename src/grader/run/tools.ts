// The compilers and interpreters that the user has, on PATH or inside a wrapper.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { CrapsError } from '../../core/errors.js';
import { fault, FLOODED, Unbuildable } from './fault.js';
import type { Command, Place } from './launch.js';
import { LIMITS } from './limits.js';
import { supervise } from './supervise.js';

export interface Tool {
  /** As in "Grading this needs a JDK". */
  readonly title: string;
  /** Its name inside a wrapper, and then arguments that show it to work. */
  readonly probe: Command;
  /** Its real path. What stands on PATH is often a script that is slow and needs an environment. */
  locate(): Promise<string>;
}

const located = new Map<string, Promise<string>>();
const workConfined = new Set<string>();

/** Gives the word that starts the tool. */
export async function findTool(tool: Tool, place: Place): Promise<string> {
  const [name = '', ...args] = tool.probe;
  if (place.wrap) {
    await probe(tool.probe, place);
    return name;
  }
  const key = `${name} ${process.env.PATH ?? ''}`;
  const locating = located.get(key) ?? tool.locate();
  located.set(key, locating);
  const path = await locating.catch((cause: unknown) => {
    located.delete(key);
    const message = `Grading this needs ${tool.title}, but there is no working ${name} on PATH.`;
    throw new CrapsError('MISSING_TOOL', message, { cause });
  });
  place.sandbox?.show(path);
  if (place.sandbox && !workConfined.has(path)) {
    await probe([path, ...args], place);
    workConfined.add(path);
  }
  return path;
}

/** A tool that cannot start where it is confined must not pass for a fault of the student's. */
async function probe(command: Command, place: Place): Promise<void> {
  const { ok, output } = await runTool(command, place);
  if (ok) return;
  const inside = place.wrap ? `the wrapper "${place.wrap}"` : 'bubblewrap';
  const message = `Cannot start ${command[0] ?? ''} inside ${inside}. ${fault(output).message}`;
  throw new CrapsError('MISSING_TOOL', message.trim());
}

/** Runs a tool as the user would, in their environment. It must be given nothing of a student's. */
export const askTool = (name: string, ...args: string[]) =>
  promisify(execFile)(name, args, { timeout: LIMITS.buildMs });

/** Runs a tool that asks no questions, such as a compiler. */
export async function runTool(
  command: Command,
  place: Place,
): Promise<{ ok: boolean; output: string }> {
  let stdout = '';
  const { ending, status, stderr } = await supervise(command, place, {
    firstPauseMs: LIMITS.buildMs,
    totalMs: LIMITS.buildMs,
    hear(text, { end }) {
      stdout += text;
      if (stdout.length > LIMITS.outputCharacters) end(FLOODED);
    },
  });
  if (ending) throw new Unbuildable('The program takes too much time or memory to build.');
  return { ok: status === 0, output: stdout + stderr };
}
