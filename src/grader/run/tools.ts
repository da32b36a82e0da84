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

/** Gives the word that starts the tool. */
export async function findTool(tool: Tool, place: Place): Promise<string> {
  const [name = ''] = tool.probe;
  if (place.wrap) {
    const { ok, output } = await runTool(tool.probe, place);
    if (ok) return name;
    const message = `Cannot start ${name} inside the wrapper "${place.wrap}". ${fault(output).message}`;
    throw new CrapsError('MISSING_TOOL', message.trim());
  }
  const key = `${name} ${process.env.PATH ?? ''}`;
  const path = located.get(key) ?? tool.locate();
  located.set(key, path);
  return path.catch((cause: unknown) => {
    located.delete(key);
    const message = `Grading this needs ${tool.title}, but there is no working ${name} on PATH.`;
    throw new CrapsError('MISSING_TOOL', message, { cause });
  });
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
