import { estimateChance, type Estimate } from '../../stats/estimate.js';
import { mapValues } from '../../stats/map-values.js';
import { Bankrolls } from './bankroll.js';
import {
  playMany,
  type Contender,
  type ManySessionsOptions,
  type Played,
} from './many-sessions.js';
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
  /** The least rail that lets this share of the sessions make every bet in full. */
  readonly bankroll: Readonly<Record<Share, number>>;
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
  private readonly bankrolls = new Bankrolls();

  constructor(
    terms: Terms,
    private readonly firstSession: number,
  ) {
    this.card = new Scorecard({ name: '', exact: null, whyNotExact: null }, terms);
  }

  add(outcomes: readonly Outcome[]): void {
    const outcome = outcomes[0] as Outcome;
    this.card.add(this.firstSession + this.played++, outcome);
    this.bankrolls.add(outcome.railNeeded as number);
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
      this.bankrolls.enoughFor(percent),
    );
    return {
      chances: { ...endings, ahead },
      bankroll: mapValues(rails, ({ value }) => value),
      bankrollIntervals: mapValues(rails, ({ interval }) => interval),
      ...{ result, overshoot, meanWagered, reasons, rejected, rejections, adjustments },
    };
  }
}
