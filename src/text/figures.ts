// Means, results and chances, as the commands and the pages show them.
import { formatNumber } from './numbers.js';

/** Decimals after this many whole units would be noise. */
const LARGE = 100_000;

/** A mean of counts: "707.1" */
export function formatMean(mean: number): string {
  return formatNumber(mean, mean < LARGE ? 1 : 0);
}

/** A mean of amounts: "$859.51", "-$1.41" */
export function formatMoney(amount: number): string {
  const size = Math.abs(amount);
  return `${amount <= -0.005 ? '-' : ''}$${formatNumber(size, size < LARGE ? 2 : 0)}`;
}

/** A gain or a loss: "+$120", "-$35", "$0" */
export function formatResult(amount: number): string {
  return `${amount === 0 ? '' : amount > 0 ? '+' : '-'}$${formatNumber(Math.abs(amount))}`;
}

/** A mean of gains and losses: "+$0.52", "-$8.41" */
export function formatMeanResult(mean: number): string {
  return (mean >= 0.005 ? '+' : '') + formatMoney(mean);
}

/** A chance as "49.29%". One near 0 or 1 is not rounded to "0%" or "100%". */
export function formatChance(chance: number): string {
  const percent = 100 * chance;
  if (chance === 0 || chance === 1) return `${percent}%`;
  if (percent > 99.99) return '>99.99%';
  return `${percent < 0.1 ? percent.toPrecision(2) : percent.toFixed(2)}%`;
}

/** An edge may be negative, and is no chance. */
export function formatEdge(edge: number): string {
  return `${(100 * edge).toFixed(2).replace(/^-(?=0\.00)/, '')}%`;
}
