// Each statistic is the printed place that follows its value through sessions in which all ten differ.
import type { GameRolls } from '../../../cases/games.js';
import { casesToTry, randomGame } from '../../../cases/random.js';
import { OUR_READING, READINGS, readPeak } from '../../../cases/readings.js';
import { playToRuin, type PlayedSession } from '../../../cases/session.js';
import { shrink } from '../../../cases/shrink.js';
import { sessionShrinker } from '../../../cases/shrinkers.js';
import { SHORT } from '../../../cases/small.js';
import type { Metrics } from '../../../core/metrics.js';
import { Simulation } from '../../../core/simulation.js';
import { STATISTICS, type Statistic } from '../../assignment.js';
import { scriptOf, type Exam } from '../exam.js';
import type { Play, Session } from '../play.js';
import type { Rules } from '../rules/rules.js';
import { figuresIn, placesIn, valueAt, type Figure } from '../screen.js';
import { gamesOf } from '../script.js';
import { fail, PASS, skip, type Verdict } from '../verdict.js';
import { statisticNamed } from '../words.js';
import { causeOf } from './statistic-causes.js';

/** Each statistic's title, and what it counts. */
export const MEANINGS: Readonly<Record<Statistic, readonly [string, string]>> = {
  gamesPlayed: ['Games played', 'each game once, however it ends'],
  gamesWon: ['Games won', 'naturals and points made'],
  gamesLost: ['Games lost', 'craps and sevens before the point'],
  maxRolls: ['Most rolls in a game', 'the first and the last roll count'],
  naturals: ['Naturals', 'a 7 or 11 on the first roll'],
  craps: ['Craps', 'a 2, 3 or 12 on the first roll'],
  maxWinStreak: ['Longest winning streak', 'wins of either kind in a row, ended by any loss'],
  maxLossStreak: ['Longest losing streak', 'losses of either kind in a row, the last run too'],
  maxBalance: ['Maximum balance', 'the most that the player had after any game, or at the start'],
  maxBalanceGame: ['Game of the maximum balance', 'the first game is 1, and the start is 0'],
};

/** The games, and the money in bets. */
const SESSIONS: readonly (readonly [GameRolls[], number])[] = [
  // Its ten statistics all differ, so that each number says what it is.
  [
    gamesOf(
      '2, 7, 4 2 3 11 12 5 6 8 4, 5 7, 11, 7, 6 6, 11, 3, 8 11 7, 7, 9 7, 10 7, 12, 4 2 7, 6 7, 5 7',
    ),
    3,
  ],
  // The longest losing streak comes first, and the start is the highest balance.
  [gamesOf('2, 4 7, 3, 7, 12, 11, 5 6 8 7, 2'), 4],
  // The highest balance comes twice, and each kind of loss ends a winning streak.
  [gamesOf('7, 4 4, 2, 11, 5 7, 3, 7, 12, 2, 3'), 2],
];
const RUNS_TO_SHORTEN = { short: 6, long: 40 };

/** A session that was played to its end, with its right statistics under each reading. */
interface Sheet {
  readonly play: Play;
  readonly played: PlayedSession;
  readonly readings: readonly [Metrics, ...Metrics[]];
  readonly figures: readonly Figure[];
}

export const figuresAfter = ({ turns }: Session) => figuresIn(turns.at(-1)?.text ?? '');

export class Statistics {
  /** Where each is printed, as far as is known. */
  readonly places = new Map<Statistic, string>();
  private readonly sheets: Sheet[] = [];

  private constructor(
    private readonly exam: Exam,
    private readonly rules: Rules,
  ) {}

