// Pairs the rolls that a program shows with the draws that came before them.
import type { Die, Roll, Total } from '../../../core/roll.js';
import { decide, isWin, POINTS } from '../../../core/rules.js';
import type { Moment } from '../play/dealer.js';
import { linesIn, mentions, numbersOf, shapeOf, statementsIn } from '../read/text.js';
import { isOutcome, type Turn } from '../read/wording.js';
import type { Draw, Sample } from './survey.js';

export interface Sighting extends Turn {
  readonly sample: Sample;
  /** All since the roll before. */
  readonly draws: readonly Draw[];
  readonly faces: readonly number[];
  readonly moment: Moment;
}

export const faceOf = ({ fraction }: Draw) => (Math.floor(fraction * 6) + 1) as Die;

const textOf = (draws: readonly Draw[]) => draws.map(({ text }) => text).join('');

/** The rolls if each two draws are one, as they are in most programs. */
export function pairsOf({ draws }: Sample): (Turn & { roll: Roll })[] {
  return draws.flatMap((second, at) => {
    const first = draws[at - 1];
    if (!first || at % 2 === 0) return [];
    const roll = [faceOf(first), faceOf(second)] as const;
    return { roll, total: roll[0] + roll[1], text: textOf([first, second]) };
  });
}

/** Whether each pair is printed, as a total or as faces, in whatever words. */
export function showsPairs(sample: Sample): boolean {
  const pairs = pairsOf(sample);
  const numbered = pairs.filter(({ text }) => /\d/.test(text));
  const worded = numbered.filter(({ text }) => statementsIn(linesIn(text), 'roll').length > 0);
  // The faces of tumbling dice are printed too, but only the last ones are called a roll.
  if (worded.length > 0 && worded.length <= numbered.length / 2) return false;
  return pairs.every(({ roll, total }, at) => {
    // A game may be played out before any of it is printed.
    const text = pairs.find((pair, index) => index >= at && /\d/.test(pair.text))?.text;
    if (text === undefined) return at > 0 && pairs.some((pair) => /\d/.test(pair.text));
    const addsUp = statementsIn(linesIn(text), 'roll').every(
      (said) => String(said.faces) !== String(roll) || said.total === total,
    );
    return addsUp && (mentions(text, total) || mentions(text, ...roll));
  });
}

export function sightingsOf(sample: Sample): Sighting[] {
  const { draws } = sample;
  const byWords = draws.map(({ text }) => {
    const rolls = statementsIn(linesIn(text), 'roll');
    return rolls.find(({ faces, may }) => faces ?? may === 'sumUp') ?? rolls[0];
  });
  const shown = byWords.some(Boolean) ? byWords : byShape(draws);
  const ends = shown.flatMap((roll, at) => (roll ? [{ roll, at }] : []));
  let [point, moment] = [null as Total | null, 'first' as Moment];
  return ends.map(({ roll: { total, faces = [] }, at }, index) => {
    const text = textOf(draws.slice(at, ends[index + 1]?.at));
    const sighting = {
      sample,
      total,
      faces,
      text,
      moment,
      draws: draws.slice((ends[index - 1]?.at ?? -1) + 1, at + 1),
    };
    const decision = decide(POINTS, point, total as Total);
    const isOver = isOutcome(decision) && (point !== null || (total >= 2 && total <= 12));
    point = isOver ? null : (point ?? (total as Total));
    moment = !isOver ? 'point' : isWin(decision) ? 'afterWin' : 'afterLoss';
    return sighting;
  });
}

/** In unknown words, a roll is the commonest line of small numbers. */
function byShape(draws: readonly Draw[]): ({ total: number; faces?: number[] } | undefined)[] {
  const isSmall = (line: string) =>
    /\d/.test(line) && numbersOf(line).every((number) => number <= 14);
  const lines = draws.map(({ text }) => linesIn(text).filter(isSmall));
  const shape = commonest(lines.flat().map(shapeOf));
  return lines.map((some) => {
    const numbers = numbersOf(some.find((line) => shapeOf(line) === shape) ?? '');
    const [first, second = 0, third] = numbers;
    return first === undefined ? undefined : { total: third ?? first + second };
  });
}

export function commonest<Item>(items: readonly Item[]): Item | undefined {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}
