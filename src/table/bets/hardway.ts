import { ratioOf } from '../payout.js';
import { LOSS, propLimits, race, whoCameFirst, type Family } from './definition.js';

export interface HardwaySpot {
  kind: 'hardway';
  number: number;
}

export const HARDWAY_PAYS = { 4: 7, 6: 9, 8: 9, 10: 7 };

export const hardwayBets: Family<HardwaySpot> = {
  hardway: {
    fields: { number: Object.keys(HARDWAY_PAYS).map(Number) },
    name: ({ number }) => `Hard ${number}`,
    limits: propLimits,
    worksOnComeOut: (rules) => rules.worksOnComeOut.hardway,
    readsFaces: true,
    settle({ number }, { roll, total }, { pays }) {
      const payout = pays.hardway[number as keyof typeof HARDWAY_PAYS];
      return race(number, total, roll[0] === roll[1] ? ratioOf(payout) : LOSS, LOSS);
    },
    because: (bet, rolled, won) =>
      rolled.total === 7
        ? whoCameFirst(bet, rolled, won)
        : `${bet.number} came the ${won ? 'hard' : 'easy'} way`,
  },
};
