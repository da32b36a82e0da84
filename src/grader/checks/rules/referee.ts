// Where does a game end, and who has won it? A referee tells from what the program does next.
import { CRAPS, isWon, type GameRolls } from '../../../cases/games.js';
import { playGames, type Setup } from '../setup.js';
import { hasBroken, isCut, type Play, type Turn } from '../play.js';
import { Results } from './results.js';

/** `ended` is for a game whose winner this referee cannot tell. */
export type Decision = 'won' | 'lost' | 'ended' | 'on';

/** A game's last roll, as it was played. */
export interface Seen {
  readonly game: GameRolls;
  readonly turn: Turn;
  readonly play: Play;
  readonly decision: Decision;
}

export interface Referee {
  readonly results: Results;
  /** Plays these games in as few runs as it can. Gives the run if they end elsewhere than they should. */
  playAll(games: readonly GameRolls[]): Promise<Seen[] | Play | null>;
  /** Plays the start of one game. Null if the run broke off. */
  decide(rolls: GameRolls): Promise<Seen | null>;
}

/** The last turn of each game that was played to its end, and those before it. */
function turnsOf({ turns }: Play, games: readonly GameRolls[]) {
  let rolls = 0;
  return games
    .map((game) => ({ game, turns: turns.slice(rolls, (rolls += game.length)) }))
    .filter(({ game, turns }) => turns.length === game.length)
    .map(({ game, turns }) => ({ game, turn: turns.at(-1) as Turn, before: turns.slice(0, -1) }));
}

/** For a program that asks, exits or prints something of its own when a game is over. */
export async function byWhatFollows(setup: Setup): Promise<Referee> {
  const { solution, isBatch } = setup;
  // A loss after each game shows whether the next roll is a first one.
  const withLosses = (games: readonly GameRolls[]) =>
    games.flatMap((game) => [game, solution.craps]);
  const play = (games: readonly GameRolls[]) =>
    playGames(setup, isBatch ? games : withLosses(games));
  const firstTurns = async (game: GameRolls) => (await play([game])).turns.slice(0, game.length);
  const [won, lost, [first, second]] = await Promise.all([
    firstTurns(solution.win),
    firstTurns(solution.craps),
    firstTurns(solution.rollable('4 5 7, 4 6 4')),
  ]);
  const [win, loss] = [won.at(-1), lost.at(-1)];
  const keysOf = (...turns: (Turn | undefined)[]) =>
    turns.flatMap((turn) => turn?.asked.map(({ key }) => key) ?? []);
  const marks = keysOf(win, loss).filter((key) => !keysOf(first).includes(key));
  const asksAtEnd = (turn: Turn) => turn.asked.some(({ key }) => marks.includes(key));
  const taught = (...neutral: (Turn | undefined)[]) => {
    const results = new Results(neutral.filter((turn) => turn !== undefined));
    if (win) results.learn(win, true);
    if (loss) results.learn(loss, false);
    return results;
  };
  const isLast = (turn: Turn) =>
    solution.plays.some((each) => !isCut(each) && each.turns.at(-1) === turn);
  const isOpen = (turn: Turn | undefined) => turn && !isLast(turn) && !asksAtEnd(turn);
  const opening = isOpen(first) ? first : undefined;
  const goesOn = second && isOpen(second) && !taught(opening).contradicts(second, true);
  const results = taught(opening, goesOn ? second : undefined);

  const exitsAtEnd = [win, loss].some((turn) => turn && isLast(turn));

  function hasEnded(turn: Turn, { turns, ending }: Play): boolean {
    const next = turns[turns.indexOf(turn) + solution.craps.length];
    const isFresh =
      next !== undefined &&
      (marks.length > 0 ? asksAtEnd(next) : !exitsAtEnd && results.tells(next, false));
    const exits = turn === turns.at(-1) && ending.type === 'exited';
    return exits || asksAtEnd(turn) || (results.saysMore(turn) && isFresh);
  }
  // A program that neither asks, exits nor prints after its games shows nothing of where they end.
  const isBlind = marks.length === 0 && !results.differ && !exitsAtEnd;
  const isBroken = (turn: Turn, run: Play) =>
    hasBroken(run) && !asksAtEnd(turn) && turn === run.turns.at(-1);

  return {
    results,
    async playAll(games) {
      const seen: Seen[] = [];
      while (seen.length < games.length) {
        const left = games.slice(seen.length, isBatch ? seen.length + 1 : undefined);
        const run = await play(left);
        const played = turnsOf(run, withLosses(left)).filter((_, at) => at % 2 === 0);
        if (played.length === 0) return hasBroken(run) ? null : run;
        for (const { game, turn, before } of played) {
          if (isBlind || isBroken(turn, run)) return null;
          const mayEnd = (early: Turn) =>
            marks.length > 0 || exitsAtEnd
              ? asksAtEnd(early)
              : results.contradicts(early, true) || results.contradicts(early, false);
          if (!hasEnded(turn, run) || before.some(mayEnd)) return run;
          seen.push({ game, turn, play: run, decision: 'ended' });
        }
      }
      return seen;
    },
    async decide(game) {
      const run = await play([game]);
      const [{ turn } = {}] = turnsOf(run, [game]);
      if (!turn || isBlind || isBroken(turn, run)) return null;
      return { game, turn, play: run, decision: hasEnded(turn, run) ? 'ended' : 'on' };
    },
  };
}

