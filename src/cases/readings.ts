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

/** What it takes to give the maximum balance under each reading of the assignment. */
export interface Peak {
  readonly start: number;
  /** The highest balance after a game, and the first and the last game that ended on it. */
  readonly top: number;
  readonly first: number;
  readonly last: number;
}

export function startPeak(start: number): Peak {
  return { start, top: -Infinity, first: 0, last: 0 };
}

export function raisePeak(peak: Peak, balance: number, game: number): Peak {
  if (balance < peak.top || game === 0) return peak;
  const first = balance > peak.top ? game : peak.first;
  return { start: peak.start, top: balance, first, last: game };
}

/** The maximum balance, and its game. */
export function readPeak(peak: Peak, { countsStart, tie }: Reading): [number, game: number] {
  const { start, top } = peak;
  const isStart = countsStart && (start > top || (start === top && tie === 'first'));
  return isStart ? [start, 0] : [top, peak[tie]];
}
