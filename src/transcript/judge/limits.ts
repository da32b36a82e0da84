import { money, type Findings } from './findings.js';
import type { PossibleBalances } from './possible-balances.js';

export interface Limit {
  readonly amount: number;
  readonly line: number;
}

/**
 * The limit in a question for the bet is usually the balance, but may be fixed text, copied from
 * the assignment's sample. Where nothing else tells the starting money, it is tried both ways.
 */
export class Limits {
  /** A fault in the money rested on a limit alone. */
  wereDoubted = false;
  wereWrong = false;
  private isOnlyWitness = false;
  private first: Limit | null = null;
  /** A limit that changes from game to game is no fixed text. */
  private moves = false;

  constructor(
    private readonly findings: Findings,
    private readonly areTrusted: boolean,
  ) {}

  beginSession(): void {
    this.first = null;
    this.isOnlyWitness = this.moves = false;
  }

  /** Whether to take a limit, after so many games, as the balance. */
  tellsBalance(limit: Limit, balances: PossibleBalances, games: number): boolean {
    this.first ??= limit;
    this.moves ||= games > 0 && limit.amount !== this.first.amount;
    if (this.moves) return true;
    if (balances.isKnown) {
      if (balances.amounts.includes(limit.amount)) return games > 0;
      this.noteWrong(limit, balances.balance);
      return false;
    }
    this.isOnlyWitness = this.areTrusted && limit.amount > 0;
    return this.isOnlyWitness;
  }

  /** The first balance to be shown has told what the player brought. */
  learnStart(start: number): void {
    const { first } = this;
    if (this.areTrusted || this.moves || !first) return;
    if (first.amount !== start) this.noteWrong(first, start);
  }

  confirm(): void {
    this.isOnlyWitness = false;
  }

  doubt(): void {
    this.wereDoubted ||= this.isOnlyWitness;
  }

  /** Wording is free, so a wrong limit is no fault until a wrong bet is taken or refused. */
  private noteWrong({ amount, line }: Limit, balance: number): void {
    this.wereWrong = true;
    const message = `The question names a limit of ${money(amount)}, but the player has ${money(balance)}.`;
    this.findings.note({ line, code: 'WRONG_LIMIT', expected: balance, actual: amount, message });
  }
}
