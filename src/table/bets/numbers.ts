// Bets on a number against the 7, which may be made and taken down at any time.
import type { Point } from '../../core/rules.js';
import { ratioOf, type Payout } from '../payout.js';
import { layOdds, trueOdds, type TablePoint } from '../points.js';
import { ANY_POINT, EVEN_MONEY, LOSS, NO_FIELDS, race, tableLimits } from './definition.js';
import { whoCameFirst, type Definition, type Family } from './definition.js';

export interface NumberSpot {
  kind: 'place' | 'buy' | 'lay' | 'placeToLose';
  number: number;
}

export interface BigSpot {
  kind: 'big6' | 'big8';
}

export const PLACE_PAYS: Record<TablePoint, Payout> = {
  2: [11, 2],
  3: [11, 4],
  4: [9, 5],
  5: [7, 5],
  6: [7, 6],
  8: [7, 6],
  9: [7, 5],
  10: [9, 5],
  11: [11, 4],
  12: [11, 2],
};

export const PLACE_TO_LOSE_PAYS: Record<Point, Payout> = {
  4: [5, 11],
  5: [5, 8],
  6: [4, 5],
  8: [4, 5],
  9: [5, 8],
  10: [5, 11],
};

function onNumber(kind: NumberSpot['kind'], name: string): Omit<Definition<NumberSpot>, 'settle'> {
  return {
    fields: ANY_POINT,
    name: ({ number }) => `${name} ${number}`,
    limits: tableLimits,
    worksOnComeOut: (rules) => rules.worksOnComeOut[kind],
    because: whoCameFirst,
  };
}

export const numberBets: Family<NumberSpot> = {
  place: {
    ...onNumber('place', 'Place'),
    staysUpAfterWin: true,
    settle: ({ number }, { total }, { pays }) =>
      race(number, total, ratioOf(pays.place[number as TablePoint]), LOSS),
  },
  buy: {
    ...onNumber('buy', 'Buy'),
    vigBase: () => EVEN_MONEY,
    settle: ({ number }, { total }) => race(number, total, trueOdds(number), LOSS),
  },
  lay: {
    ...onNumber('lay', 'Lay'),
    vigBase: ({ number }) => layOdds(number),
    settle: ({ number }, { total }) => race(number, total, LOSS, layOdds(number)),
  },
  placeToLose: {
    ...onNumber('placeToLose', 'Place to lose'),
    fields: { number: Object.keys(PLACE_TO_LOSE_PAYS).map(Number) },
    settle: ({ number }, { total }, { pays }) =>
      race(number, total, LOSS, ratioOf(pays.placeToLose[number as Point])),
  },
};

function big(number: number): Definition<BigSpot> {
  return {
    fields: NO_FIELDS,
    name: () => `Big ${number}`,
    limits: tableLimits,
    worksOnComeOut: (rules) => rules.worksOnComeOut.big,
    settle: (_, { total }) => race(number, total, EVEN_MONEY, LOSS),
    because: (_, __, won) => (won ? `${number} came before 7` : '7 came first'),
  };
}

export const bigBets: Family<BigSpot> = { big6: big(6), big8: big(8) };
