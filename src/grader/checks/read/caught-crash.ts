import { StackTrace } from '../../../transcript/read/stack-trace.js';
import type { Ending, Run } from '../../program.js';
import { crashed } from '../../run/fault.js';
import { printed } from './text.js';

const LINES_READ = 200;
/** Such as "Goodbye". */
const MOST_LINES_AFTER = 2;

/** A program that catches an error, prints its trace and ends has crashed all the same. */
export function trueEnding({ steps, ending }: Run): Ending {
  if (ending.type !== 'exited') return ending;
  const last = printed(steps.slice(steps.findLastIndex(({ type }) => type !== 'output') + 1));
  const lines = last.trimEnd().split('\n').slice(-LINES_READ);
  const trace = new StackTrace();
  const read = lines.map((line, at) => trace.read(line, lines[at + 1] ?? ''));
  if (!read.slice(-1 - MOST_LINES_AFTER).some(Boolean)) return ending;
  const error = read.find((line) => line?.error)?.error?.replace(/\.$/, '') ?? 'an error';
  return crashed(`The program caught ${error}, and ended.`);
}
