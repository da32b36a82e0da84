import { invalid, isObject } from '../../core/errors.js';
import { exactWorth } from './exact-worth.js';
import { playMany, type Contender, type ManySessionsOptions } from './many-sessions.js';
import type { Played } from './many-sessions.js';
import type { Standing } from './ranking.js';
import { Scoreboard } from './scoreboard.js';
import type { StrategyScore } from './scorecard.js';

/** How {@link compareStrategies} plays. It needs either `seed` or `rolls`. */
export type ComparisonOptions = ManySessionsOptions<Comparison>;

/** How some strategies did on the same dice. It is plain JSON. */
export interface Comparison extends Played {
  /** The best first. */
  readonly ranking: readonly Standing[];
  /** In the order given. */
  readonly strategies: readonly StrategyScore[];
}

/**
 * Plays strategies, given by name, on the same dice, and scores each. Its memory does not grow
 * with the sessions.
 * @param contenders Each is a strategy, or has a `create(unit)` as the entries of `strategies` do.
 * A `Map` keeps its order even where names are numbers.
 * @throws `CrapsError` `INVALID_CONFIG`, `INVALID_SEED`, `INVALID_ROLL`, or `INVALID_STRATEGY` with
 * the strategy's name and the session.
 */
export function compareStrategies(
  contenders: Readonly<Record<string, Contender>> | ReadonlyMap<string, Contender>,
  options: ComparisonOptions,
): Comparison {
  return playMany(byName(contenders), options, (entrants, terms, firstSession) => {
    const worths = entrants.map(({ name, strategy }) => ({
      name,
      ...exactWorth(strategy, terms.rules),
    }));
    return new Scoreboard(worths, terms, firstSession);
  });
}

function byName(input: unknown): ReadonlyMap<string, Contender> {
  const entries = isObject(input) && !Array.isArray(input) ? Object.entries(input) : [];
  const named = input instanceof Map ? input : new Map(entries);
  if (named.size > 0) return named as Map<string, Contender>;
  throw invalid('INVALID_STRATEGY', 'strategies', 'one or more by name, as in { mine }', input);
}
