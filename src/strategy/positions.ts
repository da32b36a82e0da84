// The positions of a strategy's parts, and what each roll does in each. Every move is worked out
// once: sessions skip through them, and exact answers are solved from them. They are numbers in
// flat arrays, which a loop reads several times as fast as objects.
import { ROLLS, rollAt, sumOf } from '../core/roll.js';
import { awaitedNumber, definitionOf } from '../table/bets/index.js';
import type { HouseRules } from '../table/house-rules.js';
import { tryRoll, type Effect, type Position } from './effect.js';
import type { Part } from './parts.js';

/** The number of an effect, above that of the position to which it leads. */
export type Move = number;

/** In place of a position or a move, where there was no room for it or it has not been tried. */
export const UNKNOWN = 0;

export const enum Layout {
  PositionBits = 15,
  MovesPerPosition = 36,
  FiguresPerEffect = 4,
}

/** Where the fields of an effect that every roll needs stand among its figures. */
export const enum Figure {
  Net,
  Need,
  Wagered,
  SevenOuts,
}

const MOST_EFFECTS = 2 ** (32 - Layout.PositionBits);

export function destinationOf(move: Move): number {
  return move & ((1 << Layout.PositionBits) - 1);
}

/** For each roll, those that a bet cannot tell from it: by its total alone, or by its faces too. */
const [SAME_TOTAL, SAME_FACES] = [false, true].map((byFaces) =>
  ROLLS.map((roll) =>
    ROLLS.flatMap((other, index) =>
      sumOf(other) === sumOf(roll) && (!byFaces || other.includes(roll[0])) ? index : [],
    ),
  ),
) as [number[][], number[][]];

export class Positions {
  /** For each position, a move for each roll, with money enough. */
  moves = new Uint32Array(Layout.MovesPerPosition);
  /** A move that is unknown, rejected or adjusted needs more money than there is, to be looked at. */
  figures = Float64Array.of(0, Infinity, 0, 0);
  private readonly positions = new Numbering<Position & { readonly readsFaces: boolean }>();
  private readonly effects = new Numbering<Effect>();
  private readonly shortMoves = new Map<string, Move>();
  private readonly openings: Move[] = [];

  /** It keeps at most `most` positions, below 32,768, and as many moves on a short rail. */
  constructor(
    readonly parts: readonly Part[],
    readonly rules: HouseRules,
    private readonly most: number,
  ) {}

  at(position: number) {
    return this.positions.at(position);
  }

  effectOf(move: Move): Effect {
    return this.effects.at(move >>> Layout.PositionBits);
  }

  numberOf({ part, point, bets, progress }: Position): number {
    const layout = bets.map((bet) => JSON.stringify(bet)).sort();
    const key = JSON.stringify([part, point, progress]) + layout.join();
    const known = this.positions.find(key);
    if (known !== UNKNOWN || this.positions.size >= this.most) return known;
    const readsFaces = bets.some((bet) => definitionOf(bet).readsFaces);
    const number = this.positions.add(key, { part, point, bets, progress, readsFaces });
    this.moves = grown(this.moves, (number + 1) * Layout.MovesPerPosition);
    return number;
  }

  /** A part's first turn, at an empty table. */
  opening(part: number): Move {
    return (this.openings[part] ??= this.workOut({ part, point: null, bets: [], progress: null }));
  }

  /** The move with money enough. `roll` is an index among the 36. */
  move(from: number, roll: number): Move {
    const first = from * Layout.MovesPerPosition;
    if (this.moves[first + roll] === UNKNOWN) {
      const move = this.workOut(this.at(from), roll);
      for (const alike of this.rollsLike(roll, from)) this.moves[first + alike] = move;
    }
    return this.moves[first + roll] as Move;
  }

  /** The move with only `rail` at the part's turn. */
  shortMove(from: number, roll: number, rail: number): Move {
    const key = `${from} ${this.rollsLike(roll, from)[0]} ${rail}`;
    const move = this.shortMoves.get(key) ?? this.workOut(this.at(from), roll, rail);
    if (this.shortMoves.size < this.most) this.shortMoves.set(key, move);
    return move;
  }

  private rollsLike(roll: number, from: number): readonly number[] {
    const { part, point, bets, readsFaces } = this.at(from);
    // Only its number and the 7 touch a bet on a number, so all other rolls are worked out as one.
    const misses = (index: number) => {
      const total = sumOf(rollAt(index));
      return (
        total !== 7 &&
        total !== point &&
        bets.every((bet) => (awaitedNumber(bet) ?? total) !== total)
      );
    };
    if (point !== null && this.parts[part]?.ignoresTotals && misses(roll)) {
      return [...ROLLS.keys()].filter(misses);
    }
    return (readsFaces ? SAME_FACES : SAME_TOTAL)[roll] as number[];
  }

  private workOut(from: Position, roll?: number, rail?: number): Move {
    const part = this.parts[from.part] as Part;
    const thrown = roll === undefined ? null : rollAt(roll);
    const { to, effect } = tryRoll(part, this.rules, from, thrown, rail);
    const destination = this.numberOf(to);
    if (destination === UNKNOWN || this.effects.size + 1 === MOST_EFFECTS) return UNKNOWN;
    return ((this.numberOfEffect(effect) << Layout.PositionBits) | destination) >>> 0;
  }

  private numberOfEffect(effect: Effect): number {
    const key = JSON.stringify(effect);
    const known = this.effects.find(key);
    if (known !== UNKNOWN) return known;
    const number = this.effects.add(key, effect);
    const { net, need, wagered, isSevenOut, rejection, adjustments } = effect;
    const isPlain = rejection === null && adjustments.length === 0;
    const figures = [net, isPlain ? need : Infinity, wagered, Number(isSevenOut)];
    this.figures = grown(this.figures, (number + 1) * Layout.FiguresPerEffect);
    this.figures.set(figures, number * Layout.FiguresPerEffect);
    return number;
  }
}

/** Numbers things from 1, by a key. */
class Numbering<Item> {
  private readonly items: Item[] = [];
  private readonly numbers = new Map<string, number>();

  get size(): number {
    return this.items.length;
  }

  at(number: number): Item {
    return this.items[number - 1] as Item;
  }

  find(key: string): number {
    return this.numbers.get(key) ?? UNKNOWN;
  }

  add(key: string, item: Item): number {
    this.numbers.set(key, this.items.push(item));
    return this.size;
  }
}

function grown<Numbers extends Uint32Array | Float64Array>(numbers: Numbers, length: number) {
  if (length <= numbers.length) return numbers;
  const longer = new (numbers.constructor as new (length: number) => Numbers)(2 * length);
  longer.set(numbers);
  return longer;
}
