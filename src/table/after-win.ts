import type { Hand } from './bets/definition.js';
import { definitionOf } from './bets/index.js';
import type { TableEventOf } from './events.js';
import type { HouseRules } from './house-rules.js';
import { toBet } from './spot.js';
import { mostWithVig, upFrontVig } from './vig.js';
import { stepOf } from './winnings.js';

/** Only odds look at the player's other bets, and they always come down. */
const ANYBODY = { bets: [] };

/** What the dealer puts up after a win, as far as the bet's `afterWin`, the limits and the rail allow. */
export function betAgain(
  { seq, player, bet, winnings, vig, staysUp, rail }: TableEventOf<'betWon'>,
  hand: Hand,
  rules: HouseRules,
): TableEventOf<'betPlaced'> | undefined {
  const definition = definitionOf(bet);
  if (bet.afterWin === 'down' || definition.whyClosed?.(bet, hand, ANYBODY)) return undefined;

  const gain = Math.max(winnings - vig, 0);
  const raise = { same: 0, press: Math.min(bet.amount, gain), parlay: gain }[
    bet.afterWin ?? 'same'
  ];
  const held = staysUp ? bet.amount : 0;
  const wanted = Math.min(bet.amount + raise, definition.limits(rules, bet, ANYBODY).max);
  const most = held + mostWithVig(bet, held, wanted - held, rail, rules);
  if (most < bet.amount) return undefined;

  const step = bet.afterWin === 'press' ? stepOf(bet, rules) : 1;
  const total = Math.max(most - (most % step), bet.amount);
  if (total === held) return undefined;
  const added = toBet(bet, total - held, bet);
  const charge = upFrontVig(bet, held, total, rules);
  const left = rail - added.amount - charge;
  return {
    type: 'betPlaced',
    seq: seq + 1,
    player,
    bet: added,
    vig: charge,
    rail: left,
    byDealer: true,
  };
}
