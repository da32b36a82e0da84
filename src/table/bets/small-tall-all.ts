// Bets that each of some totals comes before a 7.
import type { Total } from '../../core/roll.js';
import { ratioOf } from '../payout.js';
import type { Reason } from './reason.js';
import { isAfterSeven, LOSS, NO_FIELDS, propLimits, withHit } from './definition.js';
import type { Definition, Family } from './definition.js';

export const COLLECTION_PAYS = { small: 30, tall: 30, all: 150 };

export interface CollectionSpot {
  kind: keyof typeof COLLECTION_PAYS;
}

const SMALL = [2, 3, 4, 5, 6] as const;
const TALL = [8, 9, 10, 11, 12] as const;

const TOO_LATE: Reason = {
  code: 'TOO_LATE',
  message: "Small, tall and all are made only before a shooter's first roll, or right after a 7.",
};

function collection(name: string, totals: readonly Total[]): Definition<CollectionSpot> {
  return {
    fields: NO_FIELDS,
    name: () => name,
    whyClosed: (_, hand) => (isAfterSeven(hand) ? null : TOO_LATE),
    limits: propLimits,
    isContract: (_, hand) => !isAfterSeven(hand),
    settle(bet, { total }, { pays }) {
      if (total === 7) return LOSS;
      if (!totals.includes(total) || bet.hits?.includes(total)) return null;
      const marked = withHit(bet, total);
      return marked.hits.length === totals.length ? ratioOf(pays[bet.kind]) : marked;
    },
    because: (_, __, won) =>
      won ? 'all of its numbers came before 7' : '7 came before all of its numbers',
    collects: () => totals,
    canStand({ hits = [] }, hand) {
      if (isAfterSeven(hand)) return hits.length === 0;
      const seen = totals.filter((total) => total === hand.lastTotal || total === hand.point);
      return (
        hits.length < totals.length &&
        hits.length <= hand.handRolls &&
        seen.every((total) => hits.includes(total))
      );
    },
  };
}

export const collectionBets: Family<CollectionSpot> = {
  small: collection('Small', SMALL),
  tall: collection('Tall', TALL),
  all: collection('All', [...SMALL, ...TALL]),
};
