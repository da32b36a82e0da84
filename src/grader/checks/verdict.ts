import type { Check, Counterexample } from '../grade.js';
import { sessionsOf, type Play } from './play.js';
import { answersIn, screen } from './screen.js';

export type Verdict = Pick<Check, 'status' | 'message' | 'counterexample'>;

export const PASS: Verdict = { status: 'pass' };
export const skip = (message: string): Verdict => ({ status: 'skip', message });

interface Fault extends Pick<Counterexample, 'expected' | 'actual'> {
  /** How many rolls it takes to show, where the rest of the run adds nothing. */
  readonly rolls?: number;
}

const MOST_ROLLS_SHOWN = 12;
const MOST_OUTPUT = 6000;

/** `message` is one sentence for the student, and `play` is the run that shows it. */
export function fail(message: string, play: Play, { expected, actual, rolls }: Fault): Verdict {
  const turns = sessionsOf(play).flatMap((session) => session.turns);
  const next = turns[rolls ?? Infinity];
  const steps = play.steps.slice(0, next && (turns[(rolls ?? 0) - 1]?.asked[0] ?? next).step);
  const detail = !next && 'detail' in play.ending ? play.ending.detail : '';
  const shown = screen(steps);
  // A batch of games repeats its first rolls to the end.
  const isBatch = sessionsOf(play).some((session) => session.rolls > session.turns.length);
  const counterexample = {
    answers: answersIn(steps),
    rolls: turns
      .slice(0, rolls ?? (isBatch ? MOST_ROLLS_SHOWN : undefined))
      .map(({ roll }) => roll),
    expected,
    actual,
    output: abridged(shown.includes(detail) ? shown : `${shown.trimEnd()}\n${detail}`),
  };
  return { status: 'fail', message, counterexample };
}

/** Of a long output, the start and the end. */
export function abridged(output: string): string {
  if (output.length <= MOST_OUTPUT) return output;
  return `${output.slice(0, MOST_OUTPUT / 4)}\n...\n${output.slice(-(MOST_OUTPUT * 3) / 4 + 5)}`;
}
