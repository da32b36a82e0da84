// Plays one script: answers each question when it is asked, and deals each die.
import type { Roll } from '../../core/roll.js';
import type { Draw, Operator, Repeat, Run, Step } from '../program.js';
import { Dealer } from './dealer.js';
import { keyOf, stemOf, type Asked, type Dialogue, type Role } from './dialogue.js';
import type { Dice } from './dice.js';
import { choicesIn, guessesAt } from './guesses.js';
import { printed } from './screen.js';
import { NAME, type Script, type Plan } from './script.js';

/** A roll, and what the program printed and asked from then until the next. */
export interface Turn {
  readonly roll: Roll;
  readonly step: number;
  readonly asked: Asked[];
  text: string;
}

export interface Session {
  readonly plan: Plan;
  readonly step: number;
  /** The questions before the first roll. */
  readonly opening: Asked[];
  /** What was printed before the first roll. */
  lead: string;
  /** Of a long batch, only some rolls are turns. The last one holds what it printed at the end. */
  readonly turns: Turn[];
  rolls: number;
  /** Whether the program itself ended play, and not the grader, a crash or a limit. */
  isOver: boolean;
}

/** A run of a script, with its first session. */
export interface Play extends Run, Session {
  readonly script: Script;
  readonly replays: readonly Session[];
}

/** What it takes to play a script on one program. */
export interface Knowledge {
  readonly dialogue: Dialogue;
  readonly dice: Dice;
  isDie(draw: Draw): boolean;
}

/** An experiment's own answer to a question, or undefined for the usual one. */
export type Override = (
  asked: Omit<Asked, 'answer'>,
  before: readonly Asked[],
  session: Session,
) => string | null | undefined;

const MOST = { rolls: 400, readsInARow: 40, reads: 2500, othersInARow: 500, repeats: 300 };
const SETTINGS: readonly (Role | undefined)[] = ['name', 'money', 'bet'];

export class ScriptOperator implements Operator {
  private readonly sessions: Session[] = [];
  private session!: Session;
  private dealer!: Dealer;
  private betsTyped = 0;
  /** The first step after the last answer or die, and the first that has not been looked at. */
  private since = 0;
  private seen = 0;
  private lastDie = 0;
  private readonly counts = { reads: 0, othersInARow: 0, repeats: 0 };

  constructor(
    private readonly script: Script,
    private readonly known: Knowledge,
    private readonly override?: Override,
  ) {
    this.begin(script, 0);
  }

  draw(steps: readonly Step[], draw: Draw): number | Repeat | null {
    this.catchUp(steps);
    if (!this.known.isDie(draw))
      return ++this.counts.othersInARow > MOST.othersInARow ? null : this.dealer.other();
    if (this.isClosed) this.replay(steps);
    const { dealer, counts, session } = this;
    const { mostRolls = MOST.rolls } = this.script;
    const roll = dealer.next;
    if (roll === null || (roll && dealer.rolls >= mostRolls)) return null;
    const repeat = roll && dealer.repeat(mostRolls);
    if (repeat) return ++counts.repeats > MOST.repeats ? null : repeat;
    if (roll) session.turns.push({ roll, step: steps.length, asked: [], text: '' });
    [this.since, this.lastDie, counts.othersInARow] = [steps.length, steps.length, 0];
    const fraction = dealer.die();
    session.rolls = dealer.rolls;
    return fraction;
  }

  answer(steps: readonly Step[]): string | null {
    this.catchUp(steps);
    this.dealer.interrupt();
    const text = printed(steps.slice(this.since));
    const last = this.gap.at(-1);
    const key = keyOf(text, last, this.session.plan.name ?? NAME);
    const prompt =
      last && stemOf(last) === stemOf({ key }) && !/\p{L}/u.test(text) ? last.prompt : text;
    const role = this.roleOf(key, prompt, last);
    const isOpening = this.sessions[0]?.opening.some((asked) => asked.key === key);
    const startsAfresh =
      role === 'name' || role === 'money' || (this.isClosed && role !== 'replay');
    if (startsAfresh && isOpening && this.session.rolls > 0) this.replay(steps);
    const { gap, session } = this;
    const recent = gap.filter(({ step }) => step >= this.lastDie);
    session.isOver ||= role === 'closing' || role === 'replay';

    const asked = { key, prompt, role, step: steps.length };
    const isEndless = gap.length >= MOST.readsInARow || ++this.counts.reads > MOST.reads;
    const own = isEndless ? null : this.override?.(asked, recent, session);
    const answer = own === undefined ? this.usualAnswer(asked, recent) : own;
    gap.push({ ...asked, answer });
    [this.since, this.counts.othersInARow] = [steps.length + 1, 0];
    return answer;
  }

