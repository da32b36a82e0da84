// Says a definition back from the very stages that are played, so that its defaults show.
import { refuseOptions } from '../../core/options.js';
import { readDefinition } from '../definition/read.js';
import { sequencesOf, type Sequence } from '../definition/sequences.js';
import type { Stage } from '../definition/moves.js';
import type { StrategyDefinition } from '../definition/types.js';
import { and, chips, grouped, ladder, nounOf, onSpots } from './phrases.js';
import { clausesOf } from './settings.js';

/**
 * What a definition does, defaults included, in plain sentences: a list of them for each of its parts.
 * The wording may change in any release.
 * @param definition Such as the `definition` of a parsed file, or of a built-in strategy.
 * @throws `CrapsError` `INVALID_STRATEGY`, as `defineStrategy` does.
 */
export function describeStrategy(definition: StrategyDefinition): string[][] {
  refuseOptions('describeStrategy', arguments, 1);
  const sequences = sequencesOf(readDefinition(definition));
  // Lists of the same amounts with the same moves, as those of a group of numbers, are said once.
  const alike = grouped(sequences, (stages) =>
    isList(stages) ? [steps(stages), ...rulesOf(stages)].join() : stages,
  );
  return alike.map(([, same], at) => {
    const label = alike.length > 1 ? [`part ${at + 1}${at > 0 ? ', played alongside' : ''}`] : [];
    return [...label, ...betsOf(same), ...rulesOf(same[0])].map(sentence);
  });
}

const sentence = (clause: string) => `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`;

const isList = (stages: Sequence) => stages.length > 1 && nounOf(stages) === 'step';

function steps(stages: Sequence): string {
  return ladder(stages.flatMap(({ bets }) => bets));
}

function betsOf(same: readonly [Sequence, ...Sequence[]]): string[] {
  const [stages] = same;
  if (!isList(stages)) {
    const clauses = stages.map((stage) => `bet ${betsIn(stage)}`);
    return said(clauses, stages, stages.length > 1);
  }
  const where = onSpots(same.flatMap(([first]) => first?.bets ?? [])).replace('each ', '');
  const apart = same.length > 1 ? ['each bet takes its own steps'] : [];
  return [`bet ${where}, in ${stages.length} steps: ${steps(stages)}`, ...apart];
}

function betsIn({ bets }: Stage): string {
  const amounts = grouped(
    bets.filter((bet) => bet.count > 0 || bet.ladder),
    (bet) => (bet.ladder ? `steps of ${ladder(bet.ladder)}` : chips(bet)),
  );
  const each = amounts.map(([amount, same]) => `${amount} ${onSpots(same)}`);
  const last = each.pop() ?? 'nothing';
  return each.length > 0 ? `${each.join(', ')}, and ${last}` : last;
}

function rulesOf(stages: Sequence): string[] {
  const byStage = stages.map((stage) => Object.values(clausesOf(stage)));
  const clausesOn = (setting: number) => byStage.map((clauses) => clauses[setting] ?? null);
  return (byStage[0] ?? []).flatMap((_, setting) => said(clausesOn(setting), stages));
}

/** Once if it holds for every stage in which it could matter, and else for the stages that it does. */
function said(clauses: readonly (string | null)[], stages: Sequence, isNumbered = false): string[] {
  const all = clauses.map((text, at) => ({ text, number: at + 1 }));
  const texts = grouped(
    all.filter(({ text }) => text !== null),
    ({ text }) => text,
  );
  return texts.flatMap(([text, same]) => {
    if (!text || (texts.length === 1 && !isNumbered)) return text || [];
    const numbers = same.map(({ number }) => number);
    return `in ${nounOf(stages)}${numbers.length > 1 ? 's' : ''} ${runOf(numbers)}, ${text}`;
  });
}

/** "1 and 3", "1 to 9" */
function runOf(numbers: readonly number[]): string {
  const [first = 0, last = 0] = [numbers[0], numbers.at(-1)];
  return numbers.length > 2 && last - first < numbers.length ? `${first} to ${last}` : and(numbers);
}
