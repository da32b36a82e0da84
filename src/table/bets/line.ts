// The flat bets: pass, come, their opposites, and put, which is a come bet set on its number.
import type { Total } from '../../core/roll.js';
import { decide, isWin } from '../../core/rules.js';
import type { BetRules } from './rules.js';
import { pointsOf } from '../points.js';
import type { Reason } from './reason.js';
import { ANY_POINT, EVEN_MONEY, isAfterSeven, LOSS, PUSH } from './definition.js';
import { tableLimits, whoCameFirst } from './definition.js';
import type {
  Definition,
  Family,
  Hand,
  Settlement,
  SpotFields,
  Stake,
  Throw,
} from './definition.js';

export const FLAT_NAMES = {
  pass: 'Pass',
  come: 'Come',
  dontPass: "Don't pass",
  dontCome: "Don't come",
  put: 'Put',
} as const;

/** The bets that odds can stand behind. */
export type FlatKind = keyof typeof FLAT_NAMES;

export type LineSpot =
  { kind: Exclude<FlatKind, 'put'>; number?: number | undefined } | { kind: 'put'; number: number };

export function isFlat(kind: string): kind is FlatKind {
  return kind === 'pass' || kind === 'come' || kind === 'put' || isDont(kind);
}

export function isDont(kind: string): boolean {
  return kind === 'dontPass' || kind === 'dontCome';
}

/** Crapless has no don't side. */
export function isFlatOffered(kind: FlatKind, rules: BetRules): boolean {
  return rules.variant === 'standard' || !isDont(kind);
}

function settle(bet: Stake, { total }: Throw, rules: BetRules): Settlement {
  const decision = decide(pointsOf(rules), (bet.number ?? null) as Total | null, total);
  if (decision === 'noDecision') return null;
  if (decision === 'pointSet') {
    return { kind: bet.kind, number: total, amount: bet.amount };
  }
  if (!isDont(bet.kind)) return isWin(decision) ? EVEN_MONEY : LOSS;
  if (isWin(decision)) return LOSS;
  return decision === 'craps' && total === rules.barred ? PUSH : EVEN_MONEY;
}

const TRAVELS: SpotFields = { ...ANY_POINT, travels: true };

function flat(kind: FlatKind, madeWithPoint: 'on' | 'off'): Definition<LineSpot> {
  const name = FLAT_NAMES[kind];
  const wrongTime: Reason = {
    code: madeWithPoint === 'on' ? 'POINT_IS_OFF' : 'POINT_IS_ON',
    message: `${name} bets are made only while the point is ${madeWithPoint}.`,
  };
  const numbered: Reason = {
    code: 'NOT_OFFERED',
    message: `${name} bets get their number from the dice, so make yours without one.`,
  };
  const isTime = ({ point }: Hand) => (point === null) === (madeWithPoint === 'off');
  return {
    fields: kind === 'put' ? ANY_POINT : TRAVELS,
    name: ({ number }) => (number === undefined ? name : `${name} on ${number}`),
    isOffered: (_, rules) => isFlatOffered(kind, rules),
    whyClosed({ number }, hand) {
      if (!isTime(hand)) return wrongTime;
      return number === undefined || kind === 'put' ? null : numbered;
    },
    limits: tableLimits,
    isContract: ({ number }) => number !== undefined && !isDont(kind),
    alwaysComesDown: true,
    settle,
    because: (bet, rolled, won) =>
      bet.number === undefined
        ? `its first roll was ${won === isDont(kind) ? 'craps' : 'a natural'}`
        : whoCameFirst(bet, rolled, won),
    canStand({ number }, hand) {
      if (number === undefined) return isTime(hand);
      return madeWithPoint === 'off' ? number === hand.point : !isAfterSeven(hand);
    },
  };
}

export const lineBets: Family<LineSpot> = {
  pass: flat('pass', 'off'),
  dontPass: flat('dontPass', 'off'),
  come: flat('come', 'on'),
  dontCome: flat('dontCome', 'on'),
  put: flat('put', 'on'),
};
