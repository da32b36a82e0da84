// The positions of a strategy's parts, and what each roll does in each. Every move is worked out
// once: sessions skip through them, and exact answers are solved from them. They are numbers in
// flat arrays, which a loop reads several times as fast as objects.
import { ROLLS, rollAt, sumOf } from '../core/roll.js';
import { awaitedNumber, definitionOf } from '../table/bets/index.js';
import type { HouseRules } from '../table/house-rules.js';
import type { LayoutBet } from '../table/spot.js';
import { tryRoll, type Effect, type Position } from './effect.js';
import { withTallies, type Part } from './parts.js';
import { holdsFor, type Tallies } from './tally.js';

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

const NO_TALLIES: Tallies = { hand: 0, series: 0 };
const MOST_SLOTS = 2 ** Layout.PositionBits * Layout.MovesPerPosition;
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

/** A bet that a roll leaves alone stays the same object, in every position that follows. */
const betKeys = new WeakMap<LayoutBet, string>();

function keyOf(bet: LayoutBet): string {
  if (!betKeys.has(bet)) betKeys.set(bet, JSON.stringify(bet));
  return betKeys.get(bet) as string;
}

export class Positions {
  /** For each position, a move for each roll, with money enough, at the tallies first met. */
  moves = new Uint32Array(Layout.MovesPerPosition);
  /** A move that is unknown, rejected or adjusted needs more money than there is, to be looked at. */
  figures = Float64Array.of(0, Infinity, 0, 0);
  private readonly positions = new Numbering<Position & { readonly readsFaces: boolean }>();
  private readonly effects = new Numbering<Effect>();
  /** Beside each known move, the first of the rolls that share it. */
  private firstAlike = new Uint8Array(Layout.MovesPerPosition);
  private readonly atOtherTallies = new Variants();
  private readonly onShortRails = new Variants();
  private readonly openings: Move[] = [];

  /** It keeps at most `most` positions, below 32,768, and as many variants of each kind. */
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

  needOf(move: Move): number {
    return this.figures[
      (move >>> Layout.PositionBits) * Layout.FiguresPerEffect + Figure.Need
    ] as number;
  }

  /** With `areTalliesApart`, the caller keeps them, and gives them with each move that it asks for. */
  numberOf(position: Position, areTalliesApart: boolean): number {
    const { part, point, bets } = position;
    const progress = areTalliesApart
      ? withTallies(position.progress, NO_TALLIES)
      : position.progress;
    const layout = bets.map(keyOf).sort();
    const key = `${part} ${point} ${progress && JSON.stringify(progress)} ${layout.join()}`;
    const known = this.positions.find(key);
    if (known !== UNKNOWN || this.positions.size >= this.most) return known;
    const readsFaces = bets.some((bet) => definitionOf(bet).readsFaces);
    const number = this.positions.add(key, { part, point, bets, progress, readsFaces });
    this.moves = grown(this.moves, (number + 1) * Layout.MovesPerPosition);
    this.firstAlike = grown(this.firstAlike, (number + 1) * Layout.MovesPerPosition);
    return number;
  }

  /** A part's first turn, at an empty table. */
  opening(part: number): Move {
    return (this.openings[part] ??= this.workOut({ part, point: null, bets: [], progress: null }));
  }

  /** The move with money enough, if it has been worked out. `roll` is an index among the 36. */
  knownMove(from: number, roll: number, tallies: Tallies): Move {
    const move = this.moves[from * Layout.MovesPerPosition + roll] as Move;
    if (move === UNKNOWN || this.holds(move, tallies)) return move;
    return this.among(this.atOtherTallies.at(this.slotOf(from, roll)), tallies);
  }

  /** The move with money enough. Without `tallies`, they are part of the position. */
  move(from: number, roll: number, tallies?: Tallies): Move {
    const first = from * Layout.MovesPerPosition;
    if (this.moves[first + roll] === UNKNOWN) {
      const move = this.workOut(this.at(from), roll, tallies);
      const rolls = this.rollsLike(roll, from);
      for (const alike of rolls) {
        this.moves[first + alike] = move;
        this.firstAlike[first + alike] = rolls[0] as number;
      }
      return move;
    }
    const known = this.knownMove(from, roll, tallies ?? NO_TALLIES);
    if (known !== UNKNOWN || this.atOtherTallies.size >= this.most) return known;
    const move = this.workOut(this.at(from), roll, tallies);
    return this.atOtherTallies.add(this.slotOf(from, roll), move);
  }

  /** A known move, with only `rail` at the part's turn. */
  shortMove(from: number, roll: number, tallies: Tallies, rail: number): Move {
    const key = rail * MOST_SLOTS + this.slotOf(from, roll);
    const known = this.among(this.onShortRails.at(key), tallies);
    if (known !== UNKNOWN) return known;
    const move = this.workOut(this.at(from), roll, tallies, rail);
    const hasRoom = this.onShortRails.size < this.most && Number.isSafeInteger(key);
    return hasRoom ? this.onShortRails.add(key, move) : move;
  }

  private slotOf(from: number, roll: number): number {
    const first = from * Layout.MovesPerPosition;
    return first + (this.firstAlike[first + roll] as number);
  }

  private holds(move: Move, { hand, series }: Tallies): boolean {
    const { tallies } = this.effectOf(move);
    return !tallies || (holdsFor(tallies.hand, hand) && holdsFor(tallies.series, series));
  }

  private among(moves: readonly Move[] | undefined, tallies: Tallies): Move {
    return moves?.find((move) => this.holds(move, tallies)) ?? UNKNOWN;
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

  private workOut(from: Position, roll?: number, tallies?: Tallies, rail?: number): Move {
    const part = this.parts[from.part] as Part;
    const thrown = roll === undefined ? null : rollAt(roll);
    if (tallies)
      from = {
        part: from.part,
        point: from.point,
        bets: from.bets,
        progress: withTallies(from.progress, tallies),
      };
    const tried = tryRoll(part, this.rules, from, thrown, rail);
    const effect = tallies ? tried.effect : { ...tried.effect, tallies: undefined };
    const destination = this.numberOf(tried.to, tallies !== undefined);
    if (destination === UNKNOWN || this.effects.size + 1 === MOST_EFFECTS) return UNKNOWN;
    return ((this.numberOfEffect(effect) << Layout.PositionBits) | destination) >>> 0;
  }

  private numberOfEffect(effect: Effect): number {
    const key = JSON.stringify(Object.values(effect));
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

/** Moves that share a key, and hold for different tallies. */
class Variants {
  size = 0;
  private readonly lists = new Map<number, readonly Move[]>();

  at(key: number) {
    return this.lists.get(key);
  }

  add(key: number, move: Move): Move {
    if (move === UNKNOWN) return move;
    this.lists.set(key, (this.at(key) ?? []).concat(move));
    this.size++;
    return move;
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

function grown<Numbers extends Uint8Array | Uint32Array | Float64Array>(
  numbers: Numbers,
  length: number,
) {
  if (length <= numbers.length) return numbers;
  const longer = new (numbers.constructor as new (length: number) => Numbers)(2 * length);
  longer.set(numbers);
  return longer;
}
