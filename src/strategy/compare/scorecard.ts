import { estimateChance, estimateMean, estimateRatio } from '../../stats/estimate.js';
import type { Estimate } from '../../stats/estimate.js';
import { countOf, type Histogram } from '../../stats/histogram.js';
import { mapValues } from '../../stats/map-values.js';
import { Sample, type Statistics } from '../../stats/sample.js';
import type {
  AdjustmentCount,
  OpenBet,
  RejectionCount,
  StrategyStopReason,
} from '../session-types.js';
import type { ExactWorth } from './exact-worth.js';
import { NotableSessions } from './notable-sessions.js';
import type { Outcome } from './same-dice.js';
import type { Terms } from './terms.js';

/** How one strategy did over all sessions. */
export interface StrategyScore extends ExactWorth {
  readonly name: string;
  /** What the player walks away with, less the rail. */
  readonly result: Pick<Statistics, 'mean' | 'min' | 'max' | 'quantiles'>;
  /** The mean of this result less the first strategy's, on the same dice. */
  readonly againstFirst: Estimate;
  readonly ahead: Estimate;
  /** The chance to end with less than the table minimum. */
  readonly ruin: Estimate;
  /** How many sessions lost more than the loss limit, and by how much. Null if none did. */
  readonly overshoot: Readonly<Record<'sessions' | 'mean' | 'max', number>> | null;
  /** All that was lost over all that was wagered. Null if nothing was. */
  readonly edge: Estimate | null;
  /** The whole result over all seven-outs, to set beside `exact`. Null if there were none. */
  readonly perShooter: Estimate | null;
  readonly meanWagered: number;
  readonly meanRolls: number;
  /** How many sessions ended for each reason. */
  readonly reasons: Readonly<Record<StrategyStopReason, number>>;
  /** The bets on the layout at the stops: their mean stakes a session, and the count of each fate. */
  readonly openBets: { readonly meanAmount: number } & Readonly<Record<OpenBet['fate'], number>>;
  readonly rejected: number;
  readonly rejections: readonly (RejectionCount & { readonly firstSession: number })[];
  readonly adjustments: readonly (AdjustmentCount & { readonly firstSession: number })[];
  /** The numbers of three sessions. Past 4,096 different results, `median` is one close to it. */
  readonly sessions: Readonly<Record<'worst' | 'median' | 'best', number>>;
  /** Of what the player walks away with, the rail included. */
  readonly histogram: Histogram;
}

const noPairs = () => ({ x: 0n, y: 0n, xx: 0n, yy: 0n, xy: 0n });

function addPair(sums: ReturnType<typeof noPairs>, x: bigint, y: bigint): void {
  sums.x += x;
  sums.y += y;
  sums.xx += x * x;
  sums.yy += y * y;
  sums.xy += x * y;
}

function addCounts<Count extends RejectionCount>(
  totals: Map<string, Count & { readonly firstSession: number }>,
  counts: readonly Count[],
  session: number,
): void {
  for (const each of counts) {
    const known = totals.get(each.code) ?? { ...each, count: 0, firstSession: session };
    totals.set(each.code, { ...known, count: known.count + each.count });
  }
}

function toOvershoot(amounts: Sample): StrategyScore['overshoot'] {
  const { statistics, histogram } = amounts.toDistribution();
  const sessions = countOf(histogram.buckets);
  return sessions === 0 ? null : { sessions, mean: statistics.mean.value, max: statistics.max };
}

/** Adds up the sessions of one strategy, in bounded memory. */
export class Scorecard {
  private readonly rails = new Sample();
  private readonly notable = new NotableSessions(this.rails);
  /** x is the loss of a session, and y what it wagered. */
  private readonly sums = noPairs();
  /** x is the result of a session, and y its seven-outs. */
  private readonly hands = noPairs();
  private readonly overshoots = new Sample();
  private readonly totals = { ahead: 0, ruin: 0, rolls: 0, openAmount: 0 };
  private readonly fates = { takenDown: 0, won: 0, lost: 0, refunded: 0 };
  private readonly rejections = new Map<string, StrategyScore['rejections'][number]>();
  private readonly adjustments = new Map<string, StrategyScore['adjustments'][number]>();
  private readonly reasons: Record<StrategyStopReason, number> = {
    broke: 0,
    winGoal: 0,
    lossLimit: 0,
    maxShooters: 0,
    maxRolls: 0,
    noDice: 0,
    outOfDice: 0,
    facesNeeded: 0,
  };

  constructor(
    private readonly entrant: { readonly name: string } & ExactWorth,
    private readonly terms: Terms,
  ) {}

  add(session: number, outcome: Outcome): void {
    const { sums, totals, terms } = this;
    const { rail } = outcome;
    this.rails.add(rail);
    this.notable.add(session, rail);
    addPair(sums, BigInt(terms.rail - rail), BigInt(outcome.wagered));
    addPair(this.hands, BigInt(rail - terms.rail), BigInt(outcome.shooters));
    const overshoot = terms.rail - rail - (terms.stop.lossLimit ?? Infinity);
    if (overshoot > 0) this.overshoots.add(overshoot);
    if (rail > terms.rail) totals.ahead++;
    if (rail < terms.rules.limits.min) totals.ruin++;
    totals.rolls += outcome.rolls;
    totals.openAmount += outcome.openAmount;
    this.reasons[outcome.reason]++;
    for (const fate of outcome.fates) this.fates[fate]++;
    addCounts(this.rejections, outcome.rejections, session);
    addCounts(this.adjustments, outcome.adjustments, session);
  }

  /** It needs at least one session. */
  toScore(sessions: number): Omit<StrategyScore, 'againstFirst'> {
    const { entrant, sums, hands, totals, notable } = this;
    const { statistics, histogram } = this.rails.toDistribution();
    const { min, max, quantiles } = statistics;
    const net = (rail: number) => rail - this.terms.rail;
    const notableRails = { worst: min, median: quantiles.p50, best: max };
    const rejections = [...this.rejections.values()];
    return {
      ...entrant,
      result: {
        mean: estimateMean(sessions, -sums.x, sums.xx),
        min: net(min),
        max: net(max),
        quantiles: mapValues(quantiles, net),
      },
      ahead: estimateChance(totals.ahead, sessions),
      ruin: estimateChance(totals.ruin, sessions),
      overshoot: toOvershoot(this.overshoots),
      edge: sums.y === 0n ? null : estimateRatio(sessions, sums),
      perShooter: hands.y === 0n ? null : estimateRatio(sessions, hands),
      meanWagered: Number(sums.y) / sessions,
      meanRolls: totals.rolls / sessions,
      reasons: { ...this.reasons },
      openBets: { meanAmount: totals.openAmount / sessions, ...this.fates },
      rejected: rejections.reduce((sum, { count }) => sum + count, 0),
      rejections,
      adjustments: [...this.adjustments.values()],
      sessions: mapValues(notableRails, (rail) => notable.nearest(rail)),
      histogram,
    };
  }
}
