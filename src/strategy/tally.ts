// What a part's bets have won, in a hand or a series, may take any value. Sessions keep it beside
// the position, so that positions repeat, and each move says for which values it holds.

/** A hand's tally and a series'. */
export type Tallies<Each = number> = Record<'hand' | 'series', Each>;

/** A turn is the same for any tally from `least` to `most`. It adds to the tally, or to 0. */
export interface TallyChange extends Readonly<Record<'least' | 'most' | 'added', number>> {
  readonly isCleared: boolean;
}

export const holdsFor = ({ least, most }: TallyChange, tally: number) =>
  tally >= least && tally <= most;

export const tallyAfter = ({ isCleared, added }: TallyChange, tally: number) =>
  isCleared ? added : tally + added;

/** A tally during one turn. Each look at it narrows the values for which the turn is the same. */
export class Tally {
  readonly change = { least: -Infinity, most: Infinity, added: 0, isCleared: false };

  constructor(private readonly before = 0) {}

  /** For the next turn. This one must not depend on it. */
  get after(): number {
    return tallyAfter(this.change, this.before);
  }

  /** Whether this turn has changed it or looked at it. */
  get isUsed(): boolean {
    const { least, most, added, isCleared } = this.change;
    return isCleared || added !== 0 || least > -Infinity || most < Infinity;
  }

  add(amount: number): void {
    this.change.added += amount;
  }

  clear(): void {
    this.change.added = 0;
    this.change.isCleared = true;
  }

  /** Whether it has got as far as `amount`: ahead for a `sign` of 1, and behind for -1. */
  reaches(amount: number, sign = 1): boolean {
    if (sign < 0) return !this.reaches(Math.floor(-amount) + 1);
    const needed = Math.ceil(amount) - this.change.added;
    const isReached = this.after >= amount;
    if (isReached) this.narrow(needed, Infinity);
    else this.narrow(-Infinity, needed - 1);
    return isReached;
  }

  exactly(): number {
    this.narrow(this.before, this.before);
    return this.after;
  }

  private narrow(least: number, most: number): void {
    const { change } = this;
    if (change.isCleared) return;
    change.least = Math.max(change.least, least);
    change.most = Math.min(change.most, most);
  }
}