  static async of(exam: Exam, rules: Rules): Promise<Statistics> {
    const statistics = new Statistics(exam, rules);
    const random = casesToTry(
      [],
      (draw) =>
        [
          Array.from({ length: 40 }, () => randomGame(draw, draw(draw(8) === 0 ? 30 : 5))),
          4 + draw(4),
        ] as const,
      { seed: exam.seed, runs: 1 },
    );
    const sheets = [...SESSIONS, ...random].map(([games, bets]) => statistics.sheetOf(games, bets));
    statistics.sheets.push(...(await Promise.all(sheets)).filter((sheet) => sheet !== null));
    statistics.findPlaces();
    return statistics;
  }

  async verdictOn(name: Statistic, balance: Verdict): Promise<Verdict> {
    const [long] = this.sheets;
    if (!long || this.sheets.length < 2)
      return skip('No session could be followed to its statistics.');
    if (name.startsWith('maxBalance') && balance.status !== 'pass')
      return skip('The balance could not be followed.');
    const wrong = this.sheets.filter((sheet) => !this.isRight(name, sheet));
    const [shortest] = wrong.sort((a, b) => a.played.rolls.length - b.played.rolls.length);
    if (!shortest)
      return this.places.has(name) ? PASS : skip('It could not be found among the statistics.');
    if (name === 'maxBalanceGame' && wrong.every((sheet) => !this.isRight('maxBalance', sheet)))
      return skip('The maximum balance itself is wrong.');
    const errorIn = (sheet: Sheet) => (other: Statistic) =>
      (this.read(other, sheet) ?? NaN) - sheet.readings[0][other];
    const cause = causeOf(name, errorIn(shortest), errorIn(long), long.readings[0]);
    if (cause) return skip(`It follows from "${MEANINGS[cause][0]}", which is wrong.`);

    const sheet = await this.shorten(name, shortest);
    const [title, meaning] = MEANINGS[name];
    const [expected, actual] = [
      (this.fitting(name, sheet)[0] as Metrics)[name],
      this.read(name, sheet),
    ];
    const message =
      actual === undefined
        ? `The statistics do not show "${title}" (${meaning}), which here is ${expected}.`
        : `"${title}" should be ${expected} (${meaning}), but is ${actual}.`;
    return fail(message, sheet.play, { expected, actual: actual ?? 'nothing' });
  }

  private async sheetOf(planned: readonly GameRolls[], bets: number): Promise<Sheet | null> {
    const { solution, bet, strict } = this.exam;
    const games = planned.map((game) => this.rules.safe(game) ?? solution.craps);
    const play = await solution.try(scriptOf(this.exam, games, bets));
    const [session] = play.sessions;
    // The counts are those of the games that it played, however long its money lasted.
    const all = [...games, ...Array<GameRolls>(99).fill(solution.craps)];
    let rolls = 0;
    const count = all.findIndex((game) => (rolls += game.length) === session.rolls) + 1;
    const figures = figuresAfter(session);
    const played = playToRuin({ balance: bets * bet, bet }, all);
    // A session that breaks off before its statistics is one fault, and not ten more.
    const isWhole = session.isOver && count === played.games.length;
    if (count === 0 || !(isWhole || figures.length >= STATISTICS.length)) return null;
    const counted = all
      .slice(0, count)
      .flat()
      .reduce(
        (state, roll) => Simulation.reduce(state, { type: 'roll', roll }),
        Simulation.create({ balance: count + 1, bet: 1 }),
      );
    const peaks = (strict ? [OUR_READING] : READINGS).map((reading) =>
      readPeak(played.peak, reading),
    );
    // A maximum that starts at 0 is never raised in a session of one game.
    if (played.peak.top <= 0 && !strict) peaks.push([0, 0]);
    const readings = peaks.map(([maxBalance, maxBalanceGame]) => ({
      ...counted.metrics,
      maxBalance,
      maxBalanceGame,
    }));
    return { play, played, readings: readings as [Metrics], figures };
  }

