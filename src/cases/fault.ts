/** One way in which a program was wrong. */
export interface Fault {
  readonly expected: unknown;
  readonly actual: unknown;
  /** The lines that say so. */
  readonly lesson: readonly string[];
  /** Present where the program went astray, as against giving a wrong answer. */
  readonly kind?: 'rollCount' | 'threw' | 'timedOut';
}
