import type { Reading } from '../../cases/readings.js';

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

export function readPeak(peak: Peak, { countsStart, tie }: Reading): [number, game: number] {
  const { start, top } = peak;
  const isStart = countsStart && (start > top || (start === top && tie === 'first'));
  return isStart ? [start, 0] : [top, peak[tie]];
}

export function describeReading({ countsStart, tie }: Reading): string {
  const departures = [
    ...(countsStart ? [] : ['leaves out the starting balance']),
    ...(tie === 'last' ? ['names the last game of a tie'] : []),
  ];
  return departures.join(' and ');
}
