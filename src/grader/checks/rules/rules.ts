// Tries every way that a roll can be decided, and keeps those that the program gets right.
import { isWon, outcomeOf, type GameRolls } from '../../../cases/games.js';
import { smallGames } from '../../../cases/small.js';
import { facesOf, sumOf, TOTALS, type Roll } from '../../../core/roll.js';
import { decide, POINTS } from '../../../core/rules.js';
import type { Setup } from '../setup.js';
import { quoted } from '../screen.js';
import { gamesOf, inWords } from '../script.js';
import { fail, PASS, skip, type Verdict } from '../verdict.js';
import { saysSevenOut, saysWon } from '../words.js';
import { byCount, byWhatFollows, type Decision, type Referee, type Seen } from './referee.js';
import { winCounterOf, type WinCounter } from './reports.js';

type Rule = 'comeOut' | 'point';

const forEachPoint = (game: (point: number) => number[]) =>
  gamesOf(POINTS.map((point) => game(point).join(' ')).join(', '));
/** The totals that decide a first roll come last, so that a slip with them hides no other. */
const BETWEEN = [5, 6, 8, 9, 10, 4, 11, 2, 3, 12];
/** Wins and losses are tried apart, so that two slips cannot make up for each other in a count. */
const BATCHES = [
  gamesOf('7, 11'),
  gamesOf('2, 3, 12'),
  forEachPoint((point) => [point, point]),
  forEachPoint((point) => [point, 7]),
  forEachPoint((point) => [point, ...BETWEEN.filter((total) => total !== point), point]),
];

const SHOULD = { won: 'win', lost: 'lose', ended: 'end the game', on: 'decide nothing' };
const DOES = {
  won: 'it wins',
  lost: 'it loses',
  ended: 'it ends the game',
  on: 'the game goes on',
};
const NOUNS = { won: 'a win', lost: 'a loss', ended: 'the end of the game', on: 'another roll' };

const UNTOLD = skip('Nothing that it prints tells these wins from losses.');

const ruleOf = (rolls: GameRolls): Rule => (rolls.length === 1 ? 'comeOut' : 'point');
const endsOf = (rolls: GameRolls) =>
  [sumOf(rolls[0] as Roll), sumOf(rolls.at(-1) as Roll)] as const;
const startsOf = (game: GameRolls) => game.map((_, at) => game.slice(0, at + 1));

function moveOf(rolls: GameRolls): string {
  const [first, last] = endsOf(rolls);
  return rolls.length === 1
    ? `A first roll of ${last}`
    : `With a point of ${first}, a roll of ${last}`;
}

function dueFor(rolls: GameRolls): Decision {
  const [first, last] = endsOf(rolls);
  const ruled = decide(POINTS, rolls.length === 1 ? null : first, last);
  return ruled === 'pointSet' || ruled === 'noDecision' ? 'on' : isWon(rolls) ? 'won' : 'lost';
}

export class Rules {
  private readonly right = new Set<string>();
  private readonly faults = new Map<Rule, Verdict>();
  private readonly doubts = new Map<Rule, Verdict>();
  /** Rules of which a win was told from a loss by a count, and not only by lines that differ. */
  private readonly byLines = new Set<Rule>();
  private winCounter: WinCounter | undefined;

  private constructor(
    private readonly setup: Setup,
    private readonly referee: Referee,
  ) {}

  static async of(setup: Setup, stopsAtFault = false): Promise<Rules> {
    const byLines = await byWhatFollows(setup);
    const referee = (setup.isBatch && (await byCount(setup, byLines))) || byLines;
    const rules = new Rules(setup, referee);
    if (referee !== byLines && !referee.results.differ && !setup.solution.dialogue.asks('bet'))
      rules.winCounter = await winCounterOf(setup, referee);
    // The runs are made side by side, and judged in order.
    if (!stopsAtFault)
      await Promise.all(BATCHES.map((batch) => referee.playAll(rules.rollable(batch))));
    for (const batch of BATCHES) if (!stopsAtFault || !rules.hasFault) await rules.tryAll(batch);
    return rules;
  }

  /** Null unless it keeps the rules, in games enough to tell. */
  static async ifKept(setup: Setup): Promise<Rules | null> {
    const rules = await Rules.of(setup, true);
    return rules.hasFault || rules.right.size < 30 ? null : rules;
  }

  /** Whether it was seen to decide most first rolls rightly. */
  get isKnown(): boolean {
    return TOTALS.filter((total) => this.right.has(moveOf([facesOf(total)]))).length > 5;
  }

  get hasFault(): boolean {
    return this.faults.size > 0;
  }

  verdictOn(rule: Rule): Verdict {
    const { results } = this.referee;
    const moves = BATCHES.flat()
      .flatMap(startsOf)
      .filter((rolls) => ruleOf(rolls) === rule);
    const unseen = moves.find((rolls) => !this.right.has(moveOf(rolls)));
    const verdict = this.faults.get(rule) ?? this.doubts.get(rule);
    if (verdict) return verdict;
    if (unseen) return skip(`${moveOf(unseen)} could not be tried, so not all of it was seen.`);
    const [win, loss] = [results.example(true), results.example(false)];
    if (!this.byLines.has(rule) || (saysWon(win) === true && saysWon(loss) === false)) return PASS;
    const message = `Taken for a win: ${quoted(win)}. Taken for a loss: ${quoted(loss)}.`;
    return { ...PASS, message };
  }

  /** The game itself if the program gets it right, or else the most like it that it does. */
  safe(game: GameRolls): GameRolls | undefined {
    const isRight = (rolls: GameRolls) => this.right.has(moveOf(rolls));
    const isSafe = (other: GameRolls) => startsOf(other).every(isRight);
    const pruned = game.filter(
      (_, at) => at === 0 || at === game.length - 1 || isRight(game.slice(0, at + 1)),
    );
    if (isSafe(pruned)) return pruned;
    const others = smallGames().filter((other) => isWon(other) === isWon(game) && isSafe(other));
    return others.find((other) => outcomeOf(other) === outcomeOf(game)) ?? others[0];
  }

