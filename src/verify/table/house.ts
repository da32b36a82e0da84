// Tells another house from a fault: a rule explains only what it explains in every case.
import type { HouseRules } from '../../table/house-rules.js';
import { rightAnswer } from './case.js';
import { agreement, isClose, isWrong, rollsRight, type Answered } from './engine.js';
import { bearsOn, guesses, rulesWith, type RuleChange } from './rule-changes.js';
import { symptomOf } from './symptom.js';

/** A rule in which the engine's house differs, and the shortest case that shows it. */
export interface HouseRule extends RuleChange {
  readonly shownBy: Answered;
}

/** An answer, and for how many rolls it is right. Null where the rules refuse a bet. */
interface Marked {
  readonly answer: Answered;
  readonly right: number | null;
}

const isMarkedWrong = ({ answer, right }: Marked) => right !== null && right < answer.steps.length;

/** The changes to `rules` that the answers bear out, in the order in which they were found. */
export function fitHouse(answers: readonly Answered[], rules: HouseRules): HouseRule[] {
  const found: HouseRule[] = [];
  let marks = answers.map((answer): Marked => ({ answer, right: rollsRight(answer, rules) }));
  // One rule can hide another, so the search goes round until it finds no more.
  for (let before = -1; before < found.length;) {
    before = found.length;
    let house = rulesWith(rules, ...found);
    for (const answer of samples(marks, house)) {
      const best = bestChange(answer, marks, house);
      if (!best) continue;
      found.push(best.rule);
      marks = best.marks;
      house = rulesWith(house, best.rule);
    }
  }
  const latest = [...new Map(found.map((rule) => [String(rule.path), rule])).values()];
  return borneOut(latest, answers, rules);
}

/** A wrong answer for each way of being wrong, the shortest first. */
function samples(marks: readonly Marked[], rules: HouseRules): Answered[] {
  const bySymptom = new Map<string, Answered>();
  for (const { answer } of marks.filter(isMarkedWrong).sort(byRolls)) {
    const { error } = symptomOf(answer, rules);
    if (!bySymptom.has(error)) bySymptom.set(error, answer);
  }
  return [...bySymptom.values()];
}

const byRolls = (a: Marked, b: Marked) => (a.right ?? 0) - (b.right ?? 0);

/** The change that mends this answer and the most others, and spoils none. */
function bestChange(shownBy: Answered, marks: readonly Marked[], rules: HouseRules) {
  const at = rollsRight(shownBy, rules);
  if (at === null || at === shownBy.steps.length) return undefined;
  let best: { rule: HouseRule; marks: Marked[]; mended: number } | undefined;
  for (const change of guesses(shownBy, at, rules)) {
    const house = rulesWith(rules, change);
    if ((rollsRight(shownBy, house) ?? 0) <= at) continue;
    const isTouched = bearsOn(change, rules);
    const next: Marked[] = [];
    let mended = 0;
    const spoilsNone = marks.every(({ answer, right: was }) => {
      const right = isTouched(answer) ? rollsRight(answer, house) : was;
      next.push({ answer, right });
      if (right === null || was === null) return true;
      if (right > was) mended++;
      return right >= was;
    });
    if (spoilsNone && mended > (best?.mended ?? 0)) {
      best = { rule: { ...change, shownBy }, marks: next, mended };
    }
  }
  return best;
}

/** Drops a rule that makes no difference, or that the engine breaks at a roll where it does. */
function borneOut(
  found: HouseRule[],
  answers: readonly Answered[],
  rules: HouseRules,
): HouseRule[] {
  const house = rulesWith(rules, ...found);
  const failed = found.find((rule) => {
    const without = rulesWith(rules, ...found.filter((other) => other !== rule));
    if (rule.path[0] === 'maxPayout' && hidesWrongWin(rule, without, house, answers)) return true;
    const tests = answers.filter(bearsOn(rule, without)).flatMap(({ steps, actual }) => {
      const [right, otherwise] = [rightAnswer(steps, house), rightAnswer(steps, without)];
      if (!right || !otherwise) return [];
      const at = agreement(otherwise, right);
      if (at === steps.length || agreement(actual, right) < at) return [];
      return [isClose(actual[at] as number, right[at] as number)];
    });
    return tests.length === 0 || tests.includes(false);
  });
  if (!failed) return found;
  const rest = found.filter((rule) => rule !== failed);
  return borneOut(rest, answers, rules);
}

/** A cap fits the largest of any wins that are too small. The smaller ones then give it away. */
function hidesWrongWin(
  { shownBy }: HouseRule,
  uncapped: HouseRules,
  capped: HouseRules,
  answers: readonly Answered[],
): boolean {
  if (!isWrong(shownBy, uncapped)) return false;
  const { event } = symptomOf(shownBy, uncapped);
  return answers.some((each) => isWrong(each, capped) && symptomOf(each, capped).event === event);
}
