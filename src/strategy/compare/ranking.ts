import { estimateMean, type Estimate } from '../../stats/estimate.js';

/** Where a strategy stands among those that played the same dice. */
export interface Standing {
  readonly name: string;
  /** Its place in the order given, from 0. */
  readonly index: number;
  /** From 1, by the mean result, and the same for equal means. Null if no bet was decided. */
  readonly rank: number | null;
  /** The ranked strategies whose difference from this one has 0 within its 95% interval. */
  readonly tooCloseTo: readonly string[];
}

/** Adds up the differences between each two strategies, session by session. */
export class Leads {
  private sessions = 0;
  /** Each strategy has sums against every earlier one. */
  private readonly sums: { sum: bigint; squares: bigint }[][];

  constructor(strategies: number) {
    const row = (length: number) => Array.from({ length }, () => ({ sum: 0n, squares: 0n }));
    this.sums = Array.from({ length: strategies }, (_, index) => row(index));
  }

  add(rails: readonly number[]): void {
    this.sessions++;
    this.sums.forEach((row, one) => {
      row.forEach((sums, other) => {
        const lead = BigInt((rails[one] as number) - (rails[other] as number));
        sums.sum += lead;
        sums.squares += lead * lead;
      });
    });
  }

  /** The mean of one strategy's result less another's. */
  of(one: number, other: number): Estimate {
    const { sum = 0n, squares = 0n } =
      this.sums[Math.max(one, other)]?.[Math.min(one, other)] ?? {};
    return estimateMean(this.sessions, one < other ? -sum : sum, squares);
  }
}

/** The best first. One that never had a bet decided would beat any that plays, so it comes last. */
export function rank(
  scores: readonly { readonly name: string; readonly meanWagered: number }[],
  leads: Leads,
): Standing[] {
  const all = scores.map(({ name, meanWagered }, index) => ({
    name,
    index,
    bets: meanWagered > 0,
  }));
  const ranked = all.filter(({ bets }) => bets).sort((a, b) => leads.of(b.index, a.index).value);
  return [...ranked, ...all.filter(({ bets }) => !bets)].map(({ name, index, bets }) => {
    if (!bets) return { name, index, rank: null, tooCloseTo: [] };
    const rivals = ranked
      .filter((rival) => rival.index !== index)
      .map((rival) => ({ name: rival.name, ...leads.of(rival.index, index) }));
    const close = rivals.filter(({ interval }) => !interval || interval[0] * interval[1] <= 0);
    const rank = 1 + rivals.filter(({ value }) => value > 0).length;
    return { name, index, rank, tooCloseTo: close.map((rival) => rival.name) };
  });
}
