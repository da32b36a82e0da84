// Most faults show in a few rolls. Trying those first, in order, finds them by design and not by
// luck, and leaves little to shrink.
import { facesOf, ROLLS, TOTALS } from '../core/roll.js';
import { decide, POINTS } from '../core/rules.js';
import { CRAPS, NATURAL, POINT_MADE, SEVEN_OUT, type GameRolls } from './games.js';
import { playToRuin, type PlayedSession, type Stakes } from './session.js';

/** The most rolls that a learner should have to follow. */
export const SHORT = 12;

/** Simplest first: one bet, two, a short last bet, and then more of each. */
export const SIMPLE_STAKES: readonly Stakes[] = [
  { balance: 100, bet: 100 },
  { balance: 200, bet: 100 },
  { balance: 150, bet: 100 },
  { balance: 300, bet: 100 },
  { balance: 250, bet: 100 },
  { balance: 1, bet: 1 },
];

/** Shortest first: every roll that ends a game at once, and every point against every total. */
export function smallGames(): GameRolls[] {
  const atOnce = ROLLS.filter(([a, b]) => !POINTS.some((point) => point === a + b));
  const withPoint = POINTS.flatMap((point) => {
    const undecided = TOTALS.filter((total) => decide(POINTS, point, total) === 'noDecision');
    const middles = [[], ...undecided.map((total) => [total])];
    return middles.flatMap((middle) =>
      ([point, 7] as const).map((last) => [point, ...middle, last].map(facesOf)),
    );
  });
  return [...atOnce.map((roll) => [roll]), ...withPoint].sort((a, b) => a.length - b.length);
}

const ENDINGS = [
  { game: CRAPS, sign: -1 },
  { game: NATURAL, sign: 1 },
  { game: SEVEN_OUT, sign: -1 },
  { game: POINT_MADE, sign: 1 },
];

/** Every order of the four ways to end a game that loses the money in exactly this many rolls. */
function* ruinsIn(rolls: number, { balance, bet }: Stakes): Generator<GameRolls[]> {
  if (balance === 0 && rolls === 0) yield [];
  if (balance === 0 || balance > rolls * bet) return;
  for (const { game, sign } of ENDINGS) {
    const after = { balance: balance + sign * Math.min(bet, balance), bet };
    for (const rest of ruinsIn(rolls - game.length, after)) yield [game, ...rest];
  }
}

/** Shortest first: every way that a session of up to so many rolls can go at these stakes. */
export function* everySession(mostRolls: number, stakes = SIMPLE_STAKES): Generator<PlayedSession> {
  for (let rolls = 1; rolls <= mostRolls; rolls++) {
    for (const money of stakes) {
      for (const games of ruinsIn(rolls, money)) yield playToRuin(money, games);
    }
  }
}

/** Shortest first: every small game with money on it, and every session of up to six rolls. */
export function smallSessions(): PlayedSession[] {
  const oneBet = SIMPLE_STAKES[0] as Stakes;
  const single = smallGames().map((game) => playToRuin(oneBet, [game]));
  return [...everySession(6), ...single].sort((a, b) => a.rolls.length - b.rolls.length);
}
