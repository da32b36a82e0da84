import { add, PossibleBalances } from './possible-balances.js';
import { LISTED, money, type Findings } from './findings.js';
import { Inference } from './inference.js';
import type { Limit, Limits } from './limits.js';

export const MONEY_PARTS = ['betCap', 'balance'] as const;

/** Follows the money of one session, and judges each bet and balance. */
export class Ledger {
  readonly inference: Inference;
  balances = new PossibleBalances();
  /** False once a game was played for a stake that nothing shows. */
  knowsStakes = true;
  /** What the games of the session were not seen to print. */
  readonly unseen = new Set(MONEY_PARTS);
  private baseBet: number | null = null;
  /** The bet that the player chose, until a game shows that it was accepted. */
  private chosen: { amount: number; line: number; plain: boolean } | null = null;
  private wasOutOfRange = false;
  private games = 0;
  /** The bet shown for this game, and the one for the game before. */
  private stake: number | null = null;
  private lastStake: number | null = null;
  private lastWrongBet: number | null = null;
  private wasShort = false;
  private lastGame = { before: 0, stake: 0, won: false };

  constructor(
    findings: Findings,
    private readonly limits: Limits,
  ) {
    this.inference = new Inference(findings, limits);
    limits.beginSession();
  }

  /** The money that the player brings, or null while it is being asked for. */
  bring(amount: number | null): void {
    this.balances = new PossibleBalances();
    this.limits.beginSession();
    if (amount !== null) this.balances.startFrom(amount);
  }

  /** The largest bet that a question offers. */
  limit(limit: Limit): void {
    if (this.limits.tellsBalance(limit, this.balances, this.games)) {
      this.balance(limit.amount, limit.line);
    }
  }

  askBet(): void {
    this.chosen = this.baseBet = this.stake = null;
  }

  choose(amount: number, line: number, plain: boolean): void {
    this.chosen = { amount, line, plain };
  }

  refuse(): void {
    const { chosen, balances } = this;
    if (chosen?.plain && balances.isKnown && chosen.amount <= balances.balance) {
      this.inference.fault({
        line: chosen.line,
        code: 'BET_REFUSED',
        expected: 'accepted',
        actual: 'refused',
        message: `A bet of ${money(chosen.amount)} is refused, with ${money(balances.balance)} in hand.`,
      });
    }
    this.askBet();
  }

  /** Judges the bet of a game as it begins. `shown` is null if it is not printed. */
  bet(shown: { amount: number; line: number } | null): void {
    const isChoice = this.baseBet === null && !this.chosen;
    // A bet of all the money says nothing of the chosen bet.
    const isFull =
      !shown || (shown.amount === this.baseBet && shown.amount < this.balances.balance);
    this.inference.beginGame(this.games > 0 && isFull);
    if (isChoice && shown) {
      this.choose(shown.amount, shown.line, false);
      if (this.games === 0) this.inference.open();
    }
    if (this.chosen) this.baseBet = this.chosen.amount;
    if (this.balances.isKnown) this.checkChoice(this.balances.balance);
    if (!shown || this.baseBet === null) return;
    const { amount, line } = shown;
    const { baseBet, balances } = this;
    this.stake = amount;
    this.unseen.delete('betCap');
    // With no balance in sight, a short bet is the first word of one.
    if (!balances.isKnown && amount < baseBet && this.games > 0) this.balance(amount, line);
    const isRight = balances.isKnown
      ? balances.narrow((balance) => amount === Math.min(baseBet, balance))
      : amount === baseBet;
    // Each of these has its own fault already.
    const isBroke = balances.isKnown && balances.balance <= 0;
    const isExcused = isBroke || this.wasOutOfRange;
    if (isRight) this.lastWrongBet = null;
    else if (!isExcused) this.wrongBet(amount, baseBet, line);
    if (!isRight && this.inference.isInDoubt) this.baseBet = amount;
    this.wasShort ||= isRight && amount < baseBet;
  }

