import type { ExactWorth } from './exact-worth.js';
import { Leads, rank, type Standing } from './ranking.js';
import type { Outcome } from './same-dice.js';
import { Scorecard, type StrategyScore } from './scorecard.js';
import type { Terms } from './terms.js';

/** A scorecard for each strategy. It must be given the sessions in order. */
export class Scoreboard {
  played = 0;
  private readonly cards: Scorecard[];
  private readonly leads: Leads;

  constructor(
    entrants: readonly ({ readonly name: string } & ExactWorth)[],
    terms: Terms,
    private readonly firstSession: number,
  ) {
    this.cards = entrants.map((entrant) => new Scorecard(entrant, terms));
    this.leads = new Leads(entrants.length);
  }

  add(outcomes: readonly Outcome[]): void {
    const session = this.firstSession + this.played++;
    this.cards.forEach((card, index) => {
      card.add(session, outcomes[index] as Outcome);
    });
    this.leads.add(outcomes.map(({ rail }) => rail));
  }

  /** Both lists are empty before the first session. */
  toFindings(): { ranking: Standing[]; strategies: StrategyScore[] } {
    const { played, leads } = this;
    const cards = played === 0 ? [] : this.cards;
    const strategies = cards.map((card, index) => ({
      ...card.toScore(played),
      againstFirst: leads.of(index, 0),
    }));
    return { ranking: rank(strategies, leads), strategies };
  }
}