  finish(run: Run): Play {
    const { steps, ending } = run;
    this.catchUp(steps);
    this.session.isOver ||= ending.type === 'exited';
    for (const [number, session] of this.sessions.entries()) {
      const cuts = [session, ...session.turns, this.sessions[number + 1]].map((each) => each?.step);
      const textAt = (at: number) => printed(steps.slice(cuts[at], cuts[at + 1]));
      session.lead = textAt(0);
      for (const [at, turn] of session.turns.entries()) turn.text = textAt(at + 1);
    }
    const [first = this.session, ...replays] = this.sessions;
    return { ...run, ...first, script: this.script, replays };
  }

  private get gap(): Asked[] {
    return gapOf(this.session);
  }

  private get isClosed(): boolean {
    return this.gap.some(({ role }) => role === 'replay');
  }

  private roleOf(key: string, prompt: string, last: Asked | undefined): Role | undefined {
    const known = this.known.dialogue.get(key);
    const closes = known?.role === 'closing' || known?.role === 'replay';
    if (known) return closes && this.session.rolls === 0 ? undefined : known.role;
    // A question that has not been seen before turns down the last answer.
    if (last?.role === 'replay') return 'replay';
    const offersKeys = choicesIn(prompt).some((choice) => isNaN(Number(choice)));
    return SETTINGS.includes(last?.role) && !offersKeys ? last?.role : undefined;
  }

  private usualAnswer({ key, prompt, role }: Omit<Asked, 'answer'>, gap: Asked[]): string | null {
    const { session } = this;
    const { plan } = session;
    if (plan === UNPLANNED) return null;
    const answers = this.known.dialogue.get(key)?.answers ?? [];
    const before = gap.filter((asked) => (role ? asked.role === role : asked.key === key));
    if (role === 'replay') return plan.replies?.[before.length] ?? null;
    if (role === 'name' || role === 'money' || role === 'bet') {
      const bad = role === 'bet' ? plan.firstBets?.[this.betsTyped++] : undefined;
      const usual = String(plan[role] ?? this.known.dialogue.answerFor(role));
      const wasRefused =
        bad === undefined && gap.at(-1)?.role === role && gap.at(-1)?.answer === usual;
      return wasRefused ? null : String(bad ?? usual);
    }
    const known = session.rolls === 0 ? answers : answers.slice(-1);
    const others = gap.filter((asked) => stemOf(asked) !== stemOf({ key }));
    return (
      known[before.length] ??
      guessesAt(prompt, others, session.rolls > 0)[gap.length - others.length] ??
      null
    );
  }

  private replay(steps: readonly Step[]): void {
    this.session.isOver = true;
    const plan = (this.sessions.length === 1 && this.script.next) || UNPLANNED;
    const reply = this.gap.findLast(({ role }) => role === 'replay');
    this.begin(plan, reply ? reply.step + 1 : steps.length);
  }

  private begin(plan: Plan, step: number): void {
    this.session = { plan, step, opening: [], lead: '', turns: [], rolls: 0, isOver: false };
    this.sessions.push(this.session);
    this.dealer = new Dealer(plan, this.known.dice);
    this.betsTyped = 0;
  }

  private catchUp(steps: readonly Step[]): void {
    for (const step of steps.slice(this.seen))
      if (step.type === 'repeat') this.dealer.repeated(step);
    this.seen = steps.length;
    this.session.rolls = this.dealer.rolls;
  }
}

/** A session that was not planned, which ends the run. */
export const UNPLANNED: Plan = { games: [] };

export const sessionsOf = (play: Play) => [play, ...play.replays];

/** The questions after the last roll of a session, and of a whole run. */
export const gapOf = ({ turns, opening }: Session) => turns.at(-1)?.asked ?? opening;
export const lastGap = (play: Play) => gapOf(play.replays.at(-1) ?? play);

/** The program asked for a die when none was left. */
export const isCut = (play: Play) =>
  play.ending.type === 'stopped' && lastGap(play).at(-1)?.answer !== null;

export const hasRolled = ({ rolls }: Session) => rolls > 0;

/** It crashed, went over a limit, or did what the grader cannot follow. */
export const hasBroken = ({ ending }: Run) => 'message' in ending;
