// The positions of one part, and what each roll does in each. The table's own reducer works out
// every move, once: sessions skip through them, and exact answers are solved from them.
import { ROLLS, rollAt, sumOf, type Roll } from '../core/roll.js';
import { definitionOf } from '../table/bets/index.js';
import type { TableEvent } from '../table/events.js';
import type { HouseRules } from '../table/house-rules.js';
import { attempt } from '../table/reducer.js';
import { applyRoll } from '../table/settle.js';
import { betOn, nameOf, type LayoutBet, type Spot } from '../table/spot.js';
import type { Player } from '../table/state.js';
import type { Table } from '../table/table.js';
import { costOf, wageredIn } from '../table/vig.js';
import type { Part, Progress } from './parts.js';

/** Where a part stands when its bets are up, and the dice are about to be rolled. */
export interface Position {
  readonly number: number;
  readonly point: Table['point'];
  readonly bets: readonly LayoutBet[];
  readonly progress: Progress | null;
  readonly readsFaces: boolean;
  /** For each of the 36 rolls that has been tried. */
  readonly moves: (Move | undefined)[];
}

/** A roll, and the part's turn after it. */
export interface Move {
  /** Null where there is no room for one more position. */
  readonly to: Position | null;
  readonly effect: Effect;
}

export interface Effect {
  readonly railChange: number;
  /** The furthest that the rail dips on the way. */
  readonly dip: number;
  /** What is won or lost, with the bets on the layout counted at their cost. */
  readonly net: number;
  readonly wagered: number;
  readonly isSevenOut: boolean;
  /** Why the table refused one of the part's actions, if it did. */
  readonly rejection: string | null;
  /** The spots that got a bet, in order: each with the spot that it travelled from, or else null. */
  readonly arrivals: readonly (readonly [to: number, from: number | null])[];
}

/** A rail that never runs out, with room to win. */
export const DEEP_RAIL = 2 ** 52;

const spotNumbers = new Map<string, number>();

export function numberOfSpot(spot: Spot): number {
  const name = nameOf(spot);
  if (!spotNumbers.has(name)) spotNumbers.set(name, spotNumbers.size);
  return spotNumbers.get(name) as number;
}

const playerOf = ({ players }: Table) => players[0] as Player;

export class Positions {
  private readonly byKey = new Map<string, Position>();
  private readonly effects = new Map<string, Effect>();

  constructor(
    readonly part: Part,
    readonly rules: HouseRules,
    private readonly most: number,
  ) {}

  /** The part's first turn, at an empty table. */
  opening(): Move {
    const table = { ...this.tableAt(null, []), handRolls: 0 };
    return this.takeTurn(table, table, null);
  }

  at(
    point: Table['point'],
    bets: readonly LayoutBet[],
    progress: Progress | null,
  ): Position | null {
    const key =
      JSON.stringify([point, progress]) +
      bets
        .map((bet) => JSON.stringify(bet))
        .sort()
        .join();
    if (!this.byKey.has(key) && this.byKey.size < this.most) {
      const readsFaces = bets.some((bet) => definitionOf(bet).readsFaces);
      const moves = Array.from(ROLLS, () => undefined);
      this.byKey.set(key, { number: this.byKey.size, point, bets, progress, readsFaces, moves });
    }
    return this.byKey.get(key) ?? null;
  }

  /** `index` is that of a roll among the 36. */
  move(from: Position, index: number): Move {
    return from.moves[index] ?? this.workOut(from, rollAt(index));
  }

  private workOut(from: Position, roll: Roll): Move {
    const before = this.tableAt(from.point, from.bets);
    const move = this.takeTurn(before, applyRoll(before, roll, false, null), from.progress);
    ROLLS.forEach((other, index) => {
      const isAlike = !from.readsFaces || other[0] === roll[0] || other[0] === roll[1];
      if (isAlike && sumOf(other) === sumOf(roll)) from.moves[index] = move;
    });
    return move;
  }

  private takeTurn(before: Table, rolled: Table, known: Progress | null): Move {
    const isSevenOut = rolled.shooter > before.shooter;
    const { actions, progress } = this.part.turn(rolled, playerOf(rolled), known, isSevenOut);
    const events: TableEvent[] = [...rolled.events];
    const arrivals = rolled.events.flatMap((event): Effect['arrivals'] => {
      if (event.type !== 'betMoved') return [];
      return [
        [numberOfSpot({ ...event.bet, number: event.number } as Spot), numberOfSpot(event.bet)],
      ];
    });
    let table = rolled;
    for (const action of actions) {
      const isNew = action.type === 'bet' && !betOn(playerOf(table), action.bet);
      if (isNew) arrivals.push([numberOfSpot(action.bet), null]);
      table = attempt(table, action);
      events.push(...table.events);
    }
    const { rail, bets } = playerOf(table);
    const rails = events.map((event) => ('rail' in event ? event.rail : DEEP_RAIL));
    const effect = this.shared({
      railChange: rail - DEEP_RAIL,
      dip: DEEP_RAIL - Math.min(DEEP_RAIL, ...rails),
      net: rail - DEEP_RAIL + this.costOf(bets) - this.costOf(playerOf(before).bets),
      wagered: wageredIn(rolled),
      isSevenOut,
      rejection: events.find((event) => event.type === 'rejected')?.message ?? null,
      arrivals,
    });
    return { to: this.at(table.point, bets, progress), effect };
  }

  /** Many moves have one effect. A single compact copy of it stays in the processor's cache. */
  private shared(effect: Effect): Effect {
    const key = JSON.stringify(effect);
    if (!this.effects.has(key)) this.effects.set(key, JSON.parse(key) as Effect);
    return this.effects.get(key) as Effect;
  }

  private costOf(bets: readonly LayoutBet[]): number {
    return bets.reduce((sum, bet) => sum + costOf(bet, this.rules), 0);
  }

  /** A roll settles alike whatever came before it, so the rest of the hand is left blank. */
  private tableAt(point: Table['point'], bets: readonly LayoutBet[]): Table {
    const players = [{ id: 'player', rail: DEEP_RAIL, bets }];
    const { rules } = this;
    return {
      rules,
      players,
      point,
      shooter: 1,
      shooterId: 'player',
      handRolls: 1,
      lastTotal: null,
      dice: null,
      events: [],
    };
  }
}
