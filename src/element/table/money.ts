import { currencyOf } from '../../table/currency.js';

/** How a table's amounts are written. */
export type Money = ReturnType<typeof moneyIn>;

const COMPACT = new Intl.NumberFormat('en-US', { notation: 'compact', maximumFractionDigits: 1 });

/** `perDollar` is how many of the table's units make a dollar. */
function moneyIn(perDollar: number) {
  const { exact } = currencyOf(perDollar);
  return {
    perDollar,
    /** "$1,250", "$0.25" */
    exact,
    /** "+$5", "−$5" */
    signed: (amount: number) =>
      (amount < 0 ? '−' : amount > 0 ? '+' : '') + exact(Math.abs(amount)),
    /** As much as fits on a chip: "125", "12.5K" */
    short: (amount: number) =>
      amount < 10_000 * perDollar
        ? exact(amount).replace(/[$,]/g, '')
        : COMPACT.format(amount / perDollar),
  };
}

export const UNITS = { dollars: moneyIn(1), cents: moneyIn(100) };
