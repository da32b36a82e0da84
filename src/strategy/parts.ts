// A strategy made of parts has finitely many positions, which gives it a fast path and exact answers.
import type { BetAction } from '../table/actions.js';
import type { Spot } from '../table/spot.js';
import type { Player } from '../table/state.js';
import type { Table } from '../table/table.js';
import { tableAfter, trusted, type Strategy } from './strategy.js';

/** How far a part has come: its stage, the rolls in that stage, and its bets for this shooter. */
export type Progress = Readonly<Record<'stage' | 'rolls' | 'times', number>>;

/**
 * Some bets that no other part touches. As far as the rail allows, its turn follows from the rules,
 * the last roll, the point, its own bets and its progress, which is null at the start.
 */
export interface Part {
  owns(bet: Spot): boolean;
  turn(
    table: Table,
    player: Player,
    progress: Progress | null,
    isNewShooter: boolean,
  ): { readonly actions: readonly BetAction[]; readonly progress: Progress | null };
}

/** The shooter's number shows a seven-out even to a strategy that was not asked after it. */
export type PartsMemory =
  { readonly shooter: number; readonly progress?: readonly (Progress | null)[] } | undefined;

export function memoryOf(progress: readonly (Progress | null)[], shooter: number): PartsMemory {
  return progress.some(Boolean) ? { shooter, progress } : undefined;
}

export function fromParts(parts: readonly Part[]): Strategy {
  const strategy: Strategy = (table, player, memory) => {
    const known = memory as PartsMemory;
    const isNewShooter =
      table.events.at(-1)?.type === 'sevenOut' || table.shooter > (known?.shooter ?? Infinity);
    const actions: BetAction[] = [];
    const progress = parts.map((part, at) => {
      const turn = part.turn(table, player, known?.progress?.[at] ?? null, isNewShooter);
      actions.push(...turn.actions);
      if (at < parts.length - 1) [table, player] = tableAfter(table, player, turn.actions);
      return turn.progress;
    });
    const next = memoryOf(progress, table.shooter);
    return (next ?? known) ? { actions, memory: next } : actions;
  };
  partsByStrategy.set(strategy, parts);
  trusted.add(strategy);
  return strategy;
}

const partsByStrategy = new WeakMap<object, readonly Part[]>();
const memoryless = new WeakSet<object>();

/** Undefined for a function of somebody's own, which may look at anything. */
export function partsOf(strategy: object): readonly Part[] | undefined {
  return partsByStrategy.get(strategy);
}

/** Vouches for a strategy that looks only at the rules, the point and its bets: it is one part. */
export function asOnePart(turn: (table: Table, player: Player) => readonly BetAction[]): Strategy {
  const part: Part = {
    owns: () => true,
    turn: (table, player) => ({ actions: turn(table, player), progress: null }),
  };
  partsByStrategy.set(turn, [part]);
  trusted.add(turn);
  memoryless.add(turn);
  return turn;
}

export const isMemoryless = (strategy: object): boolean => memoryless.has(strategy);
