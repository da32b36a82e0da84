// A difference, told as a short story.
import type { Fault } from '../../cases/fault.js';
import type { HouseRules, HouseRulesInput } from '../../table/house-rules.js';
import { narrateTable } from '../../table/narrate.js';
import type { BetKind } from '../../table/spot.js';
import { dollars } from '../../text/numbers.js';
import { printable } from '../../text/printable.js';
import { contrast } from '../verdict.js';
import { betsIn, lastBet, openTable, PLAYER, replay, rightAnswer, toCase } from './case.js';
import type { Step, Steps, TableCase } from './case.js';
import type { Answered } from './engine.js';
import { changed, type RuleChange } from './rule-changes.js';
import { asIf, rulesAt } from './wording.js';

/** One way in which an engine differs from this table. */
export interface TableDifference {
  /** The kind of the last bet that the counterexample makes. */
  readonly kind: BetKind;
  /** The shortest case found that shows it. */
  readonly counterexample: TableCase;
  /** The rail plus the stakes after each roll. */
  readonly expected: readonly number[];
  /** The same from the engine, or words for what it did instead. */
  readonly actual: readonly number[] | string;
  /** The story of the case, what was wrong, and the rule, in lines of plain text. */
  readonly message: string;
  /** Present where a house rule explains it: the rules that were given, with that one changed. */
  readonly rules?: HouseRulesInput;
}

function tell(
  steps: Steps,
  rules: HouseRules,
  actual: TableDifference['actual'],
  title: string,
  lesson: readonly string[],
): TableDifference {
  const counterexample = toCase(steps);
  const events = replay(steps, rules)?.flatMap((table) => table.events) ?? [];
  const told = events.filter(({ type }) => type !== 'sevenOut');
  const story = [
    `You come to the table with ${dollars(counterexample.rail)}.`,
    ...narrateTable(told, { you: PLAYER }),
  ];
  const lines = [title, ...story.map((line) => `  ${line}`), ...lesson];
  return {
    kind: lastBet(steps).kind,
    counterexample,
    expected: rightAnswer(steps, rules) ?? [],
    actual,
    message: lines.map(printable).join('\n'),
  };
}

/** `steps` end at the first roll that differs. */
function wrongMoney({ steps, actual }: Answered, rules: HouseRules, title: string) {
  const before = replay(steps, rules)?.at(-2) ?? openTable(rules);
  const rule = rulesAt(before, (steps.at(-1) as Step).roll, betsIn(steps));
  const [right, got] = [rightAnswer(steps, rules)?.at(-1) as number, actual.at(-1) as number];
  const gap = `${dollars(Math.abs(got - right))} ${got > right ? 'more' : 'less'}`;
  const headline = 'Your rail and your stakes then come to:';
  const lesson = contrast(headline, dollars(right), `${dollars(got)}, which is ${gap}`, rule);
  return tell(steps, rules, actual, title, lesson);
}

export function faultOf(answer: Answered, rules: HouseRules): TableDifference {
  return wrongMoney(answer, rules, 'A fault: no house rule explains this.');
}

/** `rules` are `given` once they are read. */
export function otherHouseOf(
  answer: Answered,
  rules: HouseRules,
  given: HouseRulesInput,
  change: RuleChange,
): TableDifference {
  const how = asIf(change, lastBet(answer.steps));
  const title = `A house rule: your engine plays as if ${how}.`;
  return { ...wrongMoney(answer, rules, title), rules: changed(given, [change]) };
}

export function mishapOf(steps: Steps, rules: HouseRules, fault: Fault): TableDifference {
  const title = 'No answer: your program could not play this case.';
  return tell(steps, rules, String(fault.actual), title, fault.lesson);
}
