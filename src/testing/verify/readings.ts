import type { Reading } from '../../cases/readings.js';
import type { PlayedSession } from '../../cases/session.js';

export function describeReading({ countsStart, tie }: Reading): string {
  return `the starting balance ${countsStart ? 'counts' : 'does not count'} and a tie names the ${tie} game`;
}

/** The values that a reading allows for each of the two statistics that it bears on. */
export function peakBy(
  { countsStart, tie }: Reading,
  { balance, results }: PlayedSession,
): Readonly<Record<'maxBalance' | 'maxBalanceGame', readonly number[]>> {
  // A program that leaves the start out begins its maximum at 0, in game 0.
  const balances = [countsStart ? balance : 0, ...results.map((result) => result.balance)];
  const peak = Math.max(...balances);
  const game = tie === 'last' ? balances.lastIndexOf(peak) : balances.indexOf(peak);
  // Where the only game loses everything, it may just as well name that game.
  return { maxBalance: [peak], maxBalanceGame: peak === 0 ? [game, 1] : [game] };
}