  /** A place that is always right is that statistic's. A label or a near miss names one that is not. */
  private findPlaces(): void {
    const { sheets, places } = this;
    const figures = sheets.flatMap((sheet) => sheet.figures);
    const labelOf = (place: string) =>
      statisticNamed(figures.find((figure) => figure.place === place)?.label ?? '');
    const all = placesIn([figures]).reverse();
    const missesOf = (name: Statistic, place: string) =>
      sheets.flatMap(({ figures, readings }) => {
        const value = valueAt(place, figures);
        return value === undefined
          ? []
          : Math.min(...readings.map((right) => Math.abs(value - right[name]) / (right[name] + 1)));
      });
    const follows = (name: Statistic, place: string) => {
      const misses = missesOf(name, place);
      return misses.length > 1 && misses.every((miss) => miss === 0);
    };
    const free = () => all.filter((place) => ![...places.values()].includes(place));
    const give = (find: (name: Statistic, places: string[]) => string | undefined) => {
      for (const name of STATISTICS.filter((each) => !places.has(each))) {
        const place = find(name, free());
        if (place !== undefined) places.set(name, place);
      }
    };
    give((name, some) => some.find((place) => follows(name, place) && labelOf(place) === name));
    const isMislabelled = (name: Statistic, place: string) => {
      const other = labelOf(place);
      return (
        other &&
        !places.has(other) &&
        all.some((its) => labelOf(its) === name && follows(other, its))
      );
    };
    give((name, some) => some.find((place) => follows(name, place) && !isMislabelled(name, place)));
    const varies = (place: string) =>
      new Set(sheets.map((sheet) => valueAt(place, sheet.figures))).size > 1;
    const isEverywhere = (place: string) =>
      sheets.every((sheet) => valueAt(place, sheet.figures) !== undefined);
    give(
      (name, some) =>
        some
          .filter((place) => labelOf(place) === name && isEverywhere(place))
          .sort((a, b) => +varies(b) - +varies(a))[0],
    );
    give((name, some) =>
      some.find(
        (place) =>
          isEverywhere(place) &&
          varies(place) &&
          missesOf(name, place).every((miss) => miss <= 0.5),
      ),
    );
  }

  private read(name: Statistic, { figures }: Sheet): number | undefined {
    return valueAt(this.places.get(name) ?? '', figures);
  }

  /** The game of the maximum must be of the same reading as the maximum. */
  private fitting(name: Statistic, sheet: Sheet): readonly Metrics[] {
    const same = sheet.readings.filter(
      ({ maxBalance }) => maxBalance === this.read('maxBalance', sheet),
    );
    return name === 'maxBalanceGame' && same.length > 0 ? same : sheet.readings;
  }

  /** A line may change its shape, as from "games" to "1 game", and then the number may stand anywhere. */
  private isRight(name: Statistic, sheet: Sheet): boolean {
    const actual = this.read(name, sheet);
    const printed = actual === undefined ? sheet.figures.map(({ value }) => value) : [actual];
    const mayBeWord = actual === undefined && this.places.has(name) && sheet.readings[0][name] <= 1;
    return mayBeWord || this.fitting(name, sheet).some((right) => printed.includes(right[name]));
  }

  private async shorten(name: Statistic, found: Sheet): Promise<Sheet> {
    let best = found;
    const fault = { expected: name, actual: name, lesson: [] };
    const attempt = async ({ games, balance, bet }: PlayedSession) => {
      const sheet = await this.sheetOf(games, Math.ceil(balance / bet));
      const isShorter = sheet && sheet.play.sessions[0].rolls <= best.play.sessions[0].rolls;
      if (
        !isShorter ||
        !sheet.play.sessions[0].isOver ||
        (this.places.has(name) && this.isRight(name, sheet))
      )
        return null;
      best = sheet;
      return fault;
    };
    const runs = RUNS_TO_SHORTEN[found.played.rolls.length > SHORT ? 'long' : 'short'];
    await shrink({ input: found.played, fault }, sessionShrinker, attempt, runs);
    return best;
  }
}
