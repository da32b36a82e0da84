// One long run on draws that are known but not chosen shows how a program makes its rolls.
import { casesToTry } from '../../../cases/random.js';
import { ROLLS, sumOf } from '../../../core/roll.js';
import type { Program } from '../../program.js';
import { play, startOfPlay, type Dialogue } from '../play/play.js';
import type { Habits } from '../play/played.js';
import { printed } from '../read/text.js';
import { BET, gamesOf, session } from '../script.js';

/** A draw during play, and what was printed from then until the next. */
export interface Draw {
  readonly fraction: number;
  readonly bound: number | null;
  readonly step: number;
  readonly text: string;
  /** Its place in the stream of fractions. */
  readonly index: number;
}

export interface Sample {
  readonly dialogue: Dialogue;
  /** What was printed between the questions and the first draw. */
  readonly lead: string;
  readonly draws: readonly Draw[];
}

const MOST_DRAWS = 600;
/** A program that plays one game and ends is run again, until it has made this many. */
const ENOUGH_DRAWS = 90;
const MOST_RUNS = 10;

/** A long game and each way to end one, and then chance. Each lies anywhere in its sixth. */
export function fractionsToDraw(): number[] {
  const undecided = ROLLS.filter((roll) => sumOf(roll) !== 4 && sumOf(roll) !== 7);
  const opening = [
    [[1, 3], ...undecided.toReversed(), [2, 2]],
    ...gamesOf('9 5 7, 7, 3, 10 6 10, 11'),
  ].flat(2);
  const pairs = casesToTry([], (draw) => [draw(6), draw(960) + 20], {
    seed: 'survey',
    runs: MOST_DRAWS,
  });
  return [...pairs].map(
    ([face = 0, inside = 0], at) => ((opening[at] ?? face + 1) - 1 + inside / 1000) / 6,
  );
}

export async function survey(
  program: Program,
  habits: Habits,
  fractions: readonly number[],
): Promise<Sample[]> {
  const script = session('7', { balance: 21 * BET });
  const samples: Sample[] = [];
  let next = 0;
  const dealer = { dealt: [], isSpent: false, draw: () => fractions[next++] ?? null };
  do {
    const first = next;
    const dialogue = await play(program, script, habits, () => dealer);
    const { steps, sessions, ending } = dialogue;
    const start = habits.assignment === 'one-game' ? 0 : startOfPlay(sessions[0]);
    const end = sessions[0].asked.find(({ topic }) => topic === 'replay')?.step ?? steps.length;
    const all = steps.flatMap((step, at) => (step.type === 'draw' ? [{ ...step, step: at }] : []));
    const draws = all
      .map((draw, at) => ({
        ...draw,
        index: first + at,
        text: printed(steps.slice(draw.step, all[at + 1]?.step)),
      }))
      .filter(({ step }) => step >= start && step < end);
    samples.push({ dialogue, lead: printed(steps.slice(start, draws[0]?.step)), draws });
    if (draws.length === 0 || ending.type === 'hung' || ending.type === 'flooded') break;
  } while (next < ENOUGH_DRAWS && samples.length < MOST_RUNS);
  return samples;
}