  private rollable(batch: readonly GameRolls[]): GameRolls[] {
    const { solution } = this.setup;
    const isKept = (roll: Roll, at: number, { length }: GameRolls) =>
      at === 0 || at === length - 1 || solution.canRoll([roll]);
    return batch.map((game) => game.filter(isKept)).filter((game) => solution.canRoll(game));
  }

  private async tryAll(batch: readonly GameRolls[]): Promise<void> {
    const games = this.rollable(batch);
    const seen = games.length > 0 ? await this.referee.playAll(games) : null;
    const isShort = games.every(({ length }) => length <= 2);
    const counted = Array.isArray(seen) && isShort ? await this.winCounter?.(games) : undefined;
    const isCounted = !this.winCounter || !isShort || counted?.won === isWon(games[0] as GameRolls);
    if (Array.isArray(seen) && isCounted && seen.every((each) => !this.slipIn(each))) {
      for (const each of seen) this.accept(each);
      return;
    }
    if (seen === null) return;
    let isEachRight = true;
    for (const game of games) {
      // A long game takes a run for each roll, and one slip is enough to show.
      if (isShort || isEachRight) isEachRight = (await this.tryRollByRoll(game)) && isEachRight;
    }
    if (isShort && isEachRight && !Array.isArray(seen) && !this.hasFault)
      await this.tryInPairs(games);
  }

  private async tryRollByRoll(game: GameRolls): Promise<boolean> {
    for (const rolls of startsOf(game)) {
      if (rolls.length < game.length && this.right.has(moveOf(rolls))) continue;
      let seen = await this.referee.decide(rolls);
      if (!seen) return false;
      const isCountable =
        this.winCounter && seen.decision === 'ended' && rolls.length <= 2 && dueFor(rolls) !== 'on';
      const counted = isCountable ? await this.winCounter?.([rolls]) : undefined;
      if (counted) seen = { ...seen, play: counted.play, decision: counted.won ? 'won' : 'lost' };
      if (counted === null) this.doubts.set(ruleOf(rolls), UNTOLD);
      const slip = this.slipIn(seen);
      if (slip && !this.faults.has(ruleOf(rolls))) this.faults.set(ruleOf(rolls), slip);
      if (slip) return false;
      this.accept(seen);
    }
    return true;
  }

  /** Each game is right on its own, so one must leave something behind for the next. */
  private async tryInPairs([first, second]: readonly GameRolls[]): Promise<void> {
    if (!first || !second || this.setup.exercise.bet === 'once') return;
    const play = await this.referee.playAll([first, second]);
    if (!play || Array.isArray(play)) return;
    const games = inWords([first, second]);
    const message = `The games ${games} are each decided rightly, but not one after the other: start each game afresh.`;
    const fault = fail(message, play, { expected: 'two games', actual: 'other games' });
    this.faults.set(ruleOf(first), fault);
  }

  private slipIn({ game, turn, play, decision }: Seen): Verdict | null {
    const { results } = this.referee;
    const due = dueFor(game);
    const told = [true, false].find((won) => results.contradicts(turn, !won));
    // What it announces outranks what it pays, which is another check's to judge.
    const made = decision === 'on' || told === undefined ? decision : told ? 'won' : 'lost';
    const rolls = play.turns.indexOf(turn) + 1 || game.length;
    const isTold =
      due !== 'on' &&
      made !== 'on' &&
      results.tells(turn, due === 'won') &&
      told !== (due !== 'won');
    if (made !== due && !isTold && (made !== 'ended' || due === 'on')) {
      const should = due === 'on' && game.length === 1 ? 'only set the point' : SHOULD[due];
      const message = `${moveOf(game)} should ${should}, but ${DOES[made]}.`;
      return fail(message, play, { expected: NOUNS[due], actual: NOUNS[made], rolls });
    }
    const isSilent = (this.setup.isBatch && !results.differ) || play.hasWrittenFiles;
    if (due === 'on' || isSilent || !results.isMute(turn, game)) return null;
    // A program that tells no result at all has one fault, not two.
    if (game.length > 1 && this.faults.has('comeOut')) return null;
    const message = `${moveOf(game)} should ${SHOULD[due]}, but it prints nothing that tells a win from a loss.`;
    return fail(message, play, { expected: NOUNS[due], actual: 'no result', rolls });
  }

  private accept({ game, turn, play, decision }: Seen): void {
    const { results } = this.referee;
    const [rule, due] = [ruleOf(game), dueFor(game)];
    for (const rolls of startsOf(game)) this.right.add(moveOf(rolls));
    if (due === 'on') return;
    // A line that spells out the dice is no result.
    const { turns } = play;
    const first = game.length === 2 && turns[turns.indexOf(turn) - 1];
    if (first) results.learn(first, null);
    const should = `${moveOf(game)} should ${SHOULD[due]}`;
    const doubt = (why: string) =>
      this.doubts.set(rule, skip(`${should}, but ${why}: mark this by hand.`));
    if (saysWon(turn.text) === (due !== 'won')) doubt('its words seem to say the opposite');
    else if (rule === 'comeOut' && this.setup.exercise.bet === 'once' && saysSevenOut(turn.text))
      doubt('it seems to be named as a 7 before the point is');
    if (decision !== 'ended' || this.winCounter) return;
    if (!results.differ) doubt('nothing that it prints could be seen to tell a win from a loss');
    this.byLines.add(rule);
    if (game.length === 2) results.learn(turn, due === 'won');
  }
}
