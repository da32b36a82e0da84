// Results and chances, worded as the commands word them.
import { whole } from '../../shared/numbers.ts';

const inDollars = (options: Intl.NumberFormatOptions) => {
  const style = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD', ...options });
  return (amount: number) => style.format(amount);
};

/** "$8.41" */
export const money = inDollars({});
/** "+$0.52" */
export const meanResult = inDollars({ signDisplay: 'exceptZero' });
/** "-$35" */
export const result = inDollars({ signDisplay: 'exceptZero', maximumFractionDigits: 0 });
/** "+$1.5K" */
export const shortResult = inDollars({
  signDisplay: 'exceptZero',
  notation: 'compact',
  maximumSignificantDigits: 4,
});

/** "49.29%". A chance near 0 or 1 is not rounded to either. */
export function chance(share: number): string {
  const percent = 100 * share;
  if (share === 0 || share === 1) return `${percent}%`;
  if (percent > 99.99) return '>99.99%';
  return `${percent < 0.1 ? percent.toPrecision(2) : percent.toFixed(2)}%`;
}

/** "1 roll", "2,000 rolls" */
export const counted = (count: number, noun: string) =>
  `${whole(count)} ${noun}${count === 1 ? '' : 's'}`;

/** The least of 1, 2, 5, 10, 20, 50 and so on, or of their tenths, that is at least `value`. */
export function roundStep(value: number): number {
  const power = 10 ** Math.floor(Math.log10(value));
  return power * ([1, 2, 5].find((factor) => factor * power >= value) ?? 10);
}
