// Sits at the console, and answers each question when it is asked.
import type { Assignment } from '../../grade.js';
import type { Operator, Step } from '../../program.js';
import { showsStatistics } from '../read/statistics.js';
import { linesIn, printed, statementsIn } from '../read/text.js';
import { NAME, type Script, type Visit } from '../script.js';
import type { Dealer } from './dealer.js';
import { readPrompt, type Choice, type Prompt, type Setting } from './prompt.js';

export interface Asked {
  readonly topic: Setting | 'replay' | 'aside' | 'guess';
  readonly prompt: Prompt;
  /** Null where the player gave up. */
  readonly answer: string | null;
  readonly step: number;
  /** How many rolls the session had by then. */
  readonly rolls: number;
  readonly inPlay: boolean;
}

/** One session as it went. */
export interface Played {
  readonly visit: Visit;
  readonly dealer: Dealer;
  readonly asked: Asked[];
  /** The step at which it began. */
  readonly from: number;
  /** Since the last of the opening questions. */
  draws: number;
  hasPlayed: boolean;
}

/** What is known of a program's dialogue. */
export interface Habits {
  readonly assignment: Assignment;
  readonly hasOwnDice: boolean;
  /** The last question before play: null if there is none, and undefined until that is known. */
  readonly lastSetting: Setting | null | undefined;
  /** The shapes of questions such as "Keep playing?". */
  readonly betweenGames: Set<string>;
}

export const SETTINGS: readonly Setting[] = ['name', 'balance', 'bet'];
/** More than this, outside play, are no constructor's. */
const MOST_UNUSED_DRAWS = 8;
const MOST_ANSWERS = 1500;
const OWN_GAMES = 40;
const GUESSES = ['1', 'y', '', 'roll'];

export class Player implements Operator {
  readonly sessions: Played[] = [];
  /** Whether the program began to play again when no session was left, or asked nothing first. */
  wentOn = false;
  private session: Played;
  private drawsAfterPlay = 0;

  constructor(
    private readonly script: Script,
    private readonly habits: Habits,
    private readonly dealerFor: (visit: Visit) => Dealer,
  ) {
    this.session = this.begin(script.visits[0], 0);
  }

  draw(steps: readonly Step[]): number | null {
    const { session } = this;
    const isOver = this.answersTo('replay').length > 0;
    if (isOver) this.wentOn = ++this.drawsAfterPlay > MOST_UNUSED_DRAWS;
    session.draws++;
    this.noteRoll();
    const isLost = session.draws > MOST_UNUSED_DRAWS && !this.isSetUp;
    return this.wentOn || isLost
      ? null
      : session.dealer.draw(steps.length, this.isSetUp && !isOver);
  }

  answer(steps: readonly Step[]): string | null {
    const text = printed(steps.slice(steps.findLastIndex(({ type }) => type === 'answer') + 1));
    this.notePlay(text);
    const prompt = readPrompt(text);
    const [topic, answer] = this.respond(prompt, text, steps);
    const { asked, dealer, hasPlayed: inPlay } = this.session;
    asked.push({ topic, prompt, answer, step: steps.length, rolls: dealer.dealt.length, inPlay });
    if (!inPlay && SETTINGS.some((setting) => setting === topic)) this.session.draws = 0;
    return asked.length > MOST_ANSWERS ? null : answer;
  }

  /** `text` is what was printed since the last answer. */
  notePlay(text: string): void {
    const { session, habits } = this;
    const isAsked = this.answersTo('bet').length > 0 || habits.assignment === 'one-game';
    const hasRolled = habits.hasOwnDice && statementsIn(linesIn(text), 'roll').length > 0;
    if (hasRolled) this.noteRoll();
    session.hasPlayed ||= (hasRolled && isAsked) || (session.draws > 0 && this.isSetUp);
  }

  /** A yes that leads to a roll was no answer to a replay. */
  private noteRoll(): void {
    const last = this.session.asked.findLast(
      ({ topic, prompt }) => topic !== 'bet' && prompt.kind !== 'aside',
    );
    if (last?.inPlay && last.topic === 'aside') this.habits.betweenGames.add(last.prompt.shape);
  }

  private get isSetUp(): boolean {
    const { lastSetting } = this.habits;
    if (lastSetting !== undefined)
      return lastSetting === null || this.answersTo(lastSetting).length > 0;
    const hasStakes = this.answersTo('bet').length > 0 && this.answersTo('balance').length > 0;
    return hasStakes || this.session.hasPlayed || this.session.draws > MOST_UNUSED_DRAWS;
  }

  private respond(
    prompt: Prompt,
    text: string,
    steps: readonly Step[],
  ): [Asked['topic'], string | null] {
    const last = this.session.asked.at(-1);
    const repeats = this.repeatsOf(prompt, steps);
    if (prompt.kind === 'aside') return ['aside', [prompt.answer, ...GUESSES][repeats] ?? null];
    if (prompt.kind === 'choice') return this.choose(prompt, steps);
    const isRefusal = prompt.refuses || prompt.shape === '' || prompt.shape === last?.prompt.shape;
    const isVague = prompt.kind === 'unknown' || prompt.kind === 'amount';
    if (last?.topic === 'replay' && last.prompt.kind === 'choice' && isVague && isRefusal) {
      return this.choose({ ...last.prompt, refuses: true }, steps);
    }
    const setting = isVague ? this.settingMeant(prompt, isRefusal, steps) : prompt.kind;
    if (setting) return [setting, this.set(setting, text, repeats)];
    if (last?.topic === 'aside' && prompt.shape === '' && repeats === 0) return ['aside', 'y'];
    const isAtEnd = this.session.hasPlayed && this.session.dealer.isSpent;
    if (isAtEnd)
      return this.choose({ ...prompt, kind: 'choice', go: 'y', stop: 'n', isYesOrNo: true }, steps);
    return ['guess', GUESSES[repeats] ?? null];
  }

