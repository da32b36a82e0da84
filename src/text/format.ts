// The wording is the assignment's, to the letter: instructors compare outputs with `diff`.
import { checkEvent } from '../core/check-event.js';
import type { CrapsEvent } from '../core/events.js';
import { checkMetrics, type Metrics } from '../core/metrics.js';
import { checkOptions } from '../core/options.js';
import type { Outcome } from '../core/rules.js';
import { printable } from './printable.js';

/** How {@link formatEvent} and {@link formatStatistics} word their lines. */
export interface FormatOptions {
  /** The player's name; "Player" by default. Control characters in it are replaced. */
  readonly name?: string | undefined;
  /** Write "lose" and "Losing" for the assignment's "loose" and "Loosing". */
  readonly fixSpelling?: boolean | undefined;
}

const OPTIONS = ['name', 'fixSpelling'];

/** The console's lines for one event, without line ends. Some events have none. */
export function formatEvent(event: CrapsEvent, options: FormatOptions = {}): string[] {
  checkEvent(event);
  checkOptions(options, OPTIONS);
  switch (event.type) {
    case 'betPlaced': {
      const name = nameOf(options);
      const bet = `${name} bets $${event.bet}`;
      if (event.gameNumber === 1) return [bet];
      return [`${name}'s balance: ${event.balance}. Playing a new game...`, bet];
    }
    case 'rolled':
      return [`Rolled a ${event.total}`];
    case 'gameEnded':
      return [`*****${resultOf(event.outcome, options.fixSpelling ? 'lose' : 'loose')}*****`];
    case 'finished':
      return [`${nameOf(options)}'s balance: $${event.balance}`];
    case 'rejected':
      return [printable(event.message)];
    case 'started':
    case 'pointSet':
    case 'betChanged':
      return [];
  }
}

/** The console's block of statistics, without line ends. */
export function formatStatistics(metrics: Metrics, options: FormatOptions = {}): string[] {
  checkOptions(options, OPTIONS);
  checkMetrics(metrics, 'metrics');
  return [
    '*****************************',
    '*** SIMULATION STATISTICS ***',
    '*****************************',
    `Games played: ${metrics.gamesPlayed}`,
    `Games won: ${metrics.gamesWon}`,
    `Games lost: ${metrics.gamesLost}`,
    `Maximum Rolls in a single game: ${metrics.maxRolls}`,
    `Natural Count: ${metrics.naturals}`,
    `Craps Count: ${metrics.craps}`,
    `Maximum Winning Streak: ${metrics.maxWinStreak}`,
    `Maximum ${options.fixSpelling ? 'Losing' : 'Loosing'} Streak: ${metrics.maxLossStreak}`,
    `Maximum balance: ${metrics.maxBalance} during game ${metrics.maxBalanceGame}`,
  ];
}

function nameOf({ name = 'Player' }: FormatOptions): string {
  return printable(name);
}

function resultOf(outcome: Outcome, lose: string): string {
  switch (outcome) {
    case 'natural':
      return 'Natural! You win!';
    case 'craps':
      return `Craps! You ${lose}.`;
    case 'pointMade':
      return 'Rolled the point! You win!';
    case 'sevenOut':
      return `Crap out! You ${lose}.`;
  }
}
