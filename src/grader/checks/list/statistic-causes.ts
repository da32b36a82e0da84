// Programs work some statistics out from others, and then one slip must not fail two checks.
import type { Metrics } from '../../../core/metrics.js';
import type { Statistic } from '../../assignment.js';

/** How far each statistic of a session is from the right one. */
type Errors = (name: Statistic) => number;

/** The wrong statistic that this one comes from, if any. `usual` and `right` are of a long session. */
export function causeOf(
  name: Statistic,
  error: Errors,
  usual: Errors,
  right: Metrics,
): Statistic | null {
  const [played, won, lost] = [error('gamesPlayed'), error('gamesWon'), error('gamesLost')];
  if (name === 'maxBalanceGame') {
    const isShifted = usual('gamesPlayed') === 1 && error(name) !== 1;
    const errsAlong = usual('gamesPlayed') && usual(name) && !isShifted;
    return errsAlong || Math.abs(played) > 1 ? 'gamesPlayed' : null;
  }
  const addsUp = name.startsWith('games') && played === won + lost;
  if (!addsUp || (played !== 0 && won !== 0 && lost !== 0)) return null;
  const counted = miscounted(error, usual, right);
  return counted === name ? null : counted;
}

/** Two of played, won and lost are wrong. The one that is off by a kind of its own games was counted. */
function miscounted(error: Errors, usual: Errors, right: Metrics): Statistic {
  const isOffBy = (name: Statistic, all: number, atOnce: number) =>
    [0, all, atOnce, all - atOnce].includes(Math.abs(usual(name)));
  const missesWins = isOffBy('gamesWon', right.gamesWon, right.naturals);
  const missesLosses = isOffBy('gamesLost', right.gamesLost, right.craps);
  if (error('gamesPlayed') === 0) {
    const isSwapped = usual('gamesWon') === right.gamesLost - right.gamesWon;
    return missesLosses && !missesWins && !isSwapped ? 'gamesLost' : 'gamesWon';
  }
  if (error('gamesWon') !== 0) return 'gamesWon';
  return missesLosses ? 'gamesLost' : 'gamesPlayed';
}
