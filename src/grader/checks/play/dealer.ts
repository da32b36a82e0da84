import { isWon, type GameRolls } from '../../../cases/games.js';
import type { Roll } from '../../../core/roll.js';

/** Where a roll stands. A program may make draws that it never uses at each. */
export type Moment = 'first' | 'afterWin' | 'afterLoss' | 'point';

/** How to make one program roll what is wanted. */
export interface Loading {
  /** The draws that make it show this roll, or null if its dice cannot. */
  drawsFor(roll: Roll, isComeOut: boolean): readonly number[] | null;
  /** How many unused draws come before them. */
  readonly unused: Readonly<Record<Moment, number>>;
}

/** A roll, and the step of its first draw. */
export interface Dealt {
  readonly roll: Roll;
  readonly step: number;
}

/** Holds the dice for one session. */
export interface Dealer {
  /** Null once the program has rolled far more than was planned. */
  draw(step: number, isSetUp: boolean): number | null;
  readonly dealt: readonly Dealt[];
  /** Whether the planned games are over. */
  readonly isSpent: boolean;
}

const UNUSED_DRAW = 0.08;
/** A program that counts its money wrongly may need more losses than were planned. */
const SPARE_GAMES = 25;

/** Deals these games, and then `loss` for as long as seems fair. */
export function dealerOf(
  games: readonly GameRolls[],
  loss: GameRolls | null,
  loading: Loading,
): Dealer {
  const all = [...games, ...(loss ? Array.from({ length: SPARE_GAMES }, () => loss) : [])];
  const draws = all.flatMap((game, number) =>
    game.flatMap((roll, at) => {
      const before = all[number - 1];
      const moment =
        at > 0 ? 'point' : !before ? 'first' : isWon(before) ? 'afterWin' : 'afterLoss';
      const used = loading.drawsFor(roll, at === 0) ?? [];
      return [
        ...Array.from({ length: loading.unused[moment] }, () => ({
          fraction: UNUSED_DRAW,
          starts: false,
          ends: null,
        })),
        ...used.map((fraction, index) => ({
          fraction,
          starts: index === 0,
          ends: index === used.length - 1 ? roll : null,
        })),
      ];
    }),
  );
  const dealt: Dealt[] = [];
  let [next, start] = [0, 0];
  return {
    dealt,
    get isSpent() {
      return dealt.length >= games.flat().length;
    },
    draw(step, isSetUp) {
      if (!isSetUp) return UNUSED_DRAW;
      const draw = draws[next++];
      if (draw?.starts) start = step;
      // One draw after the last game, as for a parting word, is no roll.
      if (draw?.ends) dealt.push({ roll: draw.ends, step: start });
      return draw?.fraction ?? null;
    },
  };
}
