// Each statistic is the printed place that follows its value through sessions in which all ten differ.
import type { GameRolls } from '../../../cases/games.js';
import { randomGame, seededDraw } from '../../../cases/random.js';
import { OUR_READING, READINGS, readPeak } from '../../../cases/readings.js';
import { playToRuin, type PlayedSession } from '../../../cases/session.js';
import { shrink } from '../../../cases/shrink.js';
import { sessionShrinker } from '../../../cases/shrinkers.js';
import { SHORT } from '../../../cases/small.js';
import type { Metrics } from '../../../core/metrics.js';
import { Simulation } from '../../../core/simulation.js';
import { STATISTICS, type Statistic } from '../../assignment.js';
import { scriptOf, type Setup } from '../setup.js';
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
interface Summary {
  readonly play: Play;
  readonly played: PlayedSession;
  readonly readings: readonly [Metrics, ...Metrics[]];
  readonly figures: readonly Figure[];
}

export const figuresAfter = ({ turns }: Session) => figuresIn(turns.at(-1)?.text ?? '');

export class Statistics {
  /** Where each is printed, as far as is known. */
  readonly places = new Map<Statistic, string>();
  private readonly summaries: Summary[] = [];

  private constructor(
    private readonly setup: Setup,
    private readonly rules: Rules,
  ) {}

  static async of(setup: Setup, rules: Rules): Promise<Statistics> {
    const statistics = new Statistics(setup, rules);
    const draw = seededDraw(setup.seed);
    const game = () => randomGame(draw, draw(draw(8) === 0 ? 30 : 5));
    const random = [Array.from({ length: 40 }, game), 4 + draw(4)] as const;
    const summaries = [...SESSIONS, random].map(([games, bets]) =>
      statistics.summaryOf(games, bets),
    );
    statistics.summaries.push(
      ...(await Promise.all(summaries)).filter((summary) => summary !== null),
    );
    statistics.findPlaces();
    return statistics;
  }

  async verdictOn(name: Statistic, balance: Verdict): Promise<Verdict> {
    const [long] = this.summaries;
    if (!long || this.summaries.length < 2)
      return skip('No session could be followed to its statistics.');
    if (name.startsWith('maxBalance') && balance.status !== 'pass')
      return skip('The balance could not be followed.');
    const wrong = this.summaries.filter((summary) => !this.isRight(name, summary));
    const [shortest] = wrong.sort((a, b) => a.played.rolls.length - b.played.rolls.length);
    if (!shortest)
      return this.places.has(name) ? PASS : skip('It could not be found among the statistics.');
    if (name === 'maxBalanceGame' && wrong.every((summary) => !this.isRight('maxBalance', summary)))
      return skip('The maximum balance itself is wrong.');
    const errorIn = (summary: Summary) => (other: Statistic) =>
      (this.read(other, summary) ?? NaN) - summary.readings[0][other];
    const cause = causeOf(name, errorIn(shortest), errorIn(long), long.readings[0]);
    if (cause) return skip(`It follows from "${MEANINGS[cause][0]}", which is wrong.`);

    const summary = await this.shorten(name, shortest);
    const [title, meaning] = MEANINGS[name];
    const expected = (this.fitting(name, summary)[0] as Metrics)[name];
    const actual = this.read(name, summary);
    const message =
      actual === undefined
        ? `The statistics do not show "${title}" (${meaning}), which here is ${expected}.`
        : `"${title}" should be ${expected} (${meaning}), but is ${actual}.`;
    return fail(message, summary.play, { expected, actual: actual ?? 'nothing' });
  }

  private async summaryOf(planned: readonly GameRolls[], bets: number): Promise<Summary | null> {
    const { solution, bet, strict } = this.setup;
    const games = planned.map((game) => this.rules.safe(game) ?? solution.craps);
    const play = await solution.try(scriptOf(this.setup, games, bets));
    // The counts are those of the games that it played, however long its money lasted.
    const all = [...games, ...Array<GameRolls>(99).fill(solution.craps)];
    let rolls = 0;
    const count = all.findIndex((game) => (rolls += game.length) === play.rolls) + 1;
    const figures = figuresAfter(play);
    const played = playToRuin({ balance: bets * bet, bet }, all);
    // A session that breaks off before its statistics is one fault, and not ten more.
    const isWhole = play.isOver && count === played.games.length;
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
    const { summaries, places } = this;
    const figures = summaries.flatMap((summary) => summary.figures);
    const labelOf = (place: string) =>
      statisticNamed(figures.find((figure) => figure.place === place)?.label ?? '');
    const all = placesIn([figures]).reverse();
    const missesOf = (name: Statistic, place: string) =>
      summaries.flatMap(({ figures, readings }) => {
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
      new Set(summaries.map((summary) => valueAt(place, summary.figures))).size > 1;
    const isEverywhere = (place: string) =>
      summaries.every((summary) => valueAt(place, summary.figures) !== undefined);
    give((name, some) => {
      const labelled = some.filter((place) => labelOf(place) === name && isEverywhere(place));
      return labelled.find(varies) ?? labelled[0];
    });
    const isNear = (name: Statistic, place: string) =>
      missesOf(name, place).every((by) => by <= 0.5);
    give((name, some) => some.find((at) => isEverywhere(at) && varies(at) && isNear(name, at)));
  }

  private read(name: Statistic, { figures }: Summary): number | undefined {
    return valueAt(this.places.get(name) ?? '', figures);
  }

  /** The game of the maximum must be of the same reading as the maximum. */
  private fitting(name: Statistic, summary: Summary): readonly Metrics[] {
    const same = summary.readings.filter(
      ({ maxBalance }) => maxBalance === this.read('maxBalance', summary),
    );
    return name === 'maxBalanceGame' && same.length > 0 ? same : summary.readings;
  }

  /** A line may change its shape, as from "games" to "1 game", and then the number may stand anywhere. */
  private isRight(name: Statistic, summary: Summary): boolean {
    const actual = this.read(name, summary);
    const printed = actual === undefined ? summary.figures.map(({ value }) => value) : [actual];
    const mayBeWord =
      actual === undefined && this.places.has(name) && summary.readings[0][name] <= 1;
    return mayBeWord || this.fitting(name, summary).some((right) => printed.includes(right[name]));
  }

  private async shorten(name: Statistic, found: Summary): Promise<Summary> {
    let best = found;
    const fault = { expected: name, actual: name, lesson: [] };
    const attempt = async ({ games, balance, bet }: PlayedSession) => {
      const summary = await this.summaryOf(games, Math.ceil(balance / bet));
      if (!summary?.play.isOver || summary.play.rolls > best.play.rolls) return null;
      if (this.places.has(name) && this.isRight(name, summary)) return null;
      best = summary;
      return fault;
    };
    const runs = RUNS_TO_SHORTEN[found.played.rolls.length > SHORT ? 'long' : 'short'];
    await shrink({ input: found.played, fault }, sessionShrinker, attempt, runs);
    return best;
  }
}
