import { MAX_AMOUNT } from '../../core/money.js';
import type { BetRules } from './rules.js';
import { layOdds, trueOdds, type TablePoint } from '../points.js';
import { ANY_POINT, LOSS, race, whoCameFirst } from './definition.js';
import type { AnySpot, Bettor, Family } from './definition.js';
import { FLAT_NAMES, isDont, isFlatOffered, type FlatKind } from './line.js';

export interface OddsSpot {
  kind: 'odds';
  on: FlatKind;
  number: number;
}

/** Whether `odds` stand behind `flat`. */
export function isBehind(odds: AnySpot, flat: AnySpot): boolean {
  return odds.on === flat.kind && odds.number === flat.number;
}

/** How many times the flat bet the house allows. */
export function oddsMultiple({ on, number }: OddsSpot, rules: BetRules): number {
  return (isDont(on) ? rules.layOdds : rules.odds)[number as TablePoint];
}

/** Some times a flat bet, rounded down. In floating point, 1.2 × 15 may be a hair off 18. */
export function timesOf(flat: number, multiple: number): number {
  return Math.floor((10 * multiple * flat) / 10);
}

export function flatAmount(spot: OddsSpot, { bets }: Bettor): number {
  for (const bet of bets) if (isBehind(spot, bet)) return bet.amount;
  return 0;
}

export const oddsBets: Family<OddsSpot> = {
  odds: {
    fields: { on: Object.keys(FLAT_NAMES), ...ANY_POINT },
    name: ({ on, number }) => `${FLAT_NAMES[on]} odds on ${number}`,
    isOffered: (spot, rules) => isFlatOffered(spot.on, rules) && oddsMultiple(spot, rules) > 0,
    whyClosed(spot, _, player) {
      if (flatAmount(spot, player) > 0) return null;
      const flat = `${FLAT_NAMES[spot.on].toLowerCase()} bet on ${spot.number}`;
      return { code: 'NO_FLAT_BET', message: `You have no ${flat} to put odds behind.` };
    },
    limits: (rules, spot, player) => ({
      min: 1,
      max: Math.min(timesOf(flatAmount(spot, player), oddsMultiple(spot, rules)), MAX_AMOUNT),
    }),
    worksOnComeOut: ({ worksOnComeOut }, { on }) =>
      isDont(on) ? worksOnComeOut.dontComeOdds : worksOnComeOut.comeOdds,
    returnsWhenOff: true,
    alwaysComesDown: true,
    settle: ({ on, number }, { total }) =>
      isDont(on)
        ? race(number, total, LOSS, layOdds(number))
        : race(number, total, trueOdds(number), LOSS),
    because: whoCameFirst,
  },
};
