// A strategy that looks only at the point and its own bets meets the same few positions again and
// again. The cache notes what the table did in each, so that a session need not work it out anew.
import { sumOf, type Roll } from '../core/roll.js';
import type { HouseRules } from '../table/house-rules.js';
import { attempt } from '../table/reducer.js';
import { applyRoll } from '../table/settle.js';
import type { LayoutBet } from '../table/spot.js';
import { withPlayer, type Player } from '../table/state.js';
import type { Table } from '../table/table.js';
import { wageredIn } from '../table/vig.js';
import { ask, type AnyStrategy, type Strategy } from './strategy.js';

/** Where a lone player stands. A move is undefined until tried, and null if the cache has none. */
export interface Position {
  readonly point: Table['point'];
  readonly bets: readonly LayoutBet[];
  turn: Move | null | undefined;
  /** By total. */
  readonly rolls: (Move | null | undefined)[];
}

export interface Move {
  readonly to: Position;
  readonly railChange: number;
  readonly wagered: number;
  readonly isSevenOut: boolean;
}

/** About 5 MB. The common positions are met first. */
const MOST_POSITIONS = 5000;

export class PositionCache {
  private readonly positions = new Map<string, Position>();
  /** A come-out roll with no bets up. */
  readonly opening = this.positionOf(null, []) as Position;

  constructor(
    private readonly strategy: AnyStrategy,
    readonly rules: HouseRules,
  ) {}

  /** The strategy's turn at a table in this position, given all the money that it wants. */
  turn(position: Position, table: Table): Move | null {
    if (position.turn !== undefined) return position.turn;
    const before = withRail(table, Number.MAX_SAFE_INTEGER);
    let after = before;
    for (const action of ask(this.strategy, before, playerOf(before), undefined).actions) {
      after = attempt(after, action);
      // The session has to count a rejection, so it must meet it.
      if (after.events[0]?.type === 'rejected') return (position.turn = null);
    }
    return (position.turn = this.moveOf(before, after, 0));
  }

  roll(position: Position, table: Table, roll: Roll): Move | null {
    const known = position.rolls[sumOf(roll)];
    if (known !== undefined) return known;
    const before = withRail(table, 0);
    const after = applyRoll(before, roll, false, null);
    return (position.rolls[sumOf(roll)] = this.moveOf(before, after, wageredIn(after)));
  }

  private moveOf(before: Table, after: Table, wagered: number): Move | null {
    const to = this.positionOf(after.point, playerOf(after).bets);
    const railChange = playerOf(after).rail - playerOf(before).rail;
    return to && { to, railChange, wagered, isSevenOut: after.shooter > before.shooter };
  }

  private positionOf(point: Position['point'], bets: Position['bets']): Position | null {
    const key = JSON.stringify([point, bets]);
    if (!this.positions.has(key) && this.positions.size < MOST_POSITIONS) {
      this.positions.set(key, { point, bets, turn: undefined, rolls: [] });
    }
    return this.positions.get(key) ?? null;
  }
}

const playerOf = ({ players }: Table) => players[0] as Player;

function withRail(table: Table, rail: number): Table {
  const { id, bets } = playerOf(table);
  return withPlayer(table, { id, rail, bets }, table.events);
}

/** Each cacheable strategy, and its cache under the rules that it last played by. */
const caches = new WeakMap<AnyStrategy, PositionCache | null>();

/**
 * Vouches that a strategy's turn follows from the rules, the point and its bets, as far as the rail
 * allows; that it takes nothing down; and that totals alone settle its bets.
 */
export function cacheable(strategy: Strategy): Strategy {
  caches.set(strategy, null);
  return strategy;
}

export function cacheFor(strategy: AnyStrategy, rules: HouseRules): PositionCache | null {
  const last = caches.get(strategy);
  if (last === undefined) return null;
  if (last && (last.rules === rules || JSON.stringify(last.rules) === JSON.stringify(rules))) {
    return last;
  }
  const cache = new PositionCache(strategy, rules);
  caches.set(strategy, cache);
  return cache;
}
