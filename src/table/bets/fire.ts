// A bet on how many different points one shooter makes.
import Fraction from 'fraction.js';
import { facesOf, type Total } from '../../core/roll.js';
import { decide } from '../../core/rules.js';
import type { BetRules } from './rules.js';
import { ratioOf, type Payout, type Ratio } from '../payout.js';
import { pointsOf, waysToRoll } from '../points.js';
import type { Reason } from './reason.js';
import { LOSS, NO_FIELDS, propLimits, withHit, type Family, type Trial } from './definition.js';

export interface FireSpot {
  kind: 'fire';
}

/** By the count of different points. Null loses. */
export const FIRE_PAYS = { 3: null, 4: 24, 5: 249, 6: 999 };
const MOST_POINTS = 6;

const TOO_LATE: Reason = {
  code: 'TOO_LATE',
  message: "A fire bet is made only before a shooter's first roll.",
};

function resultFor(points: number, rules: BetRules): Ratio {
  const payout = (rules.pays.fire as Record<number, Payout | null>)[points];
  return payout ? ratioOf(payout) : LOSS;
}

/** Only the end of a game with a point matters: each point, made or missed. */
function trials(rules: BetRules): Trial[] {
  const points = pointsOf(rules);
  return points.flatMap((point) =>
    [point, 7 as Total].map((total): Trial => {
      const ways = waysToRoll(point);
      return [
        { roll: facesOf(total), total, decision: decide(points, point, total) },
        new Fraction(ways * waysToRoll(total), ways + waysToRoll(7)),
      ];
    }),
  );
}

export const fireBets: Family<FireSpot> = {
  fire: {
    fields: NO_FIELDS,
    name: () => 'Fire',
    whyClosed: (_, { handRolls }) => (handRolls === 0 ? null : TOO_LATE),
    limits: propLimits,
    isContract: (_, { handRolls }) => handRolls > 0,
    settle(bet, { total, decision }, rules) {
      if (decision === 'sevenOut') return resultFor(bet.hits?.length ?? 0, rules);
      if (decision !== 'pointMade' || bet.hits?.includes(total)) return null;
      const marked = withHit(bet, total);
      return marked.hits.length === MOST_POINTS ? resultFor(MOST_POINTS, rules) : marked;
    },
    because({ hits = [] }, { total }) {
      const count = hits.length + Number(total !== 7);
      return `the shooter made ${count} different point${count === 1 ? '' : 's'}`;
    },
    trials,
    collects: pointsOf,
    // A point takes two rolls to make.
    canStand: ({ hits = [] }, { handRolls }) =>
      hits.length < MOST_POINTS && 2 * hits.length <= handRolls,
  },
};
