/** How a table's amounts are written. */
export interface Money {
  /** How many of the table's units make a dollar. */
  readonly perDollar: number;
  /** "$1,250", "$0.25" */
  readonly exact: (amount: number) => string;
  /** "+$5", "−$5" */
  readonly signed: (amount: number) => string;
  /** As much as fits on a chip: "125", "12.5K" */
  readonly short: (amount: number) => string;
}

// Made once: a roll may write hundreds of amounts, and making one is most of the cost.
const WHOLE = new Intl.NumberFormat('en-US');
const WITH_CENTS = new Intl.NumberFormat('en-US', { minimumFractionDigits: 2 });
const COMPACT = new Intl.NumberFormat('en-US', { notation: 'compact', maximumFractionDigits: 1 });

function moneyIn(perDollar: number): Money {
  const digits = (amount: number) =>
    (amount % perDollar ? WITH_CENTS : WHOLE).format(amount / perDollar);
  const exact = (amount: number) => `$${digits(amount)}`;
  return {
    perDollar,
    exact,
    signed: (amount) => (amount < 0 ? '−' : amount > 0 ? '+' : '') + exact(Math.abs(amount)),
    short: (amount) =>
      amount < 10_000 * perDollar
        ? digits(amount).replace(',', '')
        : COMPACT.format(amount / perDollar),
  };
}

export const UNITS = { dollars: moneyIn(1), cents: moneyIn(100) };
