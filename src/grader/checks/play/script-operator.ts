// Sits at the console, and answers each question when it is asked.
import type { Operator, Step } from '../../program.js';
import { linesIn, printed, statementsIn } from '../read/text.js';
import type { Script, Visit } from '../script.js';
import { choose } from './choices.js';
import type { Dealer } from './dealer.js';
import {
  askedAbout,
  SETTINGS,
  type Asked,
  type Habits,
  type Played,
  type Reply,
  type Wait,
} from './played.js';
import { readPrompt, type Choice, type Prompt, type Setting } from './prompt.js';
import { answerFor, settingMeant } from './settings.js';

/** More than this, outside play, are no constructor's. */
const MOST_UNUSED_DRAWS = 8;
const MOST_ANSWERS = 1500;
const GUESSES = ['1', 'y', '', 'roll'];

/** A question in unknown words is tried as one for "y" or "n". */
const asChoice = (prompt: Prompt): Choice & Prompt =>
  prompt.kind === 'choice'
    ? prompt
    : { ...prompt, kind: 'choice', go: 'y', stop: 'n', isYesOrNo: true };

export class ScriptOperator implements Operator {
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
    const read = readPrompt(text);
    const meant = this.habits.meanings.get(read.shape);
    const prompt = meant ? { ...read, kind: meant } : read;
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

  private respond(prompt: Prompt, text: string, steps: readonly Step[]): Reply {
    const last = this.session.asked.at(-1);
    const repeats = this.repeatsOf(prompt, steps);
    const wait = { session: this.session, habits: this.habits, steps, repeats };
    const isLast = this.sessions.length === this.script.visits.length;
    if (prompt.kind === 'aside') return ['aside', [prompt.answer, ...GUESSES][repeats] ?? null];
    if (prompt.kind === 'choice') return choose(prompt, isLast, wait);
    const isRefusal = prompt.refuses || prompt.shape === '' || prompt.shape === last?.prompt.shape;
    const isVague = prompt.kind === 'unknown' || prompt.kind === 'amount';
    if (last?.topic === 'replay' && isVague && isRefusal) {
      return choose({ ...asChoice(last.prompt), refuses: true }, isLast, wait);
    }
    const setting = isVague ? settingMeant(prompt, isRefusal, wait) : prompt.kind;
    if (setting) return [setting, this.set(setting, text, wait)];
    if (last?.topic === 'aside' && prompt.shape === '' && repeats === 0) return ['aside', 'y'];
    const isAtEnd = this.session.hasPlayed && this.session.dealer.isSpent;
    // What was asked before the first roll too is no question for a replay.
    const isOld = this.session.asked.some(
      (asked) => !asked.inPlay && asked.topic === 'guess' && asked.prompt.shape === prompt.shape,
    );
    if (isAtEnd && !isOld) return choose(asChoice(prompt), isLast, wait);
    return ['guess', GUESSES[repeats] ?? null];
  }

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

  private set(setting: Setting, text: string, wait: Wait): string | null {
    const isOver =
      this.answersTo('replay').length > 0 || (this.session.hasPlayed && setting !== 'bet');
    if (isOver && this.habits.assignment === 'simulation') {
      const visit = this.script.visits[this.sessions.length];
      this.wentOn = !visit;
      if (!visit) return null;
      this.session = this.begin(visit, (this.session.asked.at(-1)?.step ?? 0) + 1);
    }
    return answerFor(setting, text, { ...wait, session: this.session });
  }

  private answersTo(topic: Asked['topic']): Asked[] {
    return askedAbout(this.session, topic);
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
