// After a wrong number, the program may go on from it or from the right one. Both are followed
// until its next numbers show which, so that the slip is reported once.
import { raisePeak, startPeak, type Peak } from '../../cases/readings.js';

interface Candidate {
  readonly balance: number;
  /** Up to the game before the one that gave `balance`, which may yet be corrected. */
  readonly peak: Peak;
}

const MOST_CANDIDATES = 6;

/** The balances that a program may have, the likeliest first. */
export class PossibleBalances {
  /** Until a balance is shown, amounts are counted from the start. */
  isKnown = false;
  /** The start was worked out from a single balance, which may itself be the slip. */
  private isGuessed = false;
  private games = 0;
  /** Since the last game. */
  private shown: number | null = null;
  private all: Candidate[] = [{ balance: 0, peak: startPeak(0) }];
  /** The two extremes, which the statistics may follow: every slip undone, and every one kept. */
  private ruled = this.likeliest;
  private printed = this.likeliest;

  get amounts(): number[] {
    return this.all.map(({ balance }) => balance);
  }

  get balance(): number {
    return this.likeliest.balance;
  }

  /** The most that the player may have brought. */
  get start(): number {
    return Math.max(...this.all.map(({ peak }) => peak.start));
  }

  private get likeliest(): Candidate {
    return this.all[0] as Candidate;
  }

  /** The first balance to be shown tells what all before it were. */
  startFrom(balance: number): void {
    this.all = this.all.map((candidate) => shifted(candidate, balance));
    this.ruled = shifted(this.ruled, balance);
    this.printed = shifted(this.printed, balance);
    this.isGuessed = this.games > 0;
    this.isKnown = true;
  }

  /** Keeps the candidates whose balance fits, if there are any. */
  narrow(fits: (balance: number) => boolean): boolean {
    const fitting = this.all.filter(({ balance }) => fits(balance));
    if (fitting.length > 0) this.all = fitting;
    return fitting.length > 0;
  }

  /** Returns whether a balance that is shown was to be expected. */
  show(balance: number): boolean {
    // Saying a slip twice does not show that the program goes on from it.
    if (balance === this.shown) return true;
    this.shown = balance;
    this.printed = { balance, peak: this.printed.peak };
    const { likeliest, isGuessed } = this;
    this.isGuessed = false;
    if (this.narrow((expected) => expected === balance)) return true;
    const ifFirstWasWrong = isGuessed ? [shifted(likeliest, balance)] : [];
    const candidates = [{ balance, peak: likeliest.peak }, ...ifFirstWasWrong, ...this.all];
    this.all = candidates.slice(0, MOST_CANDIDATES);
    return false;
  }

  /** Ends a game. `changes` gives what it may do to a balance: as printed first, by the rules last. */
  settle(changes: (balance: number) => number[]): void {
    const next = (candidate: Candidate) => {
      const peak = this.peakOf(candidate);
      return changes(candidate.balance).map((by) => ({
        balance: add(candidate.balance, by),
        peak,
      }));
    };
    this.all = this.all.flatMap(next).slice(0, MOST_CANDIDATES);
    this.printed = next(this.printed)[0] as Candidate;
    this.ruled = next(this.ruled).at(-1) as Candidate;
    this.games++;
    this.shown = null;
  }

  peaks(): Peak[] {
    return [...this.all, this.ruled, this.printed].map((candidate) => this.peakOf(candidate));
  }

  private peakOf({ peak, balance }: Candidate): Peak {
    return raisePeak(peak, balance, this.games);
  }
}

/** The same wins and losses, from the start that ends on `balance`. */
function shifted({ balance: was, peak }: Candidate, balance: number): Candidate {
  const [start, top] = [add(peak.start, balance - was), add(peak.top, balance - was)];
  return { balance, peak: { ...peak, start, top } };
}

/** Programs that count in floating point may take cents. */
export function add(amount: number, change: number): number {
  const sum = amount + change;
  return Number.isInteger(sum) ? sum : Math.round(sum * 100) / 100;
}