/**
 * For a batch: play the games, then craps for ever, and count the craps. Each game of a fixed number
 * leaves one fewer. With money, a loss leaves one fewer, and a win one more. Null if plain 7s and 2s
 * cannot be counted on.
 */
export async function byCount(setup: Setup, byLines: Referee): Promise<Referee | null> {
  const { solution } = setup;
  const hasMoney = solution.dialogue.asks('bet');
  async function count(games: readonly GameRolls[]) {
    const play = await playGames(setup, games);
    const craps = (play.rolls - games.flat().length) / solution.craps.length;
    return { play, left: isCut(play) ? Infinity : craps };
  }
  const all = (await count([solution.craps])).left + 1;
  let forWin = -Infinity;
  for (const natural of [solution.win, solution.rollable('11, 6 6')]) {
    const { left } = await count([natural]);
    if (left < Infinity) forWin = hasMoney ? Math.max(forWin, left - all) : left - all;
    if (forWin === (hasMoney ? 1 : -1)) break;
  }
  if (all < 2 || all === Infinity || (hasMoney ? forWin === -Infinity : forWin !== -1)) {
    if (hasMoney || String(solution.craps) !== String(CRAPS)) return null;
    // The slip may be with the 2 itself.
    solution.craps = solution.rollable('3');
    const referee = String(solution.craps) === String(CRAPS) ? null : await byCount(setup, byLines);
    if (!referee) solution.craps = CRAPS;
    return referee;
  }
  const decisionOf = (won: boolean): Decision => (forWin === -1 ? 'ended' : won ? 'won' : 'lost');
  const leftBy = (games: readonly GameRolls[]) =>
    games.reduce((left, game) => left + (isWon(game) ? forWin : -1), all);

  return {
    results: byLines.results,
    async playAll(games) {
      const seen: Seen[] = [];
      while (seen.length < games.length) {
        const some = games.slice(seen.length, seen.length + all - 1);
        const { play, left } = await count(some);
        if (left !== leftBy(some)) return hasBroken(play) && left < 0 ? null : play;
        for (const { game, turn } of turnsOf(play, some))
          seen.push({ game, turn, play, decision: decisionOf(isWon(game)) });
      }
      return seen;
    },
    async decide(game) {
      const { play, left } = await count([game]);
      const [{ turn } = {}] = turnsOf(play, [game]);
      if (!turn) return null;
      const seen = { game, turn, play };
      if (left === all - 1 || left === all + forWin)
        return { ...seen, decision: decisionOf(left !== all - 1) };
      if (hasBroken(play) && left < all - 1) return null;
      // A game that is paid wrongly has ended all the same.
      return hasMoney && left < Infinity ? byLines.decide(game) : { ...seen, decision: 'on' };
    },
  };
}
