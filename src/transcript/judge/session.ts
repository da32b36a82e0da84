import { stopReason } from '../../core/config.js';
import type { EventOf } from '../../core/events.js';
import { countGame, Metrics } from '../../core/metrics.js';
import { isWin } from '../../core/rules.js';
import type { TranscriptOptions } from '../report.js';
import type { StatementOf } from '../statement.js';
import { money, type Findings } from './findings.js';
import { Game, type Ending } from './game.js';
import { Ledger } from './ledger.js';
import type { Limits } from './limits.js';
import type { Truth } from './statistics.js';

interface Shown {
  readonly amount: number;
  readonly line: number;
}

const STOPS = {
  broke: 'the money is gone',
  target: 'the target is reached',
  floor: 'the floor is reached',
  winGoal: 'the win goal is reached',
  lossLimit: 'the loss limit is reached',
  maxGames: 'the last game is over',
} as const;

type Reason = keyof typeof STOPS;

/** Follows the games of one session: where each begins and ends, and whether it should. */
export class Session {
  readonly ledger: Ledger;
  /** Those that began. */
  games = 0;
  private game: Game | null = null;
  private metrics: Truth['metrics'] = [Metrics.create(0), Metrics.create(0)];
  /** A bet counts once a roll follows, as it may yet be refused or lowered. */
  private nextBet: Shown | null = null;
  /** A balance shown before a result is either that of the game's end, or a reminder. */
  private earlyBalance: Shown | null = null;
  private playedOn = false;

  constructor(
    private readonly findings: Findings,
    private readonly stop: NonNullable<TranscriptOptions['stop']>,
    limits: Limits,
  ) {
    this.ledger = new Ledger(findings, limits);
  }

  askBet(line: number): void {
    this.endGame(line);
    this.nextBet = null;
    this.ledger.askBet();
  }

  refuseBet(): void {
    this.nextBet = null;
    this.ledger.refuse();
  }

  bet(amount: number, line: number): void {
    this.endGame(line);
    this.nextBet = { amount, line };
  }

  balance(amount: number, line: number): void {
    if (this.game && !this.game.hasResult) {
      this.earlyBalance = { amount, line };
      return;
    }
    this.endGame(line);
    if (this.nextBet) this.ledger.balanceBeside(this.nextBet.amount, amount, line);
    else if (this.games > 0 || amount > 0) this.ledger.balance(amount, line);
  }

  /** Returns whether it is a new roll, and whether two dice can show it. */
  roll(roll: StatementOf<'roll'>, line: number): 'repeated' | 'possible' | 'impossible' {
    if (this.game?.repeats(roll)) return 'repeated';
    if (this.game?.hasResult || (this.game?.isDecided && this.earlyBalance)) this.endGame(line);
    this.earlyBalance = null;
    this.game ??= this.beginGame(line);
    return this.game.roll(roll, line) ? 'possible' : 'impossible';
  }

  result(result: StatementOf<'result'>, line: number): void {
    if (this.nextBet && this.games > 0) this.game ??= this.beginGame(line);
    this.game?.result(result, line);
  }

  unread(): void {
    if (this.game) this.game.hasUnreadLine = true;
  }

  /** Ends the last game, unless it was cut off: then returns its number. */
  close(line: number): number | null {
    if (this.game && !this.game.isDecided && !this.game.hasResult) return this.games;
    this.endGame(line);
    return this.nextBet ? this.games + 1 : null;
  }

  /** The text ends here, so a result that has not come is not a fault of its own. */
  get awaitsResult(): boolean {
    return this.game !== null && !this.game.hasResult;
  }

  /** Whether play may end here. With no balance in sight, it may. */
  get mayStop(): boolean {
    const { balances } = this.ledger;
    return !balances.isKnown || balances.amounts.some((balance) => this.reasonAt(balance));
  }

  truth(): Truth {
    const { balances, knowsStakes, inference } = this.ledger;
    return {
      metrics: this.metrics,
      peaks: balances.isKnown && knowsStakes ? balances.peaks() : [],
      isStartInDoubt: inference.wasDoubted,
    };
  }

  private beginGame(line: number): Game {
    this.checkGoesOn(this.nextBet?.line ?? line);
    this.ledger.bet(this.nextBet);
    this.nextBet = null;
    return new Game(++this.games, this.findings);
  }

  private checkGoesOn(line: number): void {
    const { balances } = this.ledger;
    if (this.games === 0 || this.playedOn || !balances.isKnown) return;
    if (balances.narrow((balance) => this.reasonAt(balance) === null)) return;
    this.playedOn = true;
    const why = STOPS[this.reasonAt(balances.balance) as Reason];
    this.ledger.inference.fault({
      line,
      code: 'PLAYED_ON',
      gameNumber: this.games + 1,
      expected: 'the statistics',
      actual: 'another game',
      message: `Play goes on with ${money(balances.balance)}, although ${why}.`,
    });
  }

  private endGame(line: number): void {
    const { game, earlyBalance } = this;
    if (!game) return;
    this.game = this.earlyBalance = null;
    const endings = game.end(earlyBalance?.line ?? line);
    if (endings) this.count(...endings);
    else {
      game.abandon(line);
      // Only the balance can tell what the program made of it.
      const { rollCount } = game;
      this.count({ outcome: 'pointMade', rollCount }, { outcome: 'sevenOut', rollCount });
    }
    if (earlyBalance && !game.hasResult)
      this.ledger.balance(earlyBalance.amount, earlyBalance.line);
  }

  private count(ruled: Ending, printed: Ending): void {
    this.metrics = [counted(this.metrics[0], ruled), counted(this.metrics[1], printed)];
    this.ledger.settle(isWin(printed.outcome), isWin(ruled.outcome));
  }

  private reasonAt(balance: number): Reason | null {
    const reason = stopReason(this.stop, Math.max(balance, 0), this.games);
    const { winGoal, lossLimit } = this.stop;
    if (reason || !(winGoal ?? lossLimit)) return reason;
    const ahead = balance - this.ledger.balances.start;
    if (winGoal && ahead >= winGoal) return 'winGoal';
    return lossLimit && -ahead >= lossLimit ? 'lossLimit' : null;
  }
}

/** The ledger keeps the maximum balance, so the money plays no part here. */
function counted(metrics: Metrics, { outcome, rollCount }: Ending): Metrics {
  const ended: EventOf<'gameEnded'> = {
    type: 'gameEnded',
    seq: 0,
    gameNumber: metrics.gamesPlayed + 1,
    outcome,
    won: isWin(outcome),
    point: null,
    rollCount,
    bet: 0,
    balance: 0,
  };
  return countGame(metrics, ended);
}
