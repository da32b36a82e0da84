import type { Roll } from '../core/roll.js';

/** The shortest run found that shows a fault. */
export interface Counterexample {
  /** What was typed, in order. */
  readonly answers: readonly string[];
  readonly rolls: readonly Roll[];
  readonly expected: number | string;
  readonly actual: number | string;
  /** What the program printed, with the answers where they were typed. */
  readonly output: string;
}
