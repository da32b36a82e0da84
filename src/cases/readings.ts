// The assignment does not say whether the starting balance can be the maximum, nor which game a
// tied maximum names. The verifier and the transcript checker accept the same four readings.

export interface Reading {
  readonly countsStart: boolean;
  readonly tie: 'first' | 'last';
}

export const OUR_READING: Reading = { countsStart: true, tie: 'first' };

export const READINGS: readonly Reading[] = [
  OUR_READING,
  { countsStart: true, tie: 'last' },
  { countsStart: false, tie: 'first' },
  { countsStart: false, tie: 'last' },
];
