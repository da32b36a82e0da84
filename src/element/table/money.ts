/** How a table's amounts are written. */
export type Money = ReturnType<typeof moneyIn>;

// Made once: a roll may write hundreds of amounts, and making one is most of the cost.
const WHOLE = new Intl.NumberFormat('en-US');
const WITH_CENTS = new Intl.NumberFormat('en-US', { minimumFractionDigits: 2 });
const COMPACT = new Intl.NumberFormat('en-US', { notation: 'compact', maximumFractionDigits: 1 });

/** `perDollar` is how many of the table's units make a dollar. */
function moneyIn(perDollar: number) {
  const digits = (amount: number) =>
    (amount % perDollar ? WITH_CENTS : WHOLE).format(amount / perDollar);
  const exact = (amount: number) => `$${digits(amount)}`;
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
        ? digits(amount).replace(',', '')
        : COMPACT.format(amount / perDollar),
  };
}

export const UNITS = { dollars: moneyIn(1), cents: moneyIn(100) };
