import { estimateMean, type Estimate } from '../../stats/estimate.js';
import type { ExactWorth } from './exact-worth.js';
import { rank, type Standing } from './ranking.js';
import type { Outcome } from './same-dice.js';
import { Scorecard, type StrategyScore } from './scorecard.js';
import type { Terms } from './terms.js';

/** A scorecard for each strategy. It must be given the sessions in order. */
export class Scoreboard {
  played = 0;
  private readonly cards: Scorecard[];
  /** Each strategy's results less each earlier one's, added up session by session. */
  private readonly leads: { sum: bigint; squares: bigint }[][];

  constructor(
    entrants: readonly ({ readonly name: string } & ExactWorth)[],
    terms: Terms,
    private readonly firstSession: number,
  ) {
    this.cards = entrants.map((entrant) => new Scorecard(entrant, terms));
    this.leads = entrants.map((_, at) =>
      entrants.slice(0, at).map(() => ({ sum: 0n, squares: 0n })),
    );
  }

  add(outcomes: readonly Outcome[]): void {
    const session = this.firstSession + this.played++;
    outcomes.forEach((outcome, one) => {
      this.cards[one]?.add(session, outcome);
      this.leads[one]?.forEach((sums, other) => {
        const lead = BigInt(outcome.rail - (outcomes[other] as Outcome).rail);
        sums.sum += lead;
        sums.squares += lead * lead;
      });
    });
  }

  /** Both lists are empty before the first session. */
  toFindings(): { ranking: Standing[]; strategies: StrategyScore[] } {
    const cards = this.played === 0 ? [] : this.cards;
    const strategies = cards.map((card, index) => ({
      ...card.toScore(this.played),
      againstFirst: this.leadOf(index, 0),
    }));
    return { ranking: rank(strategies, this.leadOf), strategies };
  }

  /** The mean of one strategy's result less another's. */
  private readonly leadOf = (one: number, other: number): Estimate => {
    const { sum = 0n, squares = 0n } =
      this.leads[Math.max(one, other)]?.[Math.min(one, other)] ?? {};
    return estimateMean(this.played, one < other ? -sum : sum, squares);
  };
}
