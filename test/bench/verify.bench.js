import { verifyImplementation } from 'simcraps/testing';
import { FAULTS } from '../testing/planted-faults.js';
import { learner, returning, STATISTICS } from '../testing/programs.js';
import { report } from './measure.js';

async function timed(name, play) {
  const start = performance.now();
  const verdict = await verifyImplementation(play);
  return { name, verdict, ms: Math.round(performance.now() - start) };
}

const runs = [];
for (const [name, steps] of Object.entries(FAULTS)) {
  runs.push(await timed(name, learner(steps)));
  runs.push(await timed(`${name} (statistics only)`, returning(STATISTICS, learner(steps))));
}
runs.sort((a, b) => a.ms - b.ms);
const slowest = runs.at(-1);
const longest = Math.max(
  ...runs.map(({ verdict }) => verdict.counterexample?.rolls.length ?? Infinity),
);

report({
  name: `verifyImplementation, ${Object.keys(FAULTS).length} planted faults`,
  result: `median ${runs[runs.length >> 1].ms} ms, slowest ${slowest.ms} ms (${slowest.name}), longest counterexample ${longest} rolls`,
  target: 'each within 2000 ms and 12 rolls',
  met: slowest.ms <= 2000 && longest <= 12,
});

const right = await timed('a correct program', learner());
report({
  name: 'verifyImplementation, a correct program',
  result: `${right.ms} ms`,
  met: right.verdict.ok,
});
