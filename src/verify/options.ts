import * as z from 'zod/mini';
import { invalid } from '../core/errors.js';
import { wholeNumber } from '../core/schema.js';

/** How a verifier searches for a fault. */
export interface VerifyOptions {
  /** For the random runs. The default is fixed, so a verdict is the same every time. */
  readonly seed?: number | string | undefined;
  /** How many inputs to try: small ones first, then random ones. The default is 1,000. */
  readonly runs?: number | undefined;
  /**
   * How long async code may go without asking for a roll or returning. The default is 1,000.
   * Nothing can stop a loop that never yields.
   */
  readonly timeoutMs?: number | undefined;
}

/** A timer that is set for longer fires at once. */
export const LONGEST_TIMER = 2 ** 31 - 1;

export const optionFields = {
  seed: z._default(z.union([z.number(), z.string()], 'must be a string or a finite number'), 0),
  runs: z._default(wholeNumber(1), 1000),
  timeoutMs: z._default(wholeNumber(1, LONGEST_TIMER), 1000),
};

export function checkFunction(name: string, value: unknown): void {
  if (typeof value !== 'function') throw invalid('INVALID_ARGUMENT', name, 'a function', value);
}
