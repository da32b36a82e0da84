import type { Roll } from '../core/roll.js';
import type { CheckId } from './assignment.js';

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

/** How a program did on one check. */
export interface Check {
  readonly id: CheckId;
  readonly title: string;
  readonly status: 'pass' | 'fail' | 'skip';
  /** The fault in one sentence, why the check was skipped, or a note on a pass for the marker. */
  readonly message?: string;
  readonly counterexample?: Counterexample;
}

/** How a submission did. It is plain JSON. */
export interface Grade {
  readonly path: string;
  /** The name of the exercise that it was graded as. */
  readonly assignment: string;
  /** Whether no check failed. */
  readonly ok: boolean;
  readonly language: string | null;
  /** Whether the program rolled what it was given, or its own dice. */
  readonly dice: 'loaded' | 'own';
  /** What kept the program from your files and your network. */
  readonly confinement: 'bubblewrap' | 'wrap' | 'none';
  /** Which of the files were graded, where there was a choice. */
  readonly note?: string;
  readonly checks: readonly Check[];
}
