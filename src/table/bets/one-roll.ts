// Bets that the next roll decides.
import type { Total } from '../../core/roll.js';
import type { BetRules } from './rules.js';
import { ratioOf, type Ratio } from '../payout.js';
import { EVEN_MONEY, LOSS, NO_FIELDS, propLimits, tableLimits } from './definition.js';
import type { Definition, Family } from './definition.js';

export const FIELD_PAYS = { 2: 2, 12: 2 };
export const HOP_PAYS = { easy: 15, hard: 30 };
export const PROP_PAYS = { any7: 4, anyCraps: 7, two: 30, three: 15, eleven: 15, twelve: 30 };

type PropKind = keyof typeof PROP_PAYS;

export interface OneRollSpot {
  kind: 'field' | PropKind | 'cAndE' | 'horn' | 'world';
}

export interface HornHighSpot {
  kind: 'hornHigh';
  /** 2, 3, 11 or 12: the total that gets two of the bet's five parts. */
  number: number;
}

export interface HopSpot {
  kind: 'hop';
  /** In either order. The layout shows the lower first. */
  faces: readonly number[];
}

const WINS_ON: Record<PropKind, readonly Total[]> = {
  any7: [7],
  anyCraps: [2, 3, 12],
  two: [2],
  three: [3],
  eleven: [11],
  twelve: [12],
};

export const HORN = { 2: 'two', 3: 'three', 11: 'eleven', 12: 'twelve' } as const;
const HORN_PARTS = Object.values(HORN);

const ONE_ROLL: Omit<Definition, 'name' | 'settle'> = {
  fields: NO_FIELDS,
  limits: propLimits,
  worksOnComeOut: () => true,
  because: (_, { total }, won) => `it ${won ? 'covers' : 'does not cover'} the ${total}`,
};

/** A stake in equal parts on bets that no roll wins together. A bet may have several parts. */
function settleParts(parts: readonly PropKind[], total: Total, { pays }: BetRules): Ratio {
  const winner = parts.find((part) => WINS_ON[part].includes(total));
  if (winner === undefined) return LOSS;
  const [win, stake] = ratioOf(pays[winner]);
  const won = parts.filter((part) => part === winner).length;
  return [win * won - stake * (parts.length - won), stake * parts.length];
}

function prop(name: string, ...parts: PropKind[]): Definition<OneRollSpot> {
  return {
    ...ONE_ROLL,
    name: () => name,
    settle: (_, { total }, rules) => settleParts(parts, total, rules),
  };
}

function settleField(total: Total, { field }: BetRules): Ratio {
  if (total === 2 || total === 12) return ratioOf(field[total]);
  return total <= 4 || total >= 9 ? EVEN_MONEY : LOSS;
}

export const oneRollBets: Family<OneRollSpot> = {
  field: {
    ...ONE_ROLL,
    name: () => 'Field',
    limits: tableLimits,
    settle: (_, { total }, rules) => settleField(total, rules),
  },
  any7: prop('Any 7', 'any7'),
  anyCraps: prop('Any craps', 'anyCraps'),
  two: prop('Two', 'two'),
  three: prop('Three', 'three'),
  eleven: prop('Eleven', 'eleven'),
  twelve: prop('Twelve', 'twelve'),
  cAndE: prop('C and E', 'anyCraps', 'eleven'),
  horn: prop('Horn', ...HORN_PARTS),
  world: prop('World', ...HORN_PARTS, 'any7'),
};

export const hornHighBets: Family<HornHighSpot> = {
  hornHigh: {
    ...ONE_ROLL,
    fields: { number: Object.keys(HORN).map(Number) },
    name: ({ number }) => `Horn high ${number}`,
    settle: ({ number }, { total }, rules) =>
      settleParts([...HORN_PARTS, HORN[number as keyof typeof HORN]], total, rules),
  },
};

export const hopBets: Family<HopSpot> = {
  hop: {
    ...ONE_ROLL,
    fields: { faces: true },
    name: ({ faces }) => `Hop ${Math.min(...faces)}-${Math.max(...faces)}`,
    readsFaces: true,
    settle({ faces: [low, high] }, { roll }, { pays }) {
      if (Math.min(...roll) !== low || Math.max(...roll) !== high) return LOSS;
      return ratioOf(low === high ? pays.hop.hard : pays.hop.easy);
    },
    because: (_, { roll }) => `the dice show ${roll.join('-')}`,
  },
};
