import { STOP_REASONS, type Config, type StopReason } from '../core/config.js';
import { listOf } from '../core/schema.js';
import { dollars, formatCount, formatNumber } from '../text/numbers.js';

/** "$1,000 at $100 a game" */
export function describeStakes({ balance, bet }: Config): string {
  return `${dollars(balance)} at ${dollars(bet)} a game`;
}

/** "until the money is gone or it reaches $2,000" */
export function describeStops({ stop: { target, floor, maxGames } }: Config): string {
  const ends = [
    floor ? `the money falls to ${dollars(floor)}` : 'the money is gone',
    ...(target ? [`it reaches ${dollars(target)}`] : []),
    ...(maxGames ? [`game ${formatNumber(maxGames)} is over`] : []),
  ];
  return `until ${listOf(ends)}`;
}

/** The ways to end that are worth a line, with their labels. Most floors rule out going broke. */
export function endingsOf({ balance, bet, stop }: Config): { reason: StopReason; label: string }[] {
  const { target, floor = 0, maxGames } = stop;
  const canSkipFloor = floor < bet && (floor < balance % bet || balance % bet === 0);
  const labels = {
    broke: canSkipFloor && 'Goes broke',
    target: target && `Reaches ${dollars(target)}`,
    floor: floor && `Falls to ${dollars(floor)}`,
    maxGames: maxGames && `Lasts ${formatCount(maxGames, 'game')}`,
  };
  return STOP_REASONS.flatMap((reason) =>
    labels[reason] ? { reason, label: labels[reason] } : [],
  );
}
