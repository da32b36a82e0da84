import { MAX_AMOUNT } from '../core/money.js';
import { facesOf, sumOf, type Roll } from '../core/roll.js';
import { CRAPS, gameOf, isWon, NATURAL, POINT_MADE, SEVEN_OUT, type GameRolls } from './games.js';
import { playToRuin, type PlayedSession, type Stakes } from './session.js';
import type { Shrinker } from './shrink.js';
import { everySession, SHORT, SIMPLE_STAKES, smallGames } from './small.js';

/** The items less a run of them: all, each half, each quarter, and so on to each one. */
export function* withoutRuns<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let run = items.length; run >= 1; run = run === 3 ? 2 : run >> 1) {
    for (let at = 0; at < items.length; at += run > 2 ? run : 1) {
      yield [...items.slice(0, at), ...items.slice(at + run)];
    }
  }
}

export const replace = <Item>(items: readonly Item[], at: number, item: Item): Item[] =>
  items.map((old, index) => (index === at ? item : old));

function* simplerGames(game: GameRolls): Generator<GameRolls> {
  const won = isWon(game);
  yield* won ? [NATURAL, POINT_MADE, CRAPS, SEVEN_OUT] : [CRAPS, SEVEN_OUT, NATURAL, POINT_MADE];
  if (game.length === 1) return;
  const [first, middle, last] = [game[0] as Roll, game.slice(1, -1), game.at(-1) as Roll];
  for (const fewer of withoutRuns(middle)) yield [first, ...fewer, last];
  yield gameOf({ first: facesOf(4), middle, makesPoint: won, lastFaces: 0 });
  yield [first, ...middle.map(() => facesOf(2)), last];
}

/** Low totals read most easily. */
const sumOfTotals = (rolls: readonly Roll[]) => rolls.reduce((sum, roll) => sum + sumOf(roll), 0);

export const gameShrinker: Shrinker<GameRolls> = {
  measure: (game) => [game.length, sumOfTotals(game)],
  neighbours: simplerGames,
  lastResort: smallGames,
};

/** The same amounts, with fewer games to lose. */
function shallowerStakes({ balance, bet }: Stakes): Stakes[] {
  return [
    { balance: bet, bet },
    { balance, bet: balance },
    { balance: bet + (balance % bet), bet },
    { balance: Math.max(balance - bet, bet), bet },
    { balance, bet: Math.ceil(balance / 2) },
  ];
}

/** The same shape, in smaller or rounder amounts. */
function smallerStakes({ balance, bet }: Stakes): Stakes[] {
  const leadingDigit = (amount: number) => amount - (amount % 10 ** (String(amount).length - 1));
  const changes = [
    (amount: number) => Math.round((amount / bet) * 2) * 50,
    (amount: number) => Math.round((amount / bet) * 10) * 10,
    (amount: number) => Math.ceil(amount / 10),
    (amount: number) => Math.ceil(amount / 2),
    leadingDigit,
  ];
  return changes.map((change) => ({ balance: change(balance), bet: change(bet) }));
}

function* simplerSessions(session: PlayedSession): Generator<PlayedSession> {
  const { games, results, bet } = session;
  const otherStakes = [...SIMPLE_STAKES, ...shallowerStakes(session), ...smallerStakes(session)];
  for (const fewer of withoutRuns(games)) yield playToRuin(session, fewer);
  const quick = games.map((game) => (isWon(game) ? NATURAL : CRAPS));
  yield playToRuin(session, quick);
  for (const stakes of otherStakes) yield playToRuin(stakes, games);
  for (const [at, game] of games.entries()) {
    // Craps is as simple as a game can be.
    if (game === CRAPS) continue;
    for (const simpler of simplerGames(game))
      yield playToRuin(session, replace(games, at, simpler));
  }
  // Two changes at once, where either alone would hide the fault.
  for (const [at, { balance }] of results.entries()) {
    const later = games.slice(at + 1);
    if (balance >= bet && balance <= MAX_AMOUNT) yield playToRuin({ balance, bet }, later);
    for (const stakes of SIMPLE_STAKES) yield playToRuin(stakes, later);
  }
  for (const stakes of otherStakes) {
    for (const fewer of withoutRuns(games)) yield playToRuin(stakes, fewer);
  }
}

function rankOf({ balance, bet }: Stakes): number {
  const rank = SIMPLE_STAKES.findIndex((each) => each.balance === balance && each.bet === bet);
  return rank < 0 ? SIMPLE_STAKES.length : rank;
}

/** How many digits are not trailing zeros. */
const digitsOf = (amount: number) => String(amount).replace(/0+$/, '').length;

export const sessionShrinker: Shrinker<PlayedSession> = {
  measure: (session) => [
    session.rolls.length,
    rankOf(session),
    digitsOf(session.balance) + digitsOf(session.bet),
    session.balance,
    sumOfTotals(session.rolls),
  ],
  neighbours: simplerSessions,
  lastResort: ({ balance, bet }) =>
    everySession(SHORT, [...SIMPLE_STAKES.slice(0, -1), { balance, bet }]),
};
