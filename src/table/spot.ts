import { FACES, type Total } from '../core/roll.js';
import type { Bettor } from './bets/definition.js';
import { definitionOf, DEFINITIONS, type FamilySpot } from './bets/index.js';
import type { Limits } from './bets/rules.js';
import type { HouseRules } from './house-rules.js';
import { pointsOf } from './points.js';

/** Lets `spot.number` be read on any spot, and written only where it belongs. */
type Closed<Own> = Own extends unknown
  ? Readonly<Own & Partial<Record<Exclude<'on' | 'number' | 'faces', keyof Own>, undefined>>>
  : never;

/** A place on the layout: a bet without its amount, such as `{ kind: 'place', number: 6 }`. */
export type Spot = Closed<FamilySpot>;

export const AFTER_WIN = ['down', 'same', 'press', 'parlay'] as const;

/** What a player may tell the dealer about a bet. */
export interface Instructions {
  /** Whether it works on come-out rolls, where that is not left to the house. */
  readonly working?: boolean | undefined;
  /** `working` holds for every roll, and not only for the come-out. */
  readonly always?: boolean | undefined;
  /**
   * What to do with a winner: take it `down`, leave it the `same`, `press` it to double from its
   * winnings, or `parlay` them all. Not for line, come, put and odds bets.
   */
  readonly afterWin?: (typeof AFTER_WIN)[number] | undefined;
}

/** Chips on a spot. */
export type Bet = Spot &
  Instructions & {
    /** A count of the smallest chip, from 1 to 1,000,000,000,000; or 0, to change only `afterWin`. */
    readonly amount: number;
  };

/** The word for a kind of bet, such as `'place'`. */
export type BetKind = Spot['kind'];

/** The bets of some kinds, such as `BetOf<'place' | 'buy'>`. */
export type BetOf<Kind extends BetKind> = Bet & { readonly kind: Kind };

/** A bet as it stands on the layout. */
export type LayoutBet = Bet & {
  /** The totals that a fire, small, tall or all bet has collected, once it has one. */
  readonly hits?: readonly Total[] | undefined;
};

/** A bet of no chips, which only tells the dealer what to do when a standing bet wins. */
export function isOnlyAfterWin({ amount, afterWin }: Bet): boolean {
  return amount === 0 && afterWin !== undefined;
}

const inOrder = (faces: readonly number[]) => [...faces].sort();

/** Whether two checked spots are one. */
export function sameSpot(a: Spot, b: Spot): boolean {
  if (a.number !== b.number || a.kind !== b.kind || a.on !== b.on) return false;
  return !a.faces || !b.faces || String(inOrder(a.faces)) === String(inOrder(b.faces));
}

export function betOn({ bets }: { readonly bets: readonly LayoutBet[] }, spot: Spot) {
  return bets.find((bet) => sameSpot(bet, spot));
}

/** A bet with only the fields that it needs. They are written out, as spreading is slow. */
export function toBet(spot: Spot, amount: number, instructions: Instructions = {}): Bet {
  const { kind, on, number, faces } = spot;
  let bet: object;
  if (on !== undefined) bet = { kind, on, number, amount };
  else if (number !== undefined) bet = { kind, number, amount };
  else if (faces !== undefined) bet = { kind, faces: inOrder(faces), amount };
  else bet = { kind, amount };
  const { working, always, afterWin } = instructions;
  if (working !== undefined) bet = always ? { ...bet, working, always } : { ...bet, working };
  return (afterWin === undefined ? bet : { ...bet, afterWin }) as Bet;
}

export function spotOf({ kind, on, number, faces }: Spot): Spot {
  if (on !== undefined) return { kind, on, number };
  if (number !== undefined) return { kind, number };
  return faces ? { kind, faces: inOrder(faces) } : { kind };
}

export function spotName(spot: Spot): string {
  return definitionOf(spot).name(spot);
}

/** Whether the next roll can decide a bet. */
export function isWorking(
  { point, rules }: { readonly point: Total | null; readonly rules: HouseRules },
  bet: Spot & Instructions,
): boolean {
  if (point !== null && !bet.always) return true;
  const byHouse = () => point !== null || (definitionOf(bet).worksOnComeOut?.(rules, bet) ?? true);
  return bet.working ?? byHouse();
}

/** On the total that a player has on a spot. Only those of odds depend on the player. */
export function limitsOf(spot: Spot, rules: HouseRules, player: Bettor = { bets: [] }): Limits {
  return definitionOf(spot).limits(rules, spot, player);
}

export function isOffered(spot: Spot, rules: HouseRules): boolean {
  const { kind, on, number } = spot;
  const definition = definitionOf(spot);
  const points: readonly number[] = pointsOf(rules);
  if (number !== undefined && definition.fields.onPoints && !points.includes(number)) return false;
  const { notOffered } = rules;
  if (notOffered.length > 0 && notOffered.some((it) => it === kind || it === on)) return false;
  return definition.isOffered?.(spot, rules) ?? true;
}

const FACE_PAIRS = FACES.flatMap((low) => FACES.slice(low - 1).map((high) => [low, high]));

/** Every spot that the house takes bets on, at one time or another. */
export function offeredSpots(rules: HouseRules): Spot[] {
  const spots = [...DEFINITIONS].flatMap(([kind, { fields }]): object[] => {
    if (fields.faces) return FACE_PAIRS.map((faces) => ({ kind, faces: [...faces] }));
    if (!fields.number || fields.travels) return [{ kind }];
    const numbers = fields.number;
    const starts = fields.on?.map((on) => ({ kind, on })) ?? [{ kind }];
    return starts.flatMap((start) => numbers.map((number) => ({ ...start, number })));
  });
  return (spots as Spot[]).filter((spot) => isOffered(spot, rules));
}
