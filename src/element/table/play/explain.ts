// What a spot has to say for itself, all of it from the engine.
import Fraction from 'fraction.js';
import type { BetAction } from '../../../table/actions.js';
import { definitionOf } from '../../../table/bets/index.js';
import { whyNot } from '../../../table/check.js';
import { houseEdge } from '../../../table/house-edge.js';
import type { HouseRules } from '../../../table/house-rules.js';
import type { Ratio } from '../../../table/payout.js';
import { wordRejection } from '../../../table/rejection.js';
import { isWorking, spotName, type Spot } from '../../../table/spot.js';
import { leastWinOf, paysOf, stepOf, winningsOf } from '../../../table/winnings.js';
import type { Scene } from '../scene.js';
import { betFor, heldAt } from './moves.js';

/** "7 to 6" */
export function oddsText(ratio: Ratio): string {
  const { n, d } = new Fraction(...ratio);
  return `${n} to ${d}`;
}

/** The edge of an all bet takes too long to work out at every move of the pointer. */
const knownEdges = new WeakMap<HouseRules, Record<string, number>>();

function termsOf(spot: Spot, rules: HouseRules): string {
  const edges = knownEdges.get(rules) ?? {};
  knownEdges.set(rules, edges);
  const edge = (edges[spotName(spot)] ??= houseEdge(spot, rules).value);
  const [least, ...others] = new Set(paysOf(spot, rules).wins.map(oddsText));
  const pays = `Pays ${least ?? '0 to 1'}${others.length > 0 ? ' or more' : ''}`;
  const vig =
    definitionOf(spot).vigBase && rules.vigPercent ? `, for ${rules.vigPercent}% vig` : '';
  return `${pays}${vig}. House edge ${(100 * edge).toFixed(2).replace('-', '−')}%.`;
}

/** Why the table would not take an action, if it would not. */
export function refusalOf({ table, settings }: Scene, action: BetAction): string | null {
  if (action.type === 'bet' && !settings.kinds.includes(action.bet.kind)) {
    return `${spotName(action.bet)} is not offered here.`;
  }
  const rejection = whyNot(table, action);
  return rejection && wordRejection(rejection, settings.money.exact);
}

/** What a spot pays, its edge, and what the player has there or why it is closed. */
export function explain(scene: Scene, spot: Spot): string {
  const { table, you, settings, chip } = scene;
  const { rules } = table;
  const { exact } = settings.money;
  const held = heldAt(you, spot);
  const action = betFor(table, you, spot, chip);
  const closed = refusalOf(scene, action);
  const { amount } = held ?? action.bet;
  const winnings = winningsOf(amount, leastWinOf(spot, rules, held?.hits), rules);
  const wins = `${exact(amount)} wins ${exact(winnings)}`;
  const step = stepOf(spot, rules);
  const stake = held ? `Your ${wins}${isWorking(table, held) ? '' : ', but is off'}.` : `${wins}.`;
  const advice = amount % step ? `Multiples of ${exact(step)} pay in full.` : '';
  return [termsOf(spot, rules), (held ?? !closed) && stake, closed ?? advice]
    .filter(Boolean)
    .join(' ');
}
