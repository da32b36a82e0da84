// The positions of a strategy's parts, and what each roll does in each. Every move is worked out
// once: sessions skip through them, and exact answers are solved from them. They are numbers in
// flat arrays, which a loop reads several times as fast as objects.
import { ROLLS, sumOf, type Roll } from '../core/roll.js';
import { awaitedNumber, definitionOf } from '../table/bets/index.js';
import type { HouseRules } from '../table/house-rules.js';
import type { LayoutBet } from '../table/spot.js';
import { tryRoll, type Effect, type Position } from './effect.js';
import { talliesOf, withTallies, type Part } from './parts.js';
import { holdsFor, type Tallies } from './tally.js';

/** The number of an effect, above that of the position to which it leads. */
export type Move = number;

/** In place of a position or a move, where there was no room for it or it has not been tried. */
export const UNKNOWN = 0;

/** After the indexes of the 36 rolls: no roll, but a part's first turn. */
export const OPENING = 36;

export const enum Layout {
  PositionBits = 15,
  MovesPerPosition = 37,
  FiguresPerEffect = 4,
}

/** Where the fields of an effect that every roll needs stand among its figures. */
export const enum Figure {
  Net,
  Need,
  Wagered,
  SevenOuts,
}

const MOST_SLOTS = 2 ** Layout.PositionBits * Layout.MovesPerPosition;
const MOST_EFFECTS = 2 ** (32 - Layout.PositionBits);

export function destinationOf(move: Move): number {
  return move & ((1 << Layout.PositionBits) - 1);
}

const INDEXES = [...ROLLS.keys()];
const TOTALS = ROLLS.map(sumOf);

const keyOf = (bet: LayoutBet) => Object.values(bet).join();

export class Positions {
  /** For each position, a move for each roll, with money enough, at the tallies first met. */
  moves = new Uint32Array(Layout.MovesPerPosition);
  /** An unknown move has no figures. One that has to be looked at needs more money than there is. */
  figures = new Float64Array(Layout.FiguresPerEffect).fill(NaN);
  private readonly positions = new Numbering<Position>();
  private readonly effects = new Numbering<Effect>();
  /** Beside each known move, the first of the rolls that share it. */
  private firstAlike = new Uint8Array(Layout.MovesPerPosition);
  /** The moves at other tallies, and on short rails. */
  private readonly variants = new Map<number, readonly Move[]>();
  private variantCount = 0;

  /** It keeps at most `most` positions, below 32,768, and as many variants. */
  constructor(
    readonly parts: readonly Part[],
    readonly rules: HouseRules,
    private readonly most: number,
  ) {}

  at(position: number): Position {
    return this.positions.at(position);
  }

  effectOf(move: Move): Effect {
    return this.effects.at(move >>> Layout.PositionBits);
  }

  numberOf(position: Position): number {
    const { part, point, bets, progress } = position;
    const layout = bets.map(keyOf).sort().join(' ');
    const key = `${part} ${point} ${progress && JSON.stringify(progress)} ${layout}`;
    const known = this.positions.find(key);
    if (known !== UNKNOWN || this.positions.size >= this.most) return known;
    const number = this.positions.add(key, position);
    this.moves = grown(this.moves, (number + 1) * Layout.MovesPerPosition);
    this.firstAlike = grown(this.firstAlike, (number + 1) * Layout.MovesPerPosition);
    return number;
  }

  /** The move with money enough. Without `tallies`, they are part of the position. */
  move(from: number, roll: number, tallies?: Tallies): Move {
    const first = from * Layout.MovesPerPosition;
    const known = this.moves[first + roll] as Move;
    if (known !== UNKNOWN) {
      return !tallies || this.holds(known, tallies) ? known : this.variant(from, roll, tallies);
    }
    const move = this.workOut(from, roll, tallies);
    const rolls = roll === OPENING ? [roll] : this.rollsLike(roll, from);
    for (const alike of rolls) {
      this.moves[first + alike] = move;
      this.firstAlike[first + alike] = rolls[0] as number;
    }
    return move;
  }

  /** A known move at other tallies, or with only `rail` at the part's turn. */
  variant(from: number, roll: number, tallies: Tallies, rail?: number): Move {
    const first = from * Layout.MovesPerPosition;
    const key = (rail ?? -1) * MOST_SLOTS + first + (this.firstAlike[first + roll] as number);
    const known = this.variants.get(key) ?? [];
    for (const move of known) if (this.holds(move, tallies)) return move;
    const move = this.workOut(from, roll, tallies, rail);
    if (move !== UNKNOWN && Number.isSafeInteger(key) && this.variantCount++ < this.most) {
      this.variants.set(key, known.concat(move));
    }
    return move;
  }

  private holds(move: Move, { hand, series }: Tallies): boolean {
    const { tallies } = this.effectOf(move);
    return !tallies || (holdsFor(tallies.hand, hand) && holdsFor(tallies.series, series));
  }

  /** The rolls that a position cannot tell from this one, which are worked out as one. */
  private rollsLike(roll: number, from: number): number[] {
    const { part, point, bets } = this.at(from);
    // Only its number and the 7 touch a bet on a number.
    const waitsFor = (total: number) => (bet: LayoutBet) => (awaitedNumber(bet) ?? total) === total;
    const misses = (total: number) => total !== 7 && total !== point && !bets.some(waitsFor(total));
    const total = TOTALS[roll] as number;
    const isMiss = point !== null && this.parts[part]?.ignoresTotals && misses(total);
    const byFaces = bets.filter(waitsFor(total)).some((bet) => definitionOf(bet).readsFaces);
    const [face] = ROLLS[roll] as Roll;
    return INDEXES.filter((other) => {
      if (isMiss) return misses(TOTALS[other] as number);
      return TOTALS[other] === total && (!byFaces || ROLLS[other]?.includes(face));
    });
  }

  private workOut(from: number, roll: number, tallies?: Tallies, rail?: number): Move {
    const { part, point, bets, progress } = this.at(from);
    const start = {
      part,
      point,
      bets,
      progress: tallies ? withTallies(progress, tallies) : progress,
    };
    const { to, effect } = tryRoll(this.parts[part] as Part, this.rules, start, ROLLS[roll], rail);
    const destination = this.numberOf(tallies ? withoutTallies(to) : to);
    if (destination === UNKNOWN || this.effects.size + 1 === MOST_EFFECTS) return UNKNOWN;
    return ((this.numberOfEffect(effect) << Layout.PositionBits) | destination) >>> 0;
  }

  private numberOfEffect(effect: Effect): number {
    const key = JSON.stringify(Object.values(effect));
    const known = this.effects.find(key);
    if (known !== UNKNOWN) return known;
    const number = this.effects.add(key, effect);
    const { net, need, wagered, isSevenOut, rejection, adjustments, tallies } = effect;
    const isPlain = rejection === null && adjustments.length === 0 && !tallies;
    const figures = [net, isPlain ? need : Infinity, wagered, Number(isSevenOut)];
    this.figures = grown(this.figures, (number + 1) * Layout.FiguresPerEffect);
    this.figures.set(figures, number * Layout.FiguresPerEffect);
    return number;
  }
}

/** For a caller that keeps the tallies, and gives them with each move that it asks for. */
export function withoutTallies({ part, point, bets, progress }: Position): Position {
  return { part, point, bets, progress: withTallies(progress, talliesOf(null)) };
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
