import { Table } from 'simcraps/table';
import { verifyImplementation, verifyTable } from 'simcraps/testing';
import { tableEngine } from '../testing/engines.js';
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

// Our own table is the engine, so its time is in both figures. The two take turns.
const engine = tableEngine(Table);
const cases = [];
await verifyTable((tableCase) => (cases.push(tableCase), engine(tableCase)));

async function msOf(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const rounds = [];
for (let round = 0; round < 7; round++) {
  const [alone, all] = [
    await msOf(() => cases.forEach(engine)),
    await msOf(() => verifyTable(engine)),
  ];
  rounds.push({ all, ratio: all / alone });
}
const { all, ratio } = rounds.sort((a, b) => a.ratio - b.ratio)[3];
report({
  name: `verifyTable, all kinds in ${cases.length} cases`,
  result: `${ratio.toFixed(1)} × what Table needs to play them (${Math.round(all)} ms)`,
  target: 'at most 3',
  met: ratio <= 3,
});
