// Who won, in a batch that is played in silence: the number that follows the wins.
import type { GameRolls } from '../../../cases/games.js';
import { scriptOf, SPARE_ROLLS, type Setup } from '../setup.js';
import type { Play } from '../play.js';
import { figuresIn, linesIn, valueAt, type Figure } from '../screen.js';
import { gamesOf } from '../script.js';
import type { Referee } from './referee.js';

/** In each round of a mix, this many games are those that are tried. */
const TRIED = 6;
const LINES_OF_A_REPORT = 150;

export interface Report {
  readonly play: Play;
  /** What was played over and over. */
  readonly round: readonly GameRolls[];
  readonly figures: readonly Figure[];
}

/** Plays a mix that is mostly these games. The `others` keep a right program from dividing by zero. */
export async function reportOn(
  setup: Setup,
  games: readonly GameRolls[],
  others: readonly GameRolls[],
): Promise<Report | null> {
  const round = [
    ...Array.from({ length: TRIED }, (_, at) => games[at % games.length] as GameRolls),
    ...others,
  ];
  const mostRolls = 2 * setup.whole.rolls + SPARE_ROLLS;
  const isOdd = others.length < 4;
  const play = await setup.solution.try({ ...scriptOf(setup, []), then: round, mostRolls, isOdd });
  const { turns, isOver } = play;
  // Counted from the end, the report's lines are the same however many games were printed above them.
  const lines = linesIn(turns.at(-1)?.text ?? '')
    .slice(-LINES_OF_A_REPORT)
    .reverse();
  return isOver ? { play, round, figures: figuresIn(lines.join('\n')) } : null;
}

/** Says whether games are counted as a win is, as a loss is, or neither. */
export type WinCounter = (
  games: readonly GameRolls[],
) => Promise<{ won: boolean; play: Play } | null>;

export async function winCounterOf(setup: Setup, referee: Referee): Promise<WinCounter> {
  const ends = async (game: GameRolls) =>
    setup.solution.canRoll(game) && (await referee.decide(game))?.decision === 'ended';
  const others: GameRolls[] = [];
  for (const game of gamesOf('7, 2, 4 4, 4 7')) if (await ends(game)) others.push(game);
  const figuresOn = async (game: GameRolls) =>
    (await ends(game)) ? (await reportOn(setup, [game], others))?.figures : undefined;
  async function scaleOf(pair: string) {
    const [win, loss] = gamesOf(pair) as [GameRolls, GameRolls];
    const [won = [], lost = []] = [await figuresOn(win), await figuresOn(loss)];
    const marks = won.map(({ place, value }) => ({
      place,
      won: value,
      lost: valueAt(place, lost),
    }));
    return marks.filter((mark) => mark.lost !== undefined && mark.lost !== mark.won);
  }
  const [atOnce, byPoint] = [await scaleOf('7, 2'), await scaleOf('4 4, 4 7')];
  const shared = (marks: typeof atOnce) =>
    marks.filter((mark) => byPoint.some((other) => JSON.stringify(other) === JSON.stringify(mark)));
  const both = shared(atOnce).length > 0 ? shared(atOnce) : shared(await scaleOf('11, 3'));
  const scales = (both.length > 0 ? [both] : [atOnce, byPoint]).filter(({ length }) => length > 0);

  return async (games) => {
    const report = await reportOn(setup, games, others);
    if (!report) return null;
    for (const marks of scales) {
      const isSide = (side: 'won' | 'lost') => {
        const alike = marks.filter((mark) => valueAt(mark.place, report.figures) === mark[side]);
        return alike.length / marks.length > (marks === both ? 0.5 : 0.99);
      };
      if (isSide('won') || isSide('lost')) return { won: isSide('won'), play: report.play };
    }
    return null;
  };
}
