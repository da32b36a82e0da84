import type Fraction from 'fraction.js';
import type { Roll, Total } from '../../core/roll.js';
import { decide, type Decision } from '../../core/rules.js';
import type { BetRules, Limits } from './rules.js';
import type { Ratio } from '../payout.js';
import { CRAPLESS_POINTS } from '../points.js';
import type { Reason } from './reason.js';

/** A spot of any family. `Spot` is made from the families, so they cannot name it. */
export interface AnySpot {
  readonly kind: string;
  readonly on?: string | undefined;
  readonly number?: number | undefined;
}

/** The chips on a spot, and the totals that they have collected. */
export interface Stake extends AnySpot {
  readonly amount: number;
  readonly hits?: readonly Total[] | undefined;
}

/** Where the shooter's hand stands. */
export interface Hand {
  readonly point: Total | null;
  readonly handRolls: number;
  readonly lastTotal: Total | null;
}

export interface Bettor {
  readonly bets: readonly Stake[];
}

/** A roll as a bet sees it. */
export interface Throw {
  readonly roll: Roll;
  readonly total: Total;
  /** What it does to the table's own game. */
  readonly decision: Decision;
}

/** What a roll does to a bet: decides it for a net gain, changes it, or (null) nothing. */
export type Settlement = Ratio | Stake | null;

export const EVEN_MONEY: Ratio = [1, 1];
export const PUSH: Ratio = [0, 1];
export const LOSS: Ratio = [-1, 1];

export function isDecided(settlement: Settlement): settlement is Ratio {
  return Array.isArray(settlement);
}

/** The fields that name a spot beside its `kind`, each with the values that it may have. */
export interface SpotFields {
  readonly on?: readonly string[];
  /** Settling skips all totals but this number and the 7, unless `awaitedNumber` excepts the kind. */
  readonly number?: readonly number[];
  /** The number has to be one of the table's points. */
  readonly onPoints?: true;
  /** The bet is made without its number, which the dice give it. */
  readonly travels?: true;
  readonly faces?: true;
}

export const NO_FIELDS: SpotFields = {};
export const ANY_POINT: SpotFields = { number: CRAPLESS_POINTS, onPoints: true };

/** All that the table knows about one kind of bet. Settling, checking and `houseEdge` read it. */
export interface Definition<Own = AnySpot> {
  readonly fields: SpotFields;
  /** As a layout would label it: "Place 6". */
  name(spot: Own): string;
  /** Whether the house has this bet at all. Its number is checked apart. */
  isOffered?(spot: Own, rules: BetRules): boolean;
  /** Why it cannot be made, or added to, at this moment. */
  whyClosed?(spot: Own, hand: Hand, player: Bettor): Reason | null;
  /** On the total that a player has on the spot. */
  limits(rules: BetRules, spot: Own, player: Bettor): Limits;
  /** Whether it has to stay until it is decided, which a seven-out must do. */
  isContract?(spot: Own, hand: Hand): boolean;
  /** The house's default for a come-out roll. A bet without this cannot be turned off. */
  worksOnComeOut?(rules: BetRules, spot: Own): boolean;
  /** It comes back, rather than stays, after a roll that would have decided it had it worked. */
  readonly returnsWhenOff?: true;
  readonly staysUpAfterWin?: true;
  /** The dealer takes no word on what to do with a winner. */
  readonly alwaysComesDown?: true;
  /** The total of a roll is not always enough to settle it. */
  readonly readsFaces?: true;
  /** The share of the stake that vig is charged on. */
  vigBase?(spot: Own): Ratio;
  settle(bet: Own & Stake, thrown: Throw, rules: BetRules): Settlement;
  /** Why a roll has won or lost it, to follow "as": "6 came before 7". */
  because(bet: Own & Stake, rolled: Omit<Throw, 'decision'>, won: boolean): string;
  /** The throws that matter to it, in proportion, where those are not simply the 36 rolls. */
  trials?(rules: BetRules): readonly Trial[];
  /** The totals that it can collect as `hits`, in rising order, each as often as it counts. */
  collects?(rules: BetRules): readonly Total[];
  /** Whether play can have left it in this hand. A save is held to this. */
  canStand?(bet: Own & Stake, hand: Hand, player: Bettor): boolean;
}

export type Trial = readonly [thrown: Throw, weight: Fraction];

/** The definitions of a family's kinds. */
export type Family<Own extends { readonly kind: string }> = Record<Own['kind'], Definition<Own>>;

export const tableLimits = (rules: BetRules): Limits => rules.limits;
export const propLimits = (rules: BetRules): Limits => rules.propLimits;

/** A number against the 7, which is the game's own rule once a point is on. */
export function race(number: number, total: Total, ifNumber: Ratio, ifSeven: Ratio): Ratio | null {
  const decision = decide(CRAPLESS_POINTS, number as Total, total);
  if (decision === 'noDecision') return null;
  return decision === 'pointMade' ? ifNumber : ifSeven;
}

/** Why a race ended as it did. */
export const whoCameFirst: Definition['because'] = ({ number }, { total }) =>
  total === 7 ? `7 came before ${number}` : `${number} came before 7`;

/** Whether no roll has been made since the last 7, or at all. */
export function isAfterSeven({ lastTotal }: Hand): boolean {
  return lastTotal === null || lastTotal === 7;
}

export function withHit(bet: Stake, total: Total): Stake & { hits: readonly Total[] } {
  return { ...bet, hits: [...(bet.hits ?? []), total].sort((a, b) => a - b) };
}
