import { estimateChance, type Estimate } from '../../stats/estimate.js';

/** Counts the sessions that needed each rail. A histogram would round, and a chip short is short. */
export class Bankrolls {
  private sessions = 0;
  private readonly counts = new Map<number, number>();

  add(rail: number): void {
    this.sessions++;
    this.counts.set(rail, (this.counts.get(rail) ?? 0) + 1);
  }

  /** The least rail that was enough for this many in 100 of the sessions. */
  enoughFor(percent: number): Estimate {
    const { sessions, counts } = this;
    const rails = Float64Array.from(counts.keys()).sort();
    const railOf = (rank: number) => {
      let covered = 0;
      return rails.find((rail) => (covered += counts.get(rail) as number) >= rank) ?? 0;
    };
    const rank = (sessions * percent) / 100;
    // Where all the sessions may well lie below the true figure, they give it no upper end.
    const shares =
      (percent / 100) ** sessions > 0.025 ? null : estimateChance(rank, sessions).interval;
    const interval =
      shares && ([railOf(shares[0] * sessions), railOf(shares[1] * sessions)] as const);
    return { value: railOf(rank), interval };
  }
}