  /** How often in a row this has been asked, with no roll between. */
  private repeatsOf(prompt: Prompt, steps: readonly Step[]): number {
    const lastRoll = steps.findLastIndex(
      (step) =>
        step.type === 'draw' ||
        (this.habits.hasOwnDice && /\d/.test(step.text) && step.type === 'output'),
    );
    const since = this.session.asked.filter(({ step }) => step > lastRoll);
    if (lastRoll > (this.session.asked.at(-1)?.step ?? 0)) return 0;
    return since.length - 1 - since.findLastIndex((asked) => asked.prompt.shape !== prompt.shape);
  }

  /** What a vague question must be about: the answer just refused, or the next in the usual order. */
  private settingMeant(
    { kind }: Prompt,
    isRefusal: boolean,
    steps: readonly Step[],
  ): Setting | null {
    const { asked, hasPlayed, visit } = this.session;
    const last = asked.at(-1);
    const open = SETTINGS.find((setting) => setting === last?.topic);
    const wasBad = open === 'bet' && visit.badBets?.includes(Number(last?.answer)) === true;
    const isFresh = !steps.slice(last?.step).some(({ type }) => type === 'draw');
    const mayRefuse = open !== 'name' || (kind === 'unknown' && last?.answer !== NAME);
    if (open && isFresh && hasPlayed === last?.inPlay && mayRefuse && (wasBad || isRefusal))
      return open;
    if (last?.topic === 'replay') return kind === 'amount' ? 'balance' : 'name';
    if (hasPlayed) return kind === 'amount' ? 'bet' : null;
    if (kind === 'unknown' && this.habits.assignment === 'one-game') return null;
    const due =
      kind === 'amount' || this.answersTo('balance').length > 0 ? SETTINGS.slice(1) : SETTINGS;
    return (
      due.find((setting) => this.answersTo(setting).length === 0) ??
      (kind === 'amount' ? 'bet' : null)
    );
  }

  private set(setting: Setting, text: string, repeats: number): string | null {
    const isOver =
      this.answersTo('replay').length > 0 || (this.session.hasPlayed && setting !== 'bet');
    if (isOver && this.habits.assignment === 'simulation') {
      const visit = this.script.visits[this.sessions.length];
      this.wentOn = !visit;
      if (!visit) return null;
      this.session = this.begin(visit, (this.session.asked.at(-1)?.step ?? 0) + 1);
    }
    const { visit, hasPlayed } = this.session;
    if (hasPlayed && repeats > 2) return null;
    const times = hasPlayed ? 0 : this.answersTo(setting).length;
    if (setting === 'name') return [visit.name, NAME][times] ?? null;
    if (setting === 'balance')
      return times <= this.answersTo('bet').length + 1 ? String(visit.balance) : null;
    if (!hasPlayed) return [...(visit.badBets ?? []), visit.bet].map(String)[times] ?? null;
    const balance = statementsIn(linesIn(text), 'balance').at(-1)?.amount ?? Infinity;
    const wasRefused = this.session.asked.at(-1)?.topic === 'bet' && !/\d[^]*\n[^]*\d/.test(text);
    return String(
      Math.max(1, Math.min(visit.bet, wasRefused && balance >= visit.bet ? 1 : balance)),
    );
  }

  private choose(choice: Choice & Prompt, steps: readonly Step[]): [Asked['topic'], string | null] {
    const { asked, dealer, hasPlayed, visit } = this.session;
    const { assignment, betweenGames, hasOwnDice } = this.habits;
    const replies = this.answersTo('replay');
    const isLast = this.sessions.length === this.script.visits.length;
    const plain = isLast ? choice.stop : choice.go;
    const tries = this.repeatsOf(choice, steps);
    if (replies.length === 0) {
      const since = printed(steps.slice(asked.findLast(({ topic }) => topic !== 'aside')?.step));
      const hasEnded = hasPlayed && assignment === 'simulation' && showsStatistics(since);
      const isSpent = !hasOwnDice
        ? dealer.isSpent
        : assignment === 'one-game'
          ? asked.length > OWN_GAMES
          : statementsIn(linesIn(since), 'balance').some(({ amount }) => amount <= 0);
      if (!hasPlayed || (!hasEnded && !isSpent)) {
        return ['aside', [choice.go, 'yes', 'Y'][tries] ?? null];
      }
      const isBetween = assignment === 'simulation' && !hasEnded && betweenGames.has(choice.shape);
      if (isBetween && tries === 0) return ['aside', choice.stop];
    } else {
      const isAgain = choice.refuses || replies.some(({ prompt }) => prompt.shape === choice.shape);
      const wasOdd = !/^(?:y|n|yes|no|\d)$/i.test(replies.at(-1)?.answer ?? '');
      // A main menu may follow the question for a replay.
      if (!isAgain && !wasOdd && asked.at(-1)?.topic === 'replay' && !choice.isYesOrNo)
        return ['aside', plain];
    }
    const planned = choice.isYesOrNo ? (visit.replies ?? []) : [];
    return ['replay', [...planned, plain, plain.toUpperCase()][replies.length] ?? null];
  }

  private answersTo(topic: Asked['topic']): Asked[] {
    return this.session.asked.filter((asked) => asked.topic === topic);
  }

  private begin(visit: Visit, from: number): Played {
    const session = {
      visit,
      dealer: this.dealerFor(visit),
      asked: [],
      from,
      draws: 0,
      hasPlayed: false,
    };
    this.sessions.push(session);
    this.drawsAfterPlay = 0;
    return session;
  }
}
