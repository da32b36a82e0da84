import Fraction from 'fraction.js';
import { toExact, type Exact } from '../analysis/exact.js';
import { CrapsError } from '../core/errors.js';
import { refuseOptions } from '../core/options.js';
import { ROLLS } from '../core/roll.js';
import { spotOf } from './ask-about-bets.js';
import { isDecided, type Stake } from './bets/definition.js';
import { definitionOf } from './bets/index.js';
import { oddsMultiple } from './bets/odds.js';
import type { HouseRules, HouseRulesInput } from './house-rules.js';
import { pointsOf, waysToRoll } from './points.js';
import { readRules } from './rules-schema.js';
import { isOffered, spotName, toBet, type Bet, type Spot } from './spot.js';
import { vigRate } from './vig.js';
import { trialsOf } from './winnings.js';

/**
 * The expected loss per bet made, pushes counted, over the stake plus up-front vig, before rounding
 * and any `maxPayout`. It is worked out from the very code that settles the bet. A line or come bet that is named with
 * its number is valued from there on.
 * @throws `CrapsError` `INVALID_ARGUMENT` for a bet that these rules do not offer, or
 * `INVALID_CONFIG`.
 */
export function houseEdge(spot: Spot, rules?: HouseRulesInput): Exact {
  refuseOptions('houseEdge', arguments, 2);
  const bet = toBet(spotOf(spot), 1);
  const house = readRules(rules);
  if (!isOffered(bet, house)) {
    throw new CrapsError('INVALID_ARGUMENT', `${spotName(bet)} is not a bet under these rules`);
  }
  const [vig, none] = [vigRate(bet, house), new Fraction(0)];
  const [upFront, onWin] = house.vigOnWin ? [none, vig] : [vig, none];
  return toExact(upFront.sub(expectedGain(bet, house, onWin)).div(upFront.add(1)));
}

/** The edge of a line bet together with the most odds allowed, over the mean of all that is staked. */
export function edgeWithFullOdds(on: 'pass' | 'dontPass', rules: HouseRules): Exact {
  let staked = new Fraction(1);
  for (const number of pointsOf(rules)) {
    const odds = { kind: 'odds', on, number } as const;
    const multiple = isOffered(odds, rules) ? oddsMultiple(odds, rules) : 0;
    staked = staked.add(new Fraction(multiple).mul(waysToRoll(number), ROLLS.length));
  }
  // Odds are fair, so the flat bet bears the whole loss.
  return toExact(new Fraction(houseEdge({ kind: on }, rules).fraction).div(staked));
}

/** A bet only ever moves forward, so its worth is the mean over the throws that change it. */
function expectedGain(start: Bet, rules: HouseRules, vigOnWin: Fraction): Fraction {
  const definition = definitionOf(start);
  const trials = trialsOf(start, rules);
  const known = new Map<string, Fraction>();

  function worth(bet: Stake): Fraction {
    const key = `${String(bet.number)} ${String(bet.hits)}`;
    const found = known.get(key);
    if (found) return found;
    let sum = new Fraction(0);
    let weights = new Fraction(0);
    for (const [thrown, weight] of trials) {
      const result = definition.settle(bet, thrown, rules);
      if (result === null) continue;
      const gain = isDecided(result)
        ? new Fraction(...result).sub(result[0] > 0 ? vigOnWin : 0)
        : worth(result);
      sum = sum.add(gain.mul(weight));
      weights = weights.add(weight);
    }
    const mean = sum.div(weights);
    known.set(key, mean);
    return mean;
  }
  return worth(start);
}
