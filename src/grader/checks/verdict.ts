import type { Roll } from '../../core/roll.js';
import type { Counterexample } from '../counterexample.js';
import type { Step } from '../program.js';
import type { Asked } from './play/played.js';
import { screen } from './read/text.js';
import type { Script } from './script.js';

/** What one run shows to be wrong. */
export interface Failure extends Pick<Counterexample, 'expected' | 'actual'> {
  readonly status: 'fail';
  /** One sentence for the student. */
  readonly message: string;
  /** How many rolls it takes to show, where the rest of the run adds nothing. */
  readonly rolls?: number;
  /** A shorter script that is likely to show it too. */
  readonly hint?: Script;
}

/** What one run says about one check. */
export type Verdict = Failure | typeof PASS | ReturnType<typeof skip>;

/** What all the runs say. */
export interface Settled {
  readonly status: Verdict['status'];
  readonly message?: string;
  readonly counterexample?: Counterexample;
}

export const PASS = { status: 'pass' } as const;

export const skip = (message: string) => ({ status: 'skip', message }) as const;

export const NO_PLAY = skip('The program did not get as far as a game.');
export const NO_END = skip('The program did not get to the end of a session.');
export const NO_REPLAY = skip('No second session could be played.');

export const notUnderstood = ({ prompt: { line } }: Asked) =>
  skip(`The grader did not understand what to type${line && ` after "${line}"`}.`);

export function fail(
  message: string,
  expected: number | string,
  actual: number | string,
  more: Pick<Failure, 'rolls' | 'hint'> = {},
): Failure {
  return { status: 'fail', message, expected, actual, ...more };
}

const MOST_OUTPUT = 6000;

/** Of a long output, the start and the end. */
export function abridged(output: string): string {
  if (output.length <= MOST_OUTPUT) return output;
  return `${output.slice(0, MOST_OUTPUT / 4)}\n...\n${output.slice(-(MOST_OUTPUT * 3) / 4 + 5)}`;
}

/** `detail` is what the program wrote as it crashed. */
export function counterexampleOf(
  steps: readonly Step[],
  rolls: readonly Roll[],
  { expected, actual }: Pick<Counterexample, 'expected' | 'actual'>,
  detail = '',
): Counterexample {
  const answers = steps.flatMap((step) => (step.type === 'answer' ? step.text : []));
  const shown = screen(steps);
  const output = detail === '' || shown.includes(detail) ? shown : `${shown.trimEnd()}\n${detail}`;
  return { answers, rolls, expected, actual, output: abridged(output) };
}
