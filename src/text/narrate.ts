import { checkEvent } from '../core/check-event.js';
import { invalid } from '../core/errors.js';
import type { CrapsEvent, EventOf, FinishReason } from '../core/events.js';
import { checkOptions } from '../core/options.js';
import { comeOut, pointRoll } from '../core/rules.js';
import { dollars } from './numbers.js';
import { printable } from './printable.js';

/** How narration is worded. */
export interface NarrateOptions {
  /** Writes an amount, for an app that counts in cents or another currency: "$1,000" by default. */
  readonly formatMoney?: ((amount: number) => string) | undefined;
}

export function moneyOf(options: NarrateOptions | undefined): (amount: number) => string {
  const formatMoney: unknown = options?.formatMoney ?? dollars;
  if (typeof formatMoney === 'function') return formatMoney as typeof dollars;
  throw invalid('INVALID_ARGUMENT', 'options.formatMoney', 'a function', formatMoney);
}

/** An event in a sentence for a learner, with each amount as `options.formatMoney` writes it. */
// eslint-disable-next-line @typescript-eslint/unified-signatures -- `events.map(narrate)` passes an index
export function narrate(event: CrapsEvent, options: NarrateOptions | undefined): string;
/** An event in a sentence for a learner. A roll comes with the rule that decided it. */
export function narrate(event: CrapsEvent): string;
export function narrate(event: CrapsEvent, options?: NarrateOptions): string {
  checkEvent(event);
  checkOptions(options, ['formatMoney']);
  const money = moneyOf(options);
  switch (event.type) {
    case 'started': {
      const comes = event.name === '' ? 'You come' : `${printable(event.name)} comes`;
      return `${comes} to the table with ${money(event.balance)}, to bet ${money(event.bet)} a game.`;
    }
    case 'betPlaced':
      return `Game ${event.gameNumber}: you bet ${money(event.bet)} on the pass line.`;
    case 'rolled':
      return narrateRoll(event);
    case 'pointSet':
      return `The point is ${event.point}: only ${event.point} or 7 can end this game.`;
    case 'gameEnded':
      return `You ${event.won ? 'win' : 'lose'} ${money(event.bet)}, and have ${money(event.balance)}.`;
    case 'betChanged':
      return `Your bet is now ${money(event.baseBet)} a game.`;
    case 'finished':
      return narrateFinish(event.reason, money(event.balance));
    case 'rejected':
      return options?.formatMoney && event.max !== undefined
        ? `The bet must be from ${money(event.min ?? 1)} to ${money(event.max)}, in whole chips.`
        : printable(event.message);
  }
}

function narrateRoll({ total, point }: EventOf<'rolled'>): string {
  const result = point === null ? comeOut(total) : pointRoll(point, total);
  switch (result.type) {
    case 'natural':
      return `You rolled ${total}, a natural: 7 or 11 on the first roll wins.`;
    case 'craps':
      return `You rolled ${total}, which is craps: 2, 3 or 12 on the first roll loses.`;
    case 'pointSet':
      return `You rolled ${total}, so ${total} is the point: roll it again before a 7.`;
    case 'pointMade':
      return `You rolled ${total}, the point, before a 7: that wins.`;
    case 'sevenOut':
      return `You rolled 7 before the point, ${result.point}: that loses.`;
    case 'noDecision':
      return `You rolled ${total}, which is neither the point, ${result.point}, nor 7: roll again.`;
  }
}

function narrateFinish(reason: FinishReason, balance: string): string {
  switch (reason) {
    case 'broke':
      return 'Your money is gone, so the session is over.';
    case 'target':
      return `You reached your target, and leave with ${balance}.`;
    case 'floor':
      return `You fell to your floor, and leave with ${balance}.`;
    case 'maxGames':
      return `That was the last game, and you leave with ${balance}.`;
    case 'outOfDice':
      return `There are no more rolls, and you leave with ${balance}.`;
    case 'stopped':
      return `You stop, and leave with ${balance}.`;
  }
}
