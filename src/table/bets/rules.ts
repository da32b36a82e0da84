import type { Point } from '../../core/rules.js';
import type { Payout } from '../payout.js';
import type { TablePoint } from '../points.js';

/** The least and the most that one player may have on one spot. */
export interface Limits {
  readonly min: number;
  readonly max: number;
}

type PayTable<Key extends PropertyKey> = Readonly<Record<Key, Payout>>;
export type ByPoint<Value> = Readonly<Record<TablePoint, Value>>;

/** The house rules that the families of bets go by. */
export interface BetRules {
  /** In crapless, 2, 3, 11 and 12 are points, and there is no don't pass or don't come. */
  readonly variant: 'standard' | 'crapless';
  /** For all bets but odds and propositions. 1 to 1,000,000,000,000 by default. */
  readonly limits: Limits;
  /** For hardways, one-roll bets but the field, fire, small, tall and all. `limits` by default. */
  readonly propLimits: Limits;
  /** The most odds, in times the flat bet: 3-4-5 by default. 0 allows none. */
  readonly odds: ByPoint<number>;
  /** The same behind don't bets: 6 by default. */
  readonly layOdds: ByPoint<number>;
  /** The total on which a new don't bet pushes: 12 by default. */
  readonly barred: 2 | 12;
  /** Charged on a buy's stake and on a lay's win: 5 by default. */
  readonly vigPercent: number;
  /** Whether vig is taken only from a win, and not up front. */
  readonly vigOnWin: boolean;
  /** How vig comes to whole chips. The default is `nearest`, where half a chip goes up. */
  readonly vigRounding: 'nearest' | 'down' | 'up';
  /** What the field pays on 2 and on 12: 2 to 1 by default. */
  readonly field: PayTable<2 | 12>;
  /** The other pay tables. C and E, horn, horn high and world follow the bets that they are made of. */
  readonly pays: PayTable<
    'any7' | 'anyCraps' | 'two' | 'three' | 'eleven' | 'twelve' | 'small' | 'tall' | 'all'
  > & {
    readonly place: ByPoint<Payout>;
    readonly placeToLose: PayTable<Point>;
    readonly hardway: PayTable<4 | 6 | 8 | 10>;
    readonly hop: PayTable<'easy' | 'hard'>;
    /** By the count of different points made. Null loses. */
    readonly fire: Readonly<Record<3 | 4 | 5 | 6, Payout | null>>;
  };
  /** What works on a come-out roll unless a player says otherwise. `comeOdds` covers put bets. */
  readonly worksOnComeOut: Readonly<
    Record<
      'place' | 'buy' | 'lay' | 'placeToLose' | 'hardway' | 'big' | 'comeOdds' | 'dontComeOdds',
      boolean
    >
  >;
}