  /** `won` is the result as printed, and `ruledWon` as the rolls have it. */
  settle(won: boolean, ruledWon: boolean): void {
    const { baseBet, stake, balances } = this;
    if (baseBet === null) this.knowsStakes = false;
    if (stake === null) this.unseen.add('betCap');
    const due = (balance: number) =>
      balances.isKnown && balance > 0 ? Math.min(baseBet ?? 0, balance) : (baseBet ?? 0);
    this.lastGame = { before: balances.balance, stake: stake ?? due(balances.balance), won };
    balances.settle((balance) => {
      const right = due(balance);
      const stakes = stake === null || stake === right ? [right] : [stake, right];
      const changes = stakes.map((amount) => (won ? amount : -amount));
      return won === ruledWon ? changes : [...changes, ...changes.map((change) => -change)];
    });
    this.games++;
    this.lastStake = stake;
    this.stake = null;
  }

  balance(amount: number, line: number): void {
    const { balances } = this;
    if (this.games > 0) this.unseen.delete('balance');
    if (!balances.isKnown || !this.knowsStakes) {
      balances.startFrom(amount);
      if (this.knowsStakes) this.inference.open();
      if (this.knowsStakes) this.limits.learnStart(balances.start);
      if (this.games > 0) this.checkChoice(balances.start);
      return;
    }
    const expected = balances.balance;
    if (balances.show(amount)) {
      this.limits.confirm();
      return;
    }
    const details = { line, code: 'WRONG_BALANCE', expected, actual: amount } as const;
    if (this.games === 0) {
      const message = `The player brought ${money(expected)}, not ${money(amount)}.`;
      this.inference.fault({ ...details, message }, 'start');
      return;
    }
    const { before, stake, won } = this.lastGame;
    const sum = `${won ? 'Winning' : 'Losing'} ${money(stake)} from ${money(before)}`;
    const leaves = add(before, won ? stake : -stake) === expected ? sum : 'This game';
    const message = `${leaves} leaves ${money(expected)}, not ${money(amount)}.`;
    // A balance that is off by a multiple of the bet comes from a wrong rule of payment.
    const bets = (amount - expected) / stake;
    const isRule = Number.isInteger(bets * 2) && Math.abs(bets) <= 2;
    this.inference.fault(
      { ...details, gameNumber: this.games, message },
      isRule ? `${won} ${bets}` : '',
      isRule ? LISTED.pattern : LISTED.slip,
    );
  }

  /** A balance shown while a bet rides may or may not have the bet taken off. */
  balanceBeside(stake: number, amount: number, line: number): void {
    const { balances } = this;
    this.unseen.delete('balance');
    if (!balances.isKnown || balances.amounts.includes(add(amount, stake))) return;
    this.balance(amount, line);
  }

  private checkChoice(balance: number): void {
    if (!this.chosen) return;
    const { amount, line } = this.chosen;
    this.chosen = null;
    const most = Math.max(balance, ...(this.games === 0 ? this.balances.amounts : []));
    this.wasOutOfRange = amount < 1 || amount > most;
    if (!this.wasOutOfRange) return;
    this.inference.fault({
      line,
      code: 'BET_OUT_OF_RANGE',
      expected: `1 to ${balance}`,
      actual: amount,
      message: `A bet of ${money(amount)} is accepted, but it must be from $1 to ${money(balance)}.`,
    });
  }

  private wrongBet(actual: number, baseBet: number, line: number): void {
    const balance = this.balances.isKnown ? this.balances.balance : Infinity;
    const expected = Math.min(baseBet, balance);
    const report = (cause: string, listed: number, why: string) => {
      const message = `The bet should be ${money(expected)}, not ${money(actual)}: ${why}.`;
      const gameNumber = this.games + 1;
      const details = { line, code: 'WRONG_BET', gameNumber, expected, actual, message } as const;
      this.inference.fault(details, cause, listed);
    };
    const isAsBefore = actual === Math.min(this.lastStake ?? NaN, balance);
    if (actual === baseBet) {
      report('overBalance', LISTED.habit, 'no bet may be more than the balance');
    } else if (this.wasShort && isAsBefore && actual < expected) {
      const why = `a lowered bet goes back up to ${money(baseBet)} as the balance allows`;
      report('notRestored', LISTED.habit, why);
    } else if (actual === this.lastWrongBet) this.baseBet = actual;
    else if (actual === balance) {
      report('allIn', LISTED.habit, `all the money is bet only when it is under ${money(baseBet)}`);
    } else {
      const why = expected < baseBet ? 'that is all the money left' : 'that is the chosen bet';
      report('', LISTED.slip, why);
      this.lastWrongBet = actual;
    }
  }
}
