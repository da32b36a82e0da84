/** How a table's amounts are written and spoken. */
export interface Currency {
  /** How many of the table's chips make a dollar. */
  readonly perDollar: number;
  readonly exact: (amount: number) => string;
}

// Made at first use, and kept: making one is most of the cost of writing an amount.
let whole: Intl.NumberFormat | undefined;
let withCents: Intl.NumberFormat | undefined;

export const currencyOf = (perDollar: number): Currency => ({
  perDollar,
  exact(amount) {
    const style =
      amount % perDollar
        ? (withCents ??= new Intl.NumberFormat('en-US', { minimumFractionDigits: 2 }))
        : (whole ??= new Intl.NumberFormat('en-US'));
    return `$${style.format(amount / perDollar)}`;
  },
});
