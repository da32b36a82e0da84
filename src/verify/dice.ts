import * as z from 'zod/mini';
import type { Fault } from '../cases/fault.js';
import { quote } from '../core/errors.js';
import { isRoll, readRoll, ROLL_FORMS, ROLLS, sumOf, totalOf, TOTALS } from '../core/roll.js';
import type { Roll, RollInput, Total } from '../core/roll.js';
import { fields, parse, wholeNumber } from '../core/schema.js';
import { chiSquare, chiSquareTail } from '../stats/chi-square.js';
import { formatCount } from '../text/numbers.js';
import { checkFunction } from './options.js';
import { contrast, describeThrown, failed, isPromiseLike, mishap, plain } from './verdict.js';
import { refusePromise, type Verdict } from './verdict.js';

/** How {@link checkDice} tests. */
export interface DiceOptions {
  /** How many rolls to take, from 3,600 to 1,000,000. The default is 36,000. */
  readonly runs?: number | undefined;
}

/** With fewer, the rarest count is too small for the chi-square curve to be trusted so far out. */
const FEWEST_ROLLS = 3600;
/** For each test. That leaves a wide margin under the stated one in a million for all three. */
const FALSE_ALARM = 1e-10;
const TWO_DICE = 'Roll two dice, each from 1 to 6 and on its own, and add them.';

const optionsSchema = fields({ runs: z.optional(wholeNumber(FEWEST_ROLLS, 1_000_000)) });

/** Labels that were seen, and the equally likely labels of fair dice. */
interface Tally {
  readonly name: string;
  readonly seen: readonly string[];
  readonly fair: readonly string[];
  readonly rule: string;
}

/**
 * Rolls somebody's dice many times. Each roll must be possible, and the totals, the faces and
 * successive rolls must pass chi-square tests. Fair dice fail less than once in a million checks.
 * The counterexample says how many rolls it took to show the fault.
 * @throws `CrapsError` `INVALID_ARGUMENT`
 */
export function checkDice(
  roll: () => RollInput,
  options: DiceOptions = {},
): Verdict<{ readonly runs: number }> {
  checkFunction('roll', roll);
  const { runs = 36_000 } = parse(optionsSchema, options, 'INVALID_ARGUMENT', 'options');
  const rolls: (Roll | Total)[] = [];
  while (rolls.length < runs) {
    const fault = takeRoll(roll, rolls);
    if (fault) return failed({ runs: rolls.length + 1 }, fault, fault.lesson);
  }
  const tallies = talliesOf(rolls);
  for (const tally of tallies) {
    const fault = judge(tally);
    if (fault) return failed({ runs }, fault, fault.lesson);
  }
  return { ok: true, checked: ['range', ...tallies.map(({ name }) => name)], runs };
}

function takeRoll(roll: () => unknown, rolls: (Roll | Total)[]): Fault | null {
  const name = `Roll ${rolls.length + 1}`;
  try {
    const value = roll();
    if (isPromiseLike(value)) {
      refusePromise(value);
      return mishap(`${name} is not ready.`, ROLL_FORMS, 'a promise', 'Return each roll at once.');
    }
    if (!isRoll(value)) {
      const lesson = contrast(`${name} is impossible.`, ROLL_FORMS, quote(value), TWO_DICE);
      return { expected: ROLL_FORMS, actual: plain(value), lesson };
    }
    rolls.push(readRoll(value));
    return null;
  } catch (thrown) {
    return mishap(`${name} threw.`, ROLL_FORMS, describeThrown(thrown));
  }
}

// In either order: some programs sort the faces, which changes no game.
const facesLabel = (roll: Roll) => `${Math.min(...roll)}-${Math.max(...roll)}`;
const band = (total: Total) => (total < 6 ? '2-5' : total > 8 ? '9-12' : '6-8');

function talliesOf(rolls: readonly (Roll | Total)[]): Tally[] {
  const totals = rolls.map((roll) => totalOf(roll));
  const faces = rolls.filter((roll) => typeof roll !== 'number');
  const bands = totals.map(band);
  const fairTotals = TOTALS.flatMap((total) => ROLLS.map(sumOf).filter((sum) => sum === total));
  const fairBands = fairTotals.map(band);
  const byTotal: Tally = {
    name: 'totals',
    seen: totals.map(String),
    fair: fairTotals.map(String),
    rule: `${TWO_DICE} Of the 36 ways that they fall, six make 7, and only one makes 2 or 12.`,
  };
  const byFaces: Tally = {
    name: 'faces',
    seen: faces.map(facesLabel),
    fair: ROLLS.map(facesLabel),
    rule: 'Each die shows every face equally often, whatever the other shows.',
  };
  const byPair: Tally = {
    name: 'successive rolls',
    seen: bands.flatMap((second, at) => (at % 2 ? `${bands[at - 1] ?? ''} then ${second}` : [])),
    fair: fairBands.flatMap((first) => fairBands.map((second) => `${first} then ${second}`)),
    rule: 'Dice have no memory: a roll says nothing about the next.',
  };
  return faces.length >= FEWEST_ROLLS ? [byTotal, byFaces, byPair] : [byTotal, byPair];
}

function countsOf(labels: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const label of labels) counts.set(label, (counts.get(label) ?? 0) + 1);
  return counts;
}

function judge({ name, seen, fair, rule }: Tally): Fault | null {
  const counts = countsOf(seen);
  const rows = [...countsOf(fair)].map(([label, ways]) => ({
    label,
    chance: ways / fair.length,
    expected: Math.round((seen.length * ways) / fair.length),
    got: counts.get(label) ?? 0,
  }));
  const statistic = chiSquare(
    rows.map(({ got }) => got),
    rows.map(({ chance }) => chance),
  );
  if (chiSquareTail(statistic, rows.length - 1) >= FALSE_ALARM) return null;

  const line = (label: string, ...cells: (number | string)[]) =>
    `  ${label.padStart(name.length)}${cells.map((cell) => String(cell).padStart(10)).join('')}`;
  const missing = rows.filter(({ got }) => got === 0).map(({ label }) => label);
  return {
    expected: Object.fromEntries(rows.map(({ label, expected }) => [label, expected])),
    actual: Object.fromEntries(rows.map(({ label, got }) => [label, got])),
    lesson: [
      `These are not two fair dice: in ${formatCount(seen.length, 'sample')}, the ${name} are further off than chance allows.`,
      line(name, 'expected', 'got'),
      ...rows.map(({ label, expected, got }) => line(label, expected, got)),
      ...(missing.length > 0 ? [`  Never came: ${missing.join(', ')}`] : []),
      `  Rule: ${rule}`,
    ],
  };
}
