import type { TranscriptOptions } from '../report.js';
import type { Statement, StatementOf } from '../statement.js';
import { Crashes } from './crashes.js';
import { judgeEnding, judgeOneGameEnding } from './ending.js';
import { judgeDice } from './fairness.js';
import { Findings, type Subject } from './findings.js';
import { MONEY_PARTS } from './ledger.js';
import { Limits } from './limits.js';
import { Session } from './session.js';
import { StatisticsJudge, type Block } from './statistics.js';

/** Fewer statistics than this, with play going on after them, were a running score. */
const FEWEST_STATISTICS = 5;

/** What does not show that a program is still running. */
const ASIDES: readonly Statement['type'][] = ['crash', 'unread', 'remark'];

/** Hears a whole transcript, and parts it into sessions. */
export class Judge {
  readonly findings = new Findings();
  readonly limits: Limits;
  /** What some session printed. That the rest has no fault shows nothing. */
  readonly shown = new Set<Subject>(['comeOut', 'point']);
  private readonly crashes = new Crashes(this.findings);
  private readonly statistics: StatisticsJudge;
  private readonly counts = { sessions: 0, games: 0, rolls: 0 };
  private readonly totals = new Array<number>(13).fill(0);
  private session: Session;
  private block: Block | null = null;
  /** A session was announced, and owes a game. */
  private isPromised = false;
  private sawStakeOrResult = false;
  private sawMoney = false;
  private firstRollLine = 0;
  private line = 0;

  constructor(
    private readonly options: TranscriptOptions,
    trustsLimits = true,
  ) {
    this.limits = new Limits(this.findings, trustsLimits);
    this.statistics = new StatisticsJudge(this.findings, options.strict ?? false);
    this.session = new Session(this.findings, options.stop ?? {}, this.limits);
  }

  /** Whether there is anything to judge: a game, or a crash before one. */
  get sawRun(): boolean {
    return (this.counts.rolls > 0 && this.sawStakeOrResult) || this.crashes.wereSeen;
  }

  hear(statement: Statement, line: number): void {
    if (statement.type !== 'unread') this.line = line;
    this.follow(statement, line);
    // After `follow`, so that a run which starts afresh finds the last one down.
    if (!ASIDES.includes(statement.type)) this.crashes.close();
  }

  private follow(statement: Statement, line: number): void {
    switch (statement.type) {
      case 'opening':
        this.nextSession();
        this.isPromised = true;
        break;
      case 'question':
        this.hearQuestion(statement, line);
        break;
      case 'answer':
        if (statement.topic === 'bet') {
          this.session.ledger.choose(statement.amount, line, statement.plain);
        } else this.session.ledger.bring(statement.amount);
        break;
      case 'playAgain':
        this.isPromised = true;
        break;
      case 'betRefused':
        this.session.refuseBet();
        break;
      case 'bet':
        this.sawStakeOrResult = this.sawMoney = true;
        this.resumePlay().bet(statement.amount, line);
        break;
      case 'roll':
        this.hearRoll(statement, line);
        break;
      case 'result':
        this.sawStakeOrResult ||= this.session.games > 0;
        this.session.result(statement, line);
        break;
      case 'balance':
        this.sawMoney = true;
        this.session.balance(statement.amount, line);
        break;
      case 'heading':
        if (!this.hasStatistics) this.block = { line, values: new Map(), hasUnreadLine: false };
        break;
      case 'statistic': {
        const { values } = (this.block ??= { line, values: new Map(), hasUnreadLine: false });
        if (!values.has(statement.name))
          values.set(statement.name, { value: statement.value, line });
        break;
      }
      case 'crash':
        this.crashes.hear(statement.error, line);
        break;
      case 'unread':
        this.session.unread();
        if (this.block && statement.hasNumber) this.block.hasUnreadLine = true;
        break;
      case 'remark':
    }
  }

  /** Judges what only the end of the text can show, and returns how much was read. */
  finish(): typeof this.counts {
    const { findings, line } = this;
    const owesGame = this.isPromised && (this.session.games === 0 || this.isOneGame);
    this.nextSession(true);
    if (owesGame && !this.crashes.isDown) {
      const message = 'The run is cut off: a new session begins, but no game is played.';
      findings.fault({ line, code: 'CUT_OFF', expected: 'a game', actual: 'the end', message });
    }
    this.crashes.close();
    if (!this.options.scripted)
      judgeDice(findings, this.totals, this.counts.rolls, this.firstRollLine);
    return this.counts;
  }

  private get hasStatistics(): boolean {
    return (this.block?.values.size ?? 0) >= FEWEST_STATISTICS;
  }

  /** The smaller exercise: games with no money, and so with no statistics to speak of. */
  private get isOneGame(): boolean {
    return !this.sawMoney && !this.hasStatistics;
  }

  private hearQuestion({ topic, limit }: StatementOf<'question'>, line: number): void {
    // A program may ask for a bet, or whether to go on, between its games.
    const endsSession = topic === 'replay' && this.block !== null && !this.isOneGame;
    if (topic === 'balance' || this.hasStatistics || endsSession) this.nextSession();
    this.sawMoney ||= topic !== 'replay';
    this.isPromised = topic !== 'replay';
    if (topic === 'balance') this.session.ledger.bring(null);
    if (topic !== 'bet') return;
    this.session.askBet(line);
    if (limit !== undefined) this.session.ledger.limit({ amount: limit, line });
  }

  private hearRoll(roll: StatementOf<'roll'>, line: number): void {
    const kind = this.resumePlay().roll(roll, line);
    if (kind === 'repeated') return;
    if (this.counts.rolls++ === 0) this.firstRollLine = line;
    if (kind === 'possible') this.totals[roll.total] = (this.totals[roll.total] ?? 0) + 1;
  }

  private resumePlay(): Session {
    if (this.hasStatistics) this.nextSession();
    this.block = null;
    this.isPromised = this.sawMoney;
    return this.session;
  }

  private nextSession(isLast = false): void {
    const { session, block, findings, statistics, line } = this;
    const judge = this.isOneGame ? judgeOneGameEnding : judgeEnding;
    this.block = null;
    if (session.games === 0) return;
    judge({ session, block, findings, statistics, line, isLast, isDown: this.crashes.isDown });
    for (const name of block?.values.keys() ?? []) this.shown.add(name);
    for (const part of MONEY_PARTS) if (!session.ledger.unseen.has(part)) this.shown.add(part);
    this.counts.sessions++;
    this.counts.games += session.games;
    this.session = new Session(findings, this.options.stop ?? {}, this.limits);
  }
}
