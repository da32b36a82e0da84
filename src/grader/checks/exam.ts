// Runs scripts on one program, and keeps what it has learnt of it.
import { CRAPS, isWon, outcomeOf, type GameRolls } from '../../cases/games.js';
import { smallGames } from '../../cases/small.js';
import { sumOf, type Roll, type Total } from '../../core/roll.js';
import type { Assignment } from '../assignment.js';
import type { Program } from '../program.js';
import { PLAIN } from './dice/loadings.js';
import { withOnlyDice, withOwnDice } from './dice/other-draws.js';
import { studyDice, type Study } from './dice/study.js';
import { fractionsToDraw, survey, type Sample } from './dice/survey.js';
import { dealerOf } from './play/dealer.js';
import { play } from './play/play.js';
import { SETTINGS, type Habits } from './play/played.js';
import type { Setting } from './play/prompt.js';
import { stakesMistaken } from './play/settings.js';
import type { Game } from './read/games.js';
import { linesIn, printed, statementsIn } from './read/text.js';
import { relearnWording } from './relearn.js';
import { toRuin, type Script, type Visit } from './script.js';
import { readTrial, type Trial } from './trial.js';

export interface ExamOptions {
  readonly assignment: Assignment;
  /** The maximum balance must count the starting balance, and name the first game of a tie. */
  readonly strict: boolean;
  /** Of the random sessions. */
  readonly seed: number | string;
}

/** Each costs the whole time limit. */
const MOST_HANGS = 2;
const NO_DICE = { drawsFor: () => null, unused: PLAIN.unused };

const moveOf = (point: number | null, total: number) => `${point} ${total}`;

export class Exam {
  /** The runs of the survey of its dice, which come before any script. */
  readonly surveyRuns: readonly Trial[];
  /** Every run of a script, in order. */
  readonly trials: Trial[] = [];
  private readonly cache = new Map<string, Trial>();
  /** Whether the program decides each roll rightly. The other checks play around its mistakes. */
  private readonly moves = new Map<string, boolean>();
  private endsEarly = false;
  private missesEnds = false;
  private readonly substitutes = smallGames();

  private constructor(
    private readonly program: Program,
    readonly options: ExamOptions,
    readonly habits: Habits,
    readonly study: Study,
    samples: readonly Sample[],
  ) {
    this.surveyRuns = samples.map(({ dialogue }) =>
      readTrial(dialogue, study.wording, options.assignment),
    );
  }

  static async open(given: Program, options: ExamOptions): Promise<Exam> {
    const { assignment } = options;
    const isOneGame = assignment === 'one-game';
    const habits = {
      assignment,
      hasOwnDice: false,
      lastSetting: isOneGame ? null : undefined,
      betweenGames: new Set<string>(),
      meanings: new Map<string, Setting>(),
    };
    const [program, surveyed] =
      given.dice === 'own'
        ? [given, []]
        : await withOnlyDice(given, (each) => survey(each, habits, fractionsToDraw()));
    const look = (fractions: number[]) => survey(program, habits, fractions);
    let samples = surveyed;
    const mistaken =
      samples[0] && !isOneGame ? stakesMistaken(samples[0].dialogue.sessions[0]) : [];
    for (const [shape, setting] of mistaken) habits.meanings.set(shape, setting);
    if (mistaken.length > 0) samples = await look(fractionsToDraw());
    const [first] = samples;
    // A program may get its numbers from somewhere that the loading does not reach.
    const hasOwnDice = !first || (first.draws.length === 0 && showsPlay(first));
    const opening = first?.dialogue.sessions[0].asked.filter(({ inPlay }) => !inPlay) ?? [];
    const last = opening
      .map(({ topic }) => topic)
      .findLast((topic): topic is Setting => SETTINGS.some((each) => each === topic));
    const known = { ...habits, hasOwnDice, lastSetting: isOneGame ? null : (last ?? null) };
    const seen = hasOwnDice ? [] : samples;
    const study = await studyDice(seen, look);
    if (study.isErratic) return Exam.open(withOwnDice(given, options.seed), options);
    const wording = await relearnWording(program, known, study, seen);
    return new Exam(program, options, known, { ...study, wording }, seen);
  }

