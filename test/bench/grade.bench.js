import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { report } from './measure.js';

const pathOf = (path) => fileURLToPath(new URL(path, import.meta.url));
const RIGHT = pathOf('../fixtures/programs/java-right');

// The command ends with status 1, and so throws here, if the program does not pass.
const grade = (...args) =>
  execFileSync(process.execPath, [pathOf('../../dist/cli.js'), 'grade', ...args]);

const classes = mkdtempSync(join(tmpdir(), 'simcraps-'));
const alone = compareTimes(
  () => grade(RIGHT),
  () => execFileSync('javac', ['-d', classes, join(RIGHT, 'Main.java')]),
);
rmSync(classes, { recursive: true });
report({
  name: 'Grading a correct Java submission',
  result: `${alone.ratio.toPrecision(3)} × its own javac (${alone.seconds})`,
  target: 'at most 8',
  met: alone.ratio <= 8,
});

const cores = availableParallelism();
const submissions = Array(2 * cores).fill(RIGHT);
const together = compareTimes(
  () => grade(...submissions, '--jobs', '1'),
  () => grade(...submissions),
);
report({
  name: `Grading a class of ${submissions.length} on ${cores} cores`,
  result: `${together.ratio.toPrecision(3)} × as fast as one at a time (${together.seconds})`,
  target: cores > 1 && 'above 1',
  met: cores === 1 || together.ratio > 1,
});

/** The two take turns, so that a busy machine slows both, and the median of three rounds counts. */
function compareTimes(...works) {
  const rounds = Array.from({ length: 3 }, () => works.map(secondsOf));
  const [first, second] = rounds.sort(([a, b], [c, d]) => a / b - c / d)[1];
  return { ratio: first / second, seconds: `${first.toFixed(1)} s and ${second.toFixed(1)} s` };
}

function secondsOf(work) {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}
