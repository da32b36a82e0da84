import { estimateChance, type Estimate } from '../../stats/estimate.js';
import { addTo } from '../../stats/long-run.js';
import { mapValues } from '../../stats/map-values.js';
import { playMany, type Contender, type ManySessionsOptions } from './many-sessions.js';
import type { Played } from './many-sessions.js';
import type { Outcome } from './same-dice.js';
import { Scorecard, type StrategyScore } from './scorecard.js';
import type { Terms } from './terms.js';

type Share = 'p50' | 'p90' | 'p95' | 'p99';

export interface Answers extends Pick<
  StrategyScore,
  'result' | 'overshoot' | 'meanWagered' | 'reasons' | 'rejected' | 'rejections' | 'adjustments'
> {
  /** Of a session that ends for each of three reasons, and of one that ends with a gain. */
  readonly chances: Readonly<Record<'winGoal' | 'lossLimit' | 'broke' | 'ahead', Estimate>>;
  /**
   * The least rail that lets this share of the sessions make every bet in full. It is null for a
   * function whose bets grow with its rail.
   */
  readonly bankroll: Readonly<Record<Share, number | null>>;
  /** The 95% interval of each, or null where the sessions are too few. */
  readonly bankrollIntervals: Readonly<Record<Share, Estimate['interval']>>;
}

/** What a player may expect of a strategy, and how much to bring. It is plain JSON. */
export interface StrategyOutlook extends Played, Answers {}

/**
 * Plays many sessions of one strategy, with the options of `compareStrategies`. Each is played on
 * the `rail` for the chances, and again on a rail that never runs out for the bankroll.
 * @param strategy A strategy, or what has a `create(unit)` as the entries of `strategies` do.
 * @throws `CrapsError` as `compareStrategies` does.
 */
export function strategyOutlook(
  strategy: Contender,
  options: ManySessionsOptions<StrategyOutlook>,
): StrategyOutlook {
  const named = new Map([['strategy', strategy]]);
  return playMany(named, options, (_, terms, first) => new OutlookBoard(terms, first));
}

/** Adds up the sessions of one strategy into a player's answers. */
export class OutlookBoard {
  played = 0;
  readonly findsBankroll = true;
  private readonly card: Scorecard;
  /** How many sessions needed each rail. A histogram would round, and a chip short is short. */
  private readonly counts = new Map<number, number>();

  constructor(
    terms: Terms,
    private readonly firstSession: number,
  ) {
    this.card = new Scorecard({ name: '', exact: null, whyNotExact: null }, terms);
  }

  add(outcomes: readonly Outcome[]): void {
    const outcome = outcomes[0] as Outcome;
    this.card.add(this.firstSession + this.played++, outcome);
    addTo(this.counts, outcome.railNeeded as number, 1);
  }

  /** It needs at least one session. */
  toFindings(): Answers {
    const { ahead, ...score } = this.card.toScore(this.played);
    const { result, overshoot, meanWagered, reasons, rejected, rejections, adjustments } = score;
    const { winGoal, lossLimit, broke } = reasons;
    const endings = mapValues({ winGoal, lossLimit, broke }, (count) =>
      estimateChance(count, this.played),
    );
    const rails = mapValues({ p50: 50, p90: 90, p95: 95, p99: 99 }, (percent) =>
      this.enoughFor(percent),
    );
    return {
      chances: { ...endings, ahead },
      bankroll: mapValues(rails, ({ value }) => (value < Infinity ? value : null)),
      bankrollIntervals: mapValues(rails, ({ interval }) =>
        interval?.[1] === Infinity ? null : interval,
      ),
      ...{ result, overshoot, meanWagered, reasons, rejected, rejections, adjustments },
    };
  }

  /** The least rail that was enough for this many in 100 of the sessions. */
  private enoughFor(percent: number): Estimate {
    const { played: sessions, counts } = this;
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
