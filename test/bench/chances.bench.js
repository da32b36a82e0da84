import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { plainLoop, report } from './measure.js';

const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));
const QUESTION = 'chances three-point-molly --hours 3';
const ROLLS = 10_000 * 300;
// That is 3 s of CPU where the plain loop makes 33 million rolls a second.
const TARGET = 0.03;
// It counts every thread, and the start of Node.
const TELL_CPU = `data:text/javascript,process.on('exit', () => console.error(JSON.stringify(process.cpuUsage())))`;

const secondsIn = ({ user, system }) => (user + system) / 1e6;

function round() {
  const start = process.cpuUsage();
  let rolls = 0;
  while (rolls < 10 * ROLLS) rolls += plainLoop();
  const plainSeconds = (secondsIn(process.cpuUsage(start)) * ROLLS) / rolls;
  const args = ['--import', TELL_CPU, CLI, ...QUESTION.split(' '), '--seed', 'bench'];
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  if (status !== 0) throw new Error(stderr);
  const seconds = secondsIn(JSON.parse(stderr.trim().split('\n').at(-1)));
  return { seconds, ratio: plainSeconds / seconds };
}

const { seconds, ratio } = [round(), round(), round()].sort((a, b) => a.ratio - b.ratio)[1];
report({
  name: `simcraps ${QUESTION}`,
  result: `${ratio.toPrecision(2)} × the plain loop (${seconds.toFixed(1)} s of CPU)`,
  target: `at least ${TARGET}`,
  met: ratio >= TARGET,
});
