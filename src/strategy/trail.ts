// The moves of a stretch of skipped rolls: a row for each roll, with a move for each part.
import { spotName, type LayoutBet } from '../table/spot.js';
import type { Adjustment } from './adjustments.js';
import type { Position } from './effect.js';
import { talliesOf, withTallies } from './parts.js';
import { tallyAfter, type Tallies } from './tally.js';
import { destinationOf, UNKNOWN, type Move, type Positions } from './positions.js';

/** No code of a user's runs during a stretch, so all of them can share this. */
const MOVES = new Uint32Array(2 ** 15);

export class Trail {
  /** Row 0 holds the positions at the start, and row n the moves of roll n. */
  readonly moves = MOVES;
  readonly width: number;
  readonly mostRolls: number;
  /** Each part's, after the last roll that was skipped. */
  private readonly tallies: readonly Tallies[];

  constructor(
    readonly positions: Positions,
    start: readonly Position[],
  ) {
    this.width = start.length;
    this.mostRolls = Math.floor(MOVES.length / this.width) - 1;
    this.moves.set(start.map((position) => positions.numberOf(position, true)));
    this.tallies = start.map(({ progress }) => talliesOf(progress));
  }

  get hasKnownStart(): boolean {
    return !this.moves.subarray(0, this.width).includes(UNKNOWN);
  }

  /** A part's move at its tallies, if that is known. */
  knownMove(part: number, from: number, roll: number): Move {
    return this.positions.knownMove(from, roll, this.talliesOf(part));
  }

  /** Brings the tallies up to a roll that has been skipped. */
  addUp(roll: number): void {
    for (let part = 0; part < this.width; part++) {
      const changes = this.positions.effectOf(this.moveOf(roll, part)).tallies;
      if (!changes) continue;
      const tallies = this.talliesOf(part);
      tallies.hand = tallyAfter(changes.hand, tallies.hand);
      tallies.series = tallyAfter(changes.series, tallies.series);
    }
  }

  /** `rolls` are all that have been skipped. */
  progressAfter(rolls: number) {
    return this.positionsAfter(rolls).map(({ part, progress }) =>
      withTallies(progress, this.talliesOf(part)),
    );
  }

  positionsAfter(rolls: number) {
    return this.positions.parts.map((_, part) => this.positions.at(this.numberAfter(rolls, part)));
  }

  readsFacesAfter(rolls: number): boolean {
    return this.positionsAfter(rolls).some(({ readsFaces }) => readsFaces);
  }

  /** Works out the next roll's moves. Whether some were unknown, and now none is. */
  learnMoves(rolls: number, roll: number): boolean {
    const { parts } = this.positions;
    return (
      parts.some((_, part) => this.moveOf(rolls + 1, part) === UNKNOWN) &&
      parts.every(
        (_, part) =>
          this.positions.move(this.numberAfter(rolls, part), roll, this.talliesOf(part)) !==
          UNKNOWN,
      )
    );
  }

  /**
   * Changes those of the next roll's moves that the rail does not cover: all parts are paid, and
   * then each bets in turn. False if the roll has to be left to the table.
   */
  fitToMoney(rolls: number, roll: number, worth: number): boolean {
    const { positions, width } = this;
    let rail = worth;
    for (let part = 0; part < width; part++) {
      const move = this.moveOf(rolls + 1, part);
      if (move === UNKNOWN) return false;
      const { net, standing } = positions.effectOf(move);
      rail += net - standing;
    }
    for (let part = 0; part < width; part++) {
      let effect = positions.effectOf(this.moveOf(rolls + 1, part));
      if (rail - effect.net + effect.standing < effect.need) {
        const from = this.numberAfter(rolls, part);
        const move = effect.isPressed
          ? UNKNOWN
          : positions.shortMove(from, roll, this.talliesOf(part), rail);
        if (move === UNKNOWN) return false;
        this.moves[(rolls + 1) * width + part] = move;
        effect = positions.effectOf(move);
      }
      if (effect.rejection !== null) return false;
      rail -= effect.spent;
    }
    return true;
  }

  /** What a part's turn after a roll fitted. */
  adjustmentsAfter(roll: number, part: number): readonly Adjustment[] {
    return this.positions.effectOf(this.moveOf(roll, part)).adjustments;
  }

  /** The least that the rail holds in the turn after the next roll. Null if the dealer bets too. */
  lowestRail(rolls: number, worth: number): number | null {
    let [rail, spent, mostSpent] = [worth, 0, 0];
    for (let part = 0; part < this.width; part++) {
      const effect = this.positions.effectOf(this.moveOf(rolls + 1, part));
      if (effect.isPressed) return null;
      rail += effect.net - effect.standing;
      mostSpent = Math.max(mostSpent, spent + effect.mostSpent);
      spent += effect.spent;
    }
    return rail - mostSpent;
  }

  /** In the order in which they were made, which positions leave out. */
  betsAfter(rolls: number, atStart: readonly LayoutBet[]): LayoutBet[] {
    const timed = [];
    for (const { part, bets } of this.positionsAfter(rolls)) {
      for (const bet of bets)
        timed.push({ bet, time: this.timeOf(spotName(bet), part, rolls, atStart) });
    }
    return timed.sort((a, b) => a.time - b.time).map(({ bet }) => bet);
  }

  /** Follows the bet on a spot back to where it was made. */
  private timeOf(spot: string, part: number, rolls: number, atStart: readonly LayoutBet[]): number {
    for (let roll = rolls; roll > 0; roll--) {
      const { made, travelled } = this.positions.effectOf(this.moveOf(roll, part));
      const place = made.lastIndexOf(spot);
      if (place >= 0) return roll * this.width + part + place / made.length;
      spot = travelled[spot] ?? spot;
    }
    return atStart.findIndex((bet) => spotName(bet) === spot) - atStart.length;
  }

  private talliesOf(part: number): Tallies {
    return this.tallies[part] as Tallies;
  }

  private moveOf(roll: number, part: number): Move {
    return this.moves[roll * this.width + part] as Move;
  }

  private numberAfter(rolls: number, part: number): number {
    return destinationOf(this.moveOf(rolls, part));
  }
}
