import type Fraction from 'fraction.js';

/** A rational number: `{ fraction: '244/495', value: 0.4929… }`. */
export interface Exact {
  /** In lowest terms. A whole number has no denominator: `'0'`. */
  readonly fraction: string;
  /** The nearest floating-point number. */
  readonly value: number;
}

export function toExact(fraction: Fraction): Exact {
  return { fraction: fraction.toFraction(), value: fraction.valueOf() };
}
