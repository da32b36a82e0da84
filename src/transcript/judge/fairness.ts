// Tests the totals by likelihood ratios. For fair dice, the mean of each ratio is at most 1, so it
// reaches r with a chance of at most 1/r (Markov's inequality). Unlike a chi-square test, this is
// exact for few rolls, and holds although the rolls themselves decide when a session ends.
import { TOTALS } from '../../core/roll.js';
import type { Findings } from './findings.js';

const FALSE_ALARMS = 1e-6;

/** The chance of a total with two dice of this many sides. */
const twoDice = (sides: number) => (total: number) =>
  Math.max(0, sides - Math.abs(total - sides - 1)) / sides ** 2;

/** Reports unfair dice. The rolls that no dice can show are then part of that one fault. */
export function judgeDice(
  findings: Findings,
  counts: readonly number[],
  rolls: number,
  line: number,
): void {
  const actual = unfairness(counts);
  if (actual === null) return;
  const impossible = findings.withdraw('IMPOSSIBLE_ROLL', 'dice');
  const proof = impossible
    ? ` ${impossible.message.slice(0, -1)}, as on line ${impossible.line}.`
    : '';
  const message = `The ${rolls} rolls are not those of two fair dice. They look like ${actual}.${proof}`;
  findings.fault({ line, code: 'UNFAIR_DICE', expected: 'two fair dice', actual, message });
}

/** What the dice seem to be instead, or null if they may be fair. `counts` is indexed by total. */
export function unfairness(counts: readonly number[]): string | null {
  const countOf = (total: number) => counts[total] ?? 0;
  const logChance = (chanceOf: (total: number) => number) =>
    sum(TOTALS.map((total) => countOf(total) && countOf(total) * Math.log(chanceOf(total))));
  const fair = twoDice(6);
  /** Over all dice, with those near to fair favoured as if `weight` fair rolls had been seen. */
  const logChanceOfAny = (weight: number) =>
    sum(TOTALS.map((total) => logRising(weight * fair(total), countOf(total)))) -
    logRising(weight, sum(TOTALS.map(countOf)));

  const rivals: [string, number][] = [
    ['two five-sided dice', logChance(twoDice(5))],
    ['one number drawn evenly, not the sum of two dice', logChance(() => 1 / 11)],
    ['one die counted twice', logChance((total) => (total % 2 === 0 ? 1 / 6 : 0))],
    [describeWorst(countOf, fair), Math.max(logChanceOfAny(8), logChanceOfAny(300))],
  ];
  // The last rival is two ratios, and all share the false alarms.
  const bar = logChance(fair) + Math.log((rivals.length + 1) / FALSE_ALARMS);
  const [verdict, best] = rivals.reduce((a, b) => (b[1] > a[1] ? b : a));
  return best > bar ? verdict : null;
}

function describeWorst(countOf: (total: number) => number, fair: (total: number) => number) {
  const rolls = sum(TOTALS.map(countOf));
  const surprise = (total: number) =>
    Math.abs(countOf(total) - rolls * fair(total)) / Math.sqrt(fair(total));
  const worst = TOTALS.reduce((a, b) => (surprise(b) > surprise(a) ? b : a));
  const due = Math.round(rolls * fair(worst));
  return `dice that gave ${worst} on ${countOf(worst)} rolls, where about ${due} were due`;
}

/** ln of x (x + 1) … (x + count - 1) */
function logRising(x: number, count: number): number {
  let log = 0;
  for (let step = 0; step < count; step++) log += Math.log(x + step);
  return log;
}

function sum(values: readonly number[]): number {
  return values.reduce((a, b) => a + b, 0);
}
