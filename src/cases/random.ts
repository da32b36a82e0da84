// These draw on the engine's generator, not fast-check's: a seed then gives the same verdict under
// any version of fast-check, and whatever its global settings are.
import { hashSeed, openGenerator, streamState } from '../core/generator.js';
import { MAX_AMOUNT } from '../core/money.js';
import { rollAt } from '../core/roll.js';
import { gameOf, isWon, type GameRolls } from './games.js';
import { playToRuin, type PlayedSession, type Stakes } from './session.js';

/** Draws a whole number from 0 to below `limit`. */
export type Draw = (limit: number) => number;

export function seededDraw(seed: number | string): Draw {
  const generator = openGenerator(streamState(hashSeed(String(seed)), 0));
  return (limit) => Math.floor(((generator.next() >>> 0) / 2 ** 32) * limit);
}

/** Up to half of the runs go to the small cases, and the rest to random ones. */
export function* casesToTry<Case>(
  small: readonly Case[],
  random: (draw: Draw) => Case,
  { seed, runs }: { readonly seed: number | string; readonly runs: number },
): Generator<Case> {
  const first = small.slice(0, Math.ceil(runs / 2));
  yield* first;
  const draw = seededDraw(seed);
  for (let run = first.length; run < runs; run++) yield random(draw);
}

export const pick = <Item>(draw: Draw, items: readonly Item[]) => items[draw(items.length)] as Item;

/** Mostly under `usual`, and one time in `odds` under `rare`. */
const size = (draw: Draw, usual: number, odds: number, rare: number) =>
  draw(draw(odds) === 0 ? rare : usual);

export function randomGame(draw: Draw, length = size(draw, 12, 10, 200)): GameRolls {
  const roll = () => rollAt(draw(36));
  const middle = Array.from({ length }, roll);
  return gameOf({ first: roll(), middle, makesPoint: draw(2) === 0, lastFaces: draw(60) });
}

function randomStakes(draw: Draw): Stakes {
  const round = pick(draw, [1, 2, 5]) * 10 ** draw(4);
  const bet = pick(draw, [
    100,
    round,
    round,
    1 + draw(20),
    1 + draw(1000),
    1 + draw(10 ** draw(13)),
  ]);
  const spare = pick(draw, [0, 0, 1, bet - 1, Math.floor(bet / 2), draw(bet)]);
  return { balance: Math.min(bet * (1 + size(draw, 3, 5, 20)) + spare, MAX_AMOUNT), bet };
}

export function randomSession(draw: Draw): PlayedSession {
  // In 100: how often a result repeats the one before. Streaks and seesaws are rare in fair play.
  const repeats = pick(draw, [20, 50, 50, 85]);
  let won = draw(2) === 0;
  const games = Array.from({ length: size(draw, 20, 12, 300) }, () => {
    if (draw(100) >= repeats) won = !won;
    for (;;) {
      const game = randomGame(draw, size(draw, 4, 30, 60));
      if (isWon(game) === won) return game;
    }
  });
  return playToRuin(randomStakes(draw), games);
}
