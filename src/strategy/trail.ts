// The moves of a stretch of skipped rolls: a row for each roll, with a move for each part.
import { definitionOf } from '../table/bets/index.js';
import { spotName, type LayoutBet } from '../table/spot.js';
import type { Position } from './effect.js';
import { talliesOf, withTallies, type PartsMemory } from './parts.js';
import { destinationOf, UNKNOWN, withoutTallies, type Move, type Positions } from './positions.js';
import { countCode, type Seat } from './seat.js';
import { tallyAfter, type Tallies } from './tally.js';

/** No code of a user's runs during a stretch, so all of them can share this. */
const MOVES = new Uint32Array(2 ** 15);

export class Trail {
  /** Row 0 holds the positions at the start. */
  readonly moves = MOVES;
  readonly width: number;
  /** Each part's, after the last row that was taken. */
  private readonly tallies: readonly Tallies[];

  constructor(
    readonly positions: Positions,
    private readonly seat: Seat,
  ) {
    const { table, player, memory } = seat;
    this.width = positions.parts.length;
    this.tallies = positions.parts.map((each, part) => {
      const bets = player.bets.filter((bet) => each.owns(bet));
      const progress = (memory as PartsMemory)?.progress?.[part] ?? null;
      MOVES[part] = positions.numberOf(
        withoutTallies({ part, point: table.point, bets, progress }),
      );
      return talliesOf(progress);
    });
  }

  /** Works out the moves of a row. False if there is no room for one. */
  learn(row: number, roll: number): boolean {
    for (let part = 0; part < this.width; part++) {
      const from = destinationOf(this.moveAt(row - 1, part));
      const move = from && this.positions.move(from, roll, this.tallies[part]);
      if (move === UNKNOWN) return false;
      MOVES[row * this.width + part] = move;
    }
    return true;
  }

  /**
   * Takes a row whose figures do not tell all: every part is paid, and then each bets in turn, as
   * far as the rail allows. False if it has to be left to the table.
   */
  takeWithCare(row: number, roll: number, worth: number, nextRoll: number): boolean {
    const { positions, width, seat } = this;
    if (!this.learn(row, roll)) return false;
    let rail = worth;
    for (let part = 0; part < width; part++) {
      const { net, standing, isPressed } = this.effectAt(row, part);
      if (isPressed) return false;
      rail += net - standing;
    }
    let { lowestRail } = seat;
    for (let part = 0; part < width; part++) {
      if (rail < this.effectAt(row, part).mostSpent) {
        const from = destinationOf(this.moveAt(row - 1, part));
        const move = positions.variant(from, roll, this.tallies[part] as Tallies, rail);
        if (move === UNKNOWN) return false;
        MOVES[row * width + part] = move;
      }
      const { rejection, spent, mostSpent } = this.effectAt(row, part);
      if (rejection !== null) return false;
      lowestRail = Math.min(lowestRail, rail - mostSpent);
      rail -= spent;
    }
    seat.lowestRail = lowestRail;
    for (let part = 0; part < width; part++) {
      const { adjustments, tallies: changes } = this.effectAt(row, part);
      for (const each of adjustments) countCode(seat.adjustments, each, nextRoll);
      if (!changes) continue;
      const tallies = this.tallies[part] as Tallies;
      tallies.hand = tallyAfter(changes.hand, tallies.hand);
      tallies.series = tallyAfter(changes.series, tallies.series);
    }
    return true;
  }

  positionsAt(row: number): Position[] {
    return this.tallies.map((_, part) => this.positions.at(destinationOf(this.moveAt(row, part))));
  }

  readsFacesAt(row: number): boolean {
    return this.positionsAt(row).some(({ bets }) =>
      bets.some((bet) => definitionOf(bet).readsFaces),
    );
  }

  /** `row` is the last that was taken. */
  progressAt(row: number) {
    return this.positionsAt(row).map(({ part, progress }) =>
      withTallies(progress, this.tallies[part] as Tallies),
    );
  }

  /** In the order in which they were made, which positions leave out. */
  betsAt(row: number): LayoutBet[] {
    const timed = [];
    for (const { part, bets } of this.positionsAt(row)) {
      for (const bet of bets) timed.push({ bet, time: this.timeOf(spotName(bet), part, row) });
    }
    return timed.sort((a, b) => a.time - b.time).map(({ bet }) => bet);
  }

  /** Follows the bet on a spot back to where it was made. */
  private timeOf(spot: string, part: number, last: number): number {
    for (let row = last; row > 0; row--) {
      const { made, travelled } = this.effectAt(row, part);
      const place = made.lastIndexOf(spot);
      if (place >= 0) return row * this.width + part + place / made.length;
      for (const [from, to] of travelled) if (to === spot) spot = from;
    }
    const atStart = this.seat.player.bets;
    return atStart.findIndex((bet) => spotName(bet) === spot) - atStart.length;
  }

  private moveAt(row: number, part: number): Move {
    return MOVES[row * this.width + part] as Move;
  }

  private effectAt(row: number, part: number) {
    return this.positions.effectOf(this.moveAt(row, part));
  }
}
