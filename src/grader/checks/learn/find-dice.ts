import { UNEVEN } from '../dice.js';
import type { Task } from '../setup.js';
import type { Play } from '../play.js';
import { Rules } from '../rules/rules.js';
import type { Solution } from '../solution.js';
import { fail, PASS, skip } from '../verdict.js';
import { explainingCount } from './count-dice.js';
import { setupOf } from './exercise.js';
import { printedDice } from './printed-dice.js';
import { findRoles, isSilent, playOut } from './roles.js';

const RULES = ['comeOut', 'point'] as const;
const UNTRACED = skip('Its rolls could not be traced to its random numbers.');

/** Where no roll is printed, its dice are those under which it keeps the rules. */
export async function findDice(solution: Solution, firstRuns: readonly Play[], task: Task) {
  const { ways, isShown, fault } = printedDice(solution, firstRuns);
  const [likeliest = solution.dice, ...others] = ways;
  solution.dice = likeliest;
  const whole = await findRoles(solution, await playOut(solution));
  const setup = await setupOf(solution, whole, task);
  if (ways.length === 0) return { setup, dice: fault ?? UNTRACED };
  const rules = await Rules.of(setup);
  // Other dice would upset both rules. Only uneven ones may upset a single roll.
  const isLost = RULES.every((rule) => rules.verdictOn(rule).status !== 'pass');
  if (isShown || !(isLost || rules.hasFault)) return { setup, rules, dice: fault ?? PASS };
  const likely = !isLost ? [] : isSilent(whole) ? await explainingCount(solution, others) : others;
  for (const dice of others.filter((each) => likely.includes(each) || each === UNEVEN)) {
    solution.dice = dice;
    const other = await setupOf(solution, await playOut(solution), task);
    const theirs = await Rules.ifKept(other);
    if (!theirs) continue;
    const slip =
      dice.slip &&
      fail(dice.slip, other.whole, { expected: 'two fair dice', actual: 'other dice', rolls: 1 });
    return { setup: other, rules: theirs, dice: fault ?? (slip || PASS) };
  }
  solution.dice = likeliest;
  solution.craps = whole.script.then?.[0] ?? solution.craps;
  // Rolls that are not those that were dealt say nothing about the rules.
  return fault || !rules.isKnown
    ? { setup, dice: fault ?? UNTRACED }
    : { setup, rules, dice: PASS };
}
