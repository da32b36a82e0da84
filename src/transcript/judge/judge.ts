import type { TranscriptOptions } from '../report.js';
import type { Statement, StatementOf } from '../statement.js';
import { judgeEnding } from './ending.js';
import { unfairness } from './fairness.js';
import { Findings } from './findings.js';
import { Session } from './session.js';
import { StatisticsJudge, type Block } from './statistics.js';

/** Fewer statistics than this, with play going on after them, were a running score. */
const FEWEST_STATISTICS = 5;

/** Hears a whole transcript, and parts it into sessions. */
export class Judge {
  readonly findings = new Findings();
  private readonly statistics: StatisticsJudge;
  private readonly counts = { sessions: 0, games: 0, rolls: 0 };
  private readonly totals = new Array<number>(13).fill(0);
  private session: Session;
  private block: Block | null = null;
  /** A session was announced, and owes a game. */
  private isPromised = false;
  private sawStakeOrResult = false;
  private firstRollLine = 0;
  private line = 0;

  constructor(private readonly options: TranscriptOptions) {
    this.statistics = new StatisticsJudge(this.findings, options.strict ?? false);
    this.session = new Session(this.findings, options.stop ?? {});
  }

  get sawGame(): boolean {
    return this.counts.rolls > 0 && this.sawStakeOrResult;
  }

  hear(statement: Statement, line: number): void {
    if (statement.type !== 'unread') this.line = line;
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
        this.sawStakeOrResult = true;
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
    if (this.session.games > 0) this.nextSession(true);
    else if (this.isPromised) {
      const message = 'The run is cut off: a new session begins, but no game is played.';
      findings.fault({ line, code: 'CUT_OFF', expected: 'a game', actual: 'the end', message });
    }
    const dice = this.options.scripted ? null : unfairness(this.totals);
    if (dice !== null) {
      findings.fault({
        line: this.firstRollLine,
        code: 'UNFAIR_DICE',
        expected: 'two fair dice',
        actual: dice,
        message: `The ${this.counts.rolls} rolls are not those of two fair dice. They look like ${dice}.`,
      });
    }
    return this.counts;
  }

  private get hasStatistics(): boolean {
    return (this.block?.values.size ?? 0) >= FEWEST_STATISTICS;
  }

  private hearQuestion({ topic, limit }: StatementOf<'question'>, line: number): void {
    // A program may ask for a bet, or whether to go on, between its games.
    if (topic === 'balance' || this.hasStatistics || (topic === 'replay' && this.block)) {
      this.nextSession();
    }
    this.isPromised = topic !== 'replay';
    if (topic === 'balance') this.session.ledger.bring(null);
    if (topic !== 'bet') return;
    this.session.askBet(line);
    if (limit !== undefined) this.session.balance(limit, line);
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
    this.isPromised = true;
    return this.session;
  }

  private nextSession(isLast = false): void {
    const { session, block, findings, statistics, line } = this;
    this.block = null;
    if (session.games === 0) return;
    judgeEnding({ session, block, findings, statistics, line, isLast });
    this.counts.sessions++;
    this.counts.games += session.games;
    this.session = new Session(findings, this.options.stop ?? {});
  }
}
