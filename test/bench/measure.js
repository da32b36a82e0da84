import { playPlainSession } from './plain-loop.js';

const ROUNDS = 7;
const ROUND_MS = 400;

/** A piece of work plays for a moment, and returns how many rolls that took. */
export const plainLoop = () => {
  let rolls = 0;
  for (let session = 0; session < 100; session++) rolls += playPlainSession().totalRolls;
  return rolls;
};

async function rollsPerSecond(work) {
  const start = performance.now();
  let rolls = 0;
  do rolls += await work();
  while (performance.now() - start < ROUND_MS);
  return rolls / ((performance.now() - start) / 1000);
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * Prints the speed of `work` as a ratio to `baseline`. The two take turns, so that a busy machine
 * slows both, and the median round counts.
 */
export async function compareSpeed({
  name,
  work,
  target,
  baseline = plainLoop,
  of = 'the plain loop',
}) {
  const rounds = [];
  for (let round = 0; round <= ROUNDS; round++) {
    rounds.push({ base: await rollsPerSecond(baseline), rate: await rollsPerSecond(work) });
  }
  const warm = rounds.slice(1);
  const ratio = median(warm.map(({ base, rate }) => rate / base));
  const millions = (key) => (median(warm.map((round) => round[key])) / 1e6).toFixed(1);
  report({
    name,
    result: `${ratio.toPrecision(3)} × ${of} (${millions('rate')} against ${millions('base')} million rolls a second)`,
    target: target && `at least ${target}`,
    met: !target || ratio >= target,
  });
}

/** Prints one result. A missed target fails the run. */
export function report({ name, result, target, met }) {
  console.log(`${name}: ${result}${target ? `; target ${target}: ${met ? 'met' : 'MISSED'}` : ''}`);
  if (!met) process.exitCode = 1;
}
