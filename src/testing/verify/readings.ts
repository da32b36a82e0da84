// The assignment does not say whether the starting balance can be the maximum, nor which game a
// tied maximum names. That makes four readings.
import type { PlayedSession } from '../session.js';

export interface Reading {
  readonly startCounts: boolean;
  readonly lastOfATie: boolean;
}

export const OUR_READING: Reading = { startCounts: true, lastOfATie: false };

export const READINGS: readonly Reading[] = [
  OUR_READING,
  { startCounts: true, lastOfATie: true },
  { startCounts: false, lastOfATie: false },
  { startCounts: false, lastOfATie: true },
];

export function describeReading({ startCounts, lastOfATie }: Reading): string {
  return `the starting balance ${startCounts ? 'counts' : 'does not count'} and a tie names the ${lastOfATie ? 'last' : 'first'} game`;
}

/** The values that a reading allows for each of the two statistics that it bears on. */
export function peakBy(
  { startCounts, lastOfATie }: Reading,
  { balance, results }: PlayedSession,
): Readonly<Record<'maxBalance' | 'maxBalanceGame', readonly number[]>> {
  // A program that leaves the start out begins its maximum at 0, in game 0.
  const balances = [startCounts ? balance : 0, ...results.map((result) => result.balance)];
  const peak = Math.max(...balances);
  const game = lastOfATie ? balances.lastIndexOf(peak) : balances.indexOf(peak);
  // Where the only game loses everything, it may just as well name that game.
  return { maxBalance: [peak], maxBalanceGame: peak === 0 ? [game, 1] : [game] };
}
