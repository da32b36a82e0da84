// What the rules decide, looked up ahead of play. A phase is 0 while the point is off, and else
// the place of the point in POINTS, from 1.
import { ROLLS_PER_DRAW } from '../../core/generator.js';
import { ROLLS, type Roll } from '../../core/roll.js';
import { comeOut, isWin, pointRoll, POINTS } from '../../core/rules.js';

/**
 * The effect of some rolls is one 32-bit word. These are the lowest bits of its fields. The three
 * counts are 5 bits wide, so that effects can be summed over as many as 31 games.
 */
export const enum Effect {
  /** 3 bits: the phase after the rolls. */
  Phase = 0,
  /** 3 bits: the rolls up to and with the first that ends a game, or all if none does. */
  Head = 3,
  /** 2 bits: the rolls after the last that ends a game, or 0 if none does. */
  Tail = 6,
  /** 4 bits: one for each game that ended, set for a win, with the first game lowest. */
  Wins = 8,
  Games = 12,
  Naturals = 17,
  Craps = 22,
  /** The sign: set if no game ended. */
  Undecided = 31,
}

/** How up to 8 games swing the balance, in bets: a word of four signed bytes at these bits. */
export const enum Swing {
  Net = 0,
  Lowest = 8,
  Highest = 16,
  /** After how many of the games it is first at its highest. */
  HighestAt = 24,
}

export interface Tables {
  /** At `8 * roll + phase`: the effect of one of the 36 rolls. */
  readonly ofRoll: Int32Array;
  /** At `8 * (firstPairs[low] + secondPairs[high]) + phase`: the effect of a draw's four rolls. */
  readonly ofDraw: Int32Array;
  readonly firstPairs: Uint16Array;
  readonly secondPairs: Uint16Array;
  /** At the bits of up to 8 games, with a 1 above them: their swing. */
  readonly swings: Int32Array;
}

const PHASES = [null, ...POINTS];

export function buildTables(): Tables {
  const rows = ROLLS.map(effectsOfRoll);
  // Rolls that the rules never tell apart are one kind. With 9 kinds, not 36, the tables stay in cache.
  const names = rows.map(String);
  const kinds = [...new Set(names)];
  const kindOf = names.map((name) => kinds.indexOf(name));
  const ofKind = Int32Array.from(kinds.flatMap((kind) => rows[names.indexOf(kind)] as number[]));
  const firstPairs = Uint16Array.from(
    kindOf.flatMap((second) => kindOf.map((first) => first + kinds.length * second)),
  );
  return {
    ofRoll: Int32Array.from(rows.flat()),
    ofDraw: doubled(doubled(ofKind, 1), ROLLS_PER_DRAW / 2),
    firstPairs,
    secondPairs: firstPairs.map((pair) => pair * kinds.length ** 2),
    swings: Int32Array.from({ length: 512 }, (_, games) => swingOf(games)),
  };
}

/** A row of a table: the effect in each phase, padded to 8. */
function effectsOfRoll(roll: Roll): number[] {
  const effects = PHASES.map((point) => {
    const result = point === null ? comeOut(roll) : pointRoll(point, roll);
    if (result.type === 'pointSet' || result.type === 'noDecision') {
      return PHASES.indexOf(result.point) | (1 << Effect.Head) | (1 << Effect.Undecided);
    }
    return (
      (1 << Effect.Head) |
      (1 << Effect.Games) |
      (Number(isWin(result.type)) << Effect.Wins) |
      (Number(result.type === 'natural') << Effect.Naturals) |
      (Number(result.type === 'craps') << Effect.Craps)
    );
  });
  return [...effects, 0];
}

/** From the table for some rolls, the table for twice as many. */
function doubled(table: Int32Array, rolls: number): Int32Array {
  const result = new Int32Array(table.length ** 2 / 8);
  for (let index = 0; index < result.length; index++) {
    const first = table[index % table.length] as number;
    const second = table[8 * Math.floor(index / table.length) + (first & 7)] as number;
    result[index] = joined(first, second, rolls);
  }
  return result;
}

/** The effect of one run of `rolls` rolls and then another. */
function joined(first: number, second: number, rolls: number): number {
  const head = first < 0 ? rolls + ((second >> Effect.Head) & 7) : (first >> Effect.Head) & 7;
  const firstTail = first < 0 ? 0 : ((first >> Effect.Tail) & 3) + rolls;
  const tail = second < 0 ? firstTail : (second >> Effect.Tail) & 3;
  const secondWins = (second & (15 << Effect.Wins)) << ((first >> Effect.Games) & 31);
  const counts = 0x7fff << Effect.Games;
  return (
    (second & 7) |
    (head << Effect.Head) |
    (tail << Effect.Tail) |
    (first & (15 << Effect.Wins)) |
    secondWins |
    ((first & counts) + (second & counts)) |
    (first & second & (1 << Effect.Undecided))
  );
}

function swingOf(games: number): number {
  let [net, lowest, highest, highestAt] = [0, 0, 0, 0];
  for (let played = 1; games > 1; played++, games >>= 1) {
    net += games & 1 ? 1 : -1;
    lowest = Math.min(lowest, net);
    if (net > highest) [highest, highestAt] = [net, played];
  }
  return (
    ((net & 255) << Swing.Net) |
    ((lowest & 255) << Swing.Lowest) |
    (highest << Swing.Highest) |
    (highestAt << Swing.HighestAt)
  );
}
