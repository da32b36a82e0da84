import { loadStrategy, type StrategySource } from '../../parallel/load-strategy.js';
import {
  exactWorth,
  firstShooterWorth,
  type ExactWorth,
} from '../../strategy/compare/exact-worth.js';
import type { Terms } from '../../strategy/compare/terms.js';
import { formatEdge, formatMeanResult, formatMoney } from '../../text/figures.js';
import { dollars } from '../../text/numbers.js';
import { printable } from '../../text/printable.js';
import { unlessInterrupted } from '../interrupt.js';
import { describeRules } from '../rule-words.js';

export async function worthOf(source: StrategySource, { unit, rules }: Terms): Promise<ExactWorth> {
  if (source.url) return { exact: null, whyNotExact: 'it is a module, which may do anything' };
  const strategy = await loadStrategy(source, { unit, rules });
  return unlessInterrupted(() => exactWorth(strategy, rules));
}

export function worthLines({ exact, whyNotExact }: ExactWorth, { unit, rules }: Terms): string[] {
  const terms = `Unit: ${dollars(unit)}. House rules: ${describeRules(rules)}.`;
  if (!exact) return [`No exact worth: ${printable(whyNotExact ?? '')}`, terms];
  const { netPerShooter, sdPerShooter, wageredPerShooter, edge } = exact;
  const first = firstShooterWorth(exact);
  return [
    `Exact worth: ${formatMeanResult(netPerShooter)} a shooter, with a standard deviation of ${formatMoney(sdPerShooter)}.`,
    wageredPerShooter === 0
      ? 'In the long run it makes no bet.'
      : `It wagers ${formatMoney(wageredPerShooter)} a shooter, at a house edge of ${formatEdge(edge)}.`,
    ...(first ? [`That is the long run. The first shooter is worth ${first}.`] : []),
    terms,
  ];
}