  get hasHungEnough(): boolean {
    const hangs = [...this.surveyRuns, ...this.trials].filter(
      ({ ending }) => ending.type === 'hung',
    );
    return hangs.length >= MOST_HANGS;
  }

  /** Null if the program cannot be made to play it. */
  async try(planned: Script): Promise<Trial | null> {
    const visits = planned.visits.map((visit) => this.fit(visit, planned));
    const script = { ...planned, visits: visits as [Visit] };
    const key = JSON.stringify(script);
    const known = this.cache.get(key);
    if (known || this.hasHungEnough) return known ?? null;
    const { loading, wording } = this.study;
    const loss = this.substitute(CRAPS);
    const dialogue = await play(this.program, script, this.habits, ({ games }) =>
      dealerOf(games, loss, loading ?? NO_DICE),
    );
    const trial = readTrial(dialogue, wording, this.options.assignment);
    this.cache.set(key, trial);
    this.trials.push(trial);
    if (script.aim === 'comeOut' || script.aim === 'point') {
      for (const game of trial.sessions[0].games) this.learn(game);
    }
    return trial;
  }

  private learn({ turns, outcome, mistake }: Game): void {
    if (mistake) this.moves.set(moveOf(mistake.point, mistake.total), false);
    this.endsEarly ||= mistake?.ruled === 'noDecision';
    this.missesEnds ||= mistake?.made === 'wentOn' && mistake.point !== null;
    for (const [at, { total }] of (outcome ? turns : []).entries()) {
      const move = moveOf(at === 0 ? null : (turns[0]?.total ?? null), total);
      this.moves.set(move, this.moves.get(move) ?? true);
    }
  }

  /** A game that ends early or late hides other rolls, so then only those seen to be right are trusted. */
  private getsRight(game: GameRolls, at: number): boolean {
    const [first, total] = [game[0], game[at]].map((roll) => sumOf(roll as Roll)) as [Total, Total];
    const isMiddle = at > 0 && at < game.length - 1;
    const isDoubtful = isMiddle ? this.endsEarly : at > 0 && this.missesEnds;
    return this.moves.get(moveOf(at === 0 ? null : first, total)) ?? !isDoubtful;
  }

  /** The session to its end, in games that the program can roll and, if they are not the test, gets right. */
  private fit(visit: Visit, { aim }: Script): Visit {
    const testsRules = aim === 'comeOut' || aim === 'point';
    const finish = (some: Visit) =>
      this.options.assignment === 'simulation' ? toRuin(some) : some;
    const rollable = (game: GameRolls) =>
      game.filter((roll, at) => at === 0 || at === game.length - 1 || this.canRoll(roll, at));
    const games = finish(visit).games.flatMap((planned, at) => {
      const game = rollable(planned);
      const isTest =
        testsRules && at < visit.games.length && (aim === 'comeOut' || game.length > 1);
      if (isTest && game.every((roll, index) => this.canRoll(roll, index))) return [game];
      return [this.substitute(game) ?? game];
    });
    return { ...visit, games };
  }

  /** The game itself if it is safe, or else the most like it that is. */
  private substitute(game: GameRolls): GameRolls | null {
    const isSafe = (other: GameRolls) =>
      other.every((roll, at) => this.canRoll(roll, at) && this.getsRight(other, at));
    if (isSafe(game)) return game;
    const safe = this.substitutes.filter((other) => isWon(other) === isWon(game) && isSafe(other));
    const alike = safe.filter((other) => outcomeOf(other) === outcomeOf(game));
    const [first, middle, last] = alike.find(({ length }) => length === 3) ?? [];
    if (game.length > 2 && first && middle && last)
      return [first, ...game.slice(2).map(() => middle), last];
    return alike[0] ?? safe[0] ?? null;
  }

  private canRoll(roll: Roll, at: number): boolean {
    return Boolean(this.study.loading?.drawsFor(roll, at === 0));
  }
}

function showsPlay({ dialogue: { steps, sessions } }: Sample): boolean {
  const lines = linesIn(
    printed(steps.slice(sessions[0].asked.find(({ topic }) => topic === 'bet')?.step)),
  );
  return statementsIn(lines, 'roll').length > 0 && statementsIn(lines, 'result').length > 0;
}
