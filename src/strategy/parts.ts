// A strategy made of parts has positions, which give it a fast path and, if they end, exact answers.
import type { BetAction } from '../table/actions.js';
import type { HouseRules } from '../table/house-rules.js';
import type { Spot } from '../table/spot.js';
import type { Player } from '../table/state.js';
import type { Table } from '../table/table.js';
import type { Tallies, TallyChange } from './tally.js';

/** A bet's changed amount or 0, its rung, and its places in the lists of `on win` and `on loss`. */
export type BetProgress = Readonly<Record<'amount' | 'rung' | 'win' | 'loss', number>>;

/** How far a part has come: its stage, the count in that stage, and its bets for this shooter. */
export interface Progress extends Readonly<Record<'stage' | 'rolls' | 'times', number>> {
  /** For each bet of the stage, once one has changed. */
  readonly bets?: readonly BetProgress[] | undefined;
  /** What its bets have won, where a move depends on that. */
  readonly hand?: number | undefined;
  readonly series?: number | undefined;
}

export const START: Progress = { stage: 0, rolls: 0, times: 0 };

export const talliesOf = (progress: Progress | null): Tallies => ({
  hand: progress?.hand ?? 0,
  series: progress?.series ?? 0,
});

/** In one spelling, as it is the key of a position: what is as at the start is left out. */
export function withTallies(progress: Progress | null, { hand, series }: Tallies): Progress | null {
  const { stage, rolls, times, bets } = progress ?? START;
  const isChanged = bets?.some(({ amount, rung, win, loss }) => amount || rung || win || loss);
  if (!(stage || rolls || times || isChanged || hand || series)) return null;
  return {
    stage,
    rolls,
    times,
    ...(isChanged && { bets }),
    ...(hand && { hand }),
    ...(series && { series }),
  };
}

/**
 * Some bets that no other part touches. As far as the rail allows, its turn follows from the rules,
 * the last roll, the point, its own bets and its progress, which is null at the start.
 */
export interface Part {
  /** Its progress is always null. */
  readonly isMemoryless?: true;
  /** It takes no notice of a roll's total, but for what that does to the point and its bets. */
  readonly ignoresTotals?: boolean;
  owns(bet: Spot): boolean;
  /** Whether it has a bet that the house takes under the table minimum. */
  hasCheapBets?(rules: HouseRules): boolean;
  /** The reason, if its positions at a house are known not to end. */
  whyEndless?(rules: HouseRules): string | undefined;
  turn(
    table: Table,
    player: Player,
    progress: Progress | null,
    isNewShooter: boolean,
  ): {
    readonly actions: readonly BetAction[];
    readonly progress: Progress | null;
    /** Where the turn has changed, or has looked at, what a hand or a series has won. */
    readonly tallies?: Tallies<TallyChange> | undefined;
  };
}

/** The shooter's number shows a seven-out even to a strategy that was not asked after it. */
export type PartsMemory =
  { readonly shooter: number; readonly progress?: readonly (Progress | null)[] } | undefined;

export function memoryOf(progress: readonly (Progress | null)[], shooter: number): PartsMemory {
  return progress.some(Boolean) ? { shooter, progress } : undefined;
}

const partsByStrategy = new WeakMap<object, readonly Part[]>();

/** Vouches that a strategy is these parts and no more, so that it runs none of a user's code. */
export function withParts<Whole extends object>(strategy: Whole, parts: readonly Part[]): Whole {
  partsByStrategy.set(strategy, parts);
  return strategy;
}

/** Undefined for a function of somebody's own, which may look at anything. */
export function partsOf(strategy: object): readonly Part[] | undefined {
  return partsByStrategy.get(strategy);
}

type BareTurn = (table: Table, player: Player) => readonly BetAction[];

/** A strategy that looks only at the rules, the point and its bets is one part. */
export function asOnePart(turn: BareTurn): BareTurn {
  const part: Part = {
    isMemoryless: true,
    owns: () => true,
    turn: (table, player) => ({ actions: turn(table, player), progress: null }),
  };
  return withParts(turn, [part]);
}

export const isMemoryless = (strategy: object): boolean =>
  partsOf(strategy)?.every((part) => part.isMemoryless) ?? false;
