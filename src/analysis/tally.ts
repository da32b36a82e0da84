import type { StopReason } from '../core/config.js';
import { CrapsError } from '../core/errors.js';
import { estimateChance } from '../stats/estimate.js';
import { mapValues } from '../stats/map-values.js';
import { Sample } from '../stats/sample.js';
import type { SessionResult } from './kernel/play.js';
import type { Summary } from './summary-schema.js';

/** The session with the highest value. Of several, the lowest counts, in whatever order they come. */
class Leader {
  session: number | null = null;
  private value = 0;

  offer(session: number | null, value: number): void {
    if (session === null || value < this.value) return;
    if (value === this.value && this.session !== null && this.session < session) return;
    this.session = session;
    this.value = value;
  }
}

/** A summary in the making. It trusts what it is given. */
export class Tally {
  private readonly reasons = { broke: 0, target: 0, floor: 0, maxGames: 0 };
  private totalWins = 0;
  private totalRolls = 0;
  private readonly games = new Sample();
  private readonly peak = new Sample();
  private readonly balance = new Sample();
  private readonly longest = new Leader();
  private readonly richest = new Leader();

  add({ session, reason, balance, metrics }: SessionResult): void {
    this.reasons[reason]++;
    this.totalWins += metrics.gamesWon;
    this.totalRolls += metrics.totalRolls;
    this.games.add(metrics.gamesPlayed);
    this.peak.add(metrics.maxBalance);
    this.balance.add(balance);
    this.longest.offer(session, metrics.gamesPlayed);
    this.richest.offer(session, metrics.maxBalance);
  }

  merge(summary: Summary): void {
    for (const reason of Object.keys(this.reasons) as StopReason[]) {
      this.reasons[reason] += summary.reasons[reason];
    }
    this.totalWins += summary.totalWins;
    this.totalRolls += summary.totalRolls;
    for (const name of ['games', 'peak', 'balance'] as const) {
      this[name].merge({ statistics: summary[name], histogram: summary.histograms[name] });
    }
    this.longest.offer(summary.longestSession, summary.games.max);
    this.richest.offer(summary.richestSession, summary.peak.max);
  }

  toSummary(): Summary {
    if (this.totalRolls > Number.MAX_SAFE_INTEGER) {
      throw new CrapsError(
        'LIMIT_EXCEEDED',
        `a summary holds at most ${Number.MAX_SAFE_INTEGER} rolls`,
      );
    }
    const sessions = Object.values(this.reasons).reduce((sum, count) => sum + count);
    const { games, peak, balance } = this;
    const samples = mapValues({ games, peak, balance }, (sample) => sample.toDistribution());
    return {
      sessions,
      totalGames: Number(samples.games.statistics.sum),
      totalWins: this.totalWins,
      totalRolls: this.totalRolls,
      reasons: { ...this.reasons },
      chances: mapValues(this.reasons, (count) => estimateChance(count, sessions)),
      ...mapValues(samples, ({ statistics }) => statistics),
      longestSession: this.longest.session,
      richestSession: this.richest.session,
      histograms: mapValues(samples, ({ histogram }) => histogram),
    };
  }
}
