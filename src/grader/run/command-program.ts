// A program in any language, started by the user's `run` command. It has no shim to say when it
// waits for an answer, so that is told from its processes and from how its output ends.
import { statSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { parseArgsStringToArgv } from 'string-argv';
import { CrapsError } from '../../core/errors.js';
import type { Ending, Operator, Run } from '../program.js';
import { toolsOnPath } from './confine.js';
import { crashed } from './fault.js';
import type { Command, Place } from './launch.js';
import { LIMITS } from './limits.js';
import { orElse, signalOf, type Usage } from './processes.js';
import { Recording } from './recording.js';
import terminal from './shims/terminal.sh?raw';
import { supervise, type Outcome } from './supervise.js';
import { findTool, runTool } from './tools.js';

const LOOK_EVERY_MS = 10;
const PROMPT = /([^\n]|[?:>]\s*|\b(enter|type|press|y\/n)\b.*\s*)$/i;
const ERROR = /error|exception|panic|traceback|\bline \d+/i;

const shell = (script: string, ...args: string[]): Command => ['sh', '-c', script, 'sh', ...args];

/** A command that is missing is the user's mistake. A missing ./file is the student's. */
export async function checkCommand(run: string, place: Place): Promise<void> {
  // A file that the user names, such as a script or a library of theirs, is theirs to show.
  const paths = run.match(/(?<![^\s"'=:])\/[^\s"';&|()<>:]+/g) ?? [];
  const files = paths.filter((path) => orElse(false, () => statSync(path).isFile()));
  place.sandbox?.show(...toolsOnPath(), ...files);
  const locate = () => Promise.resolve('sh');
  await findTool({ title: 'a shell', probe: shell('true'), locate }, place);
  const name = parseArgsStringToArgv(run).find((word) => !/^\w+=/.test(word)) ?? '';
  if (!/^(\/[\w./+-]+|[\w.+-]+)$/.test(name)) return;
  const { ok } = await runTool(shell('command -v "$1"', name), place);
  if (!ok)
    throw new CrapsError('MISSING_TOOL', `Cannot run "${run}": there is no command ${name}.`);
}

export function commandRuns(run: string, pauseMs: number) {
  return async (operator: Operator, place: Place): Promise<Run> => {
    const recording = new Recording(operator);
    let quietLooks = 0;
    let lastNeededMs = Infinity;
    const outcome = await supervise(shell(terminal, run), place, {
      firstPauseMs: pauseMs,
      totalMs: pauseMs * LIMITS.pausesInRun,
      lookEveryMs: LOOK_EVERY_MS,
      hear(text, controls) {
        quietLooks = 0;
        controls.allow(pauseMs);
        recording.print(text, controls);
      },
      look(usage, controls) {
        const neededMs = quietNeededMs(usage, recording);
        // Each kind of wait starts its own count: what was printed between two may be unheard yet.
        if (neededMs !== lastNeededMs) quietLooks = 0;
        lastNeededMs = neededMs;
        // Looks are counted, not timed, so that a slow moment of the grader's is not taken for quiet.
        if (++quietLooks * LOOK_EVERY_MS < neededMs) return;
        quietLooks = 0;
        controls.allow(pauseMs);
        recording.answer(controls);
      },
    });
    return recording.finish(outcome.ending ?? endingOf(outcome, recording));
  };
}

/** The less sure it is that a program waits for input, the longer it has to be quiet. */
function quietNeededMs(usage: Usage, { printed, requests }: Recording): number {
  if (usage.isBusy) return Infinity;
  const hasPrompt = PROMPT.test(stripVTControlCharacters(printed.slice(-200)));
  if (usage.isReading) return hasPrompt ? 20 : 100;
  if (usage.isSleeping) return Infinity;
  if (hasPrompt) return 200;
  return printed || requests > 0 ? 2000 : 5000;
}

/** A status other than 0 is no crash by itself. */
function endingOf({ status, signal, stderr }: Outcome, { printed, requests }: Recording): Ending {
  const lastWords = (printed + stderr).slice(-LIMITS.detailCharacters);
  const killer = signal ?? signalOf(status);
  if (killer) return crashed(`The program was killed by ${killer}.`, lastWords);
  const hasFailed =
    status !== 0 && (ERROR.test(lastWords) || (requests === 0 && Number(status) > 125));
  return hasFailed
    ? crashed(`The program failed with status ${String(status)}.`, lastWords)
    : { type: 'exited' };
}
