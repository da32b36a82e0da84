import type { ExactWorth } from './exact-worth.js';
import type { Outcome } from './same-dice.js';
import { Scorecard, type StrategyScore } from './scorecard.js';
import type { Terms } from './terms.js';

/** A scorecard for each strategy. It must be given the sessions in order. */
export class Scoreboard {
  played = 0;
  private readonly cards: Scorecard[];

  constructor(
    entrants: readonly ({ readonly name: string } & ExactWorth)[],
    terms: Terms,
    private readonly firstSession: number,
  ) {
    this.cards = entrants.map((entrant) => new Scorecard(entrant, terms));
  }

  add(outcomes: readonly Outcome[]): void {
    const session = this.firstSession + this.played++;
    this.cards.forEach((card, index) => {
      card.add(session, outcomes[index] as Outcome, outcomes[0] as Outcome);
    });
  }

  toScores(): StrategyScore[] {
    return this.played === 0 ? [] : this.cards.map((card) => card.toScore(this.played));
  }
}
