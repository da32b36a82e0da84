/** What the dealer says back to a call that is not clear. It never leaves `parseCall`. */
export class Question extends Error {}

export function ask(question: string): never {
  throw new Question(question);
}

/** How a table's amounts are spoken. */
export interface Currency {
  /** How many of the table's chips make a dollar. */
  readonly perDollar: number;
  readonly exact: (amount: number) => string;
}

// Made once: a roll may write hundreds of amounts, and making one is most of the cost.
const WHOLE = new Intl.NumberFormat('en-US');
const WITH_CENTS = new Intl.NumberFormat('en-US', { minimumFractionDigits: 2 });

export const currencyOf = (perDollar: number): Currency => ({
  perDollar,
  exact: (amount) => `$${(amount % perDollar ? WITH_CENTS : WHOLE).format(amount / perDollar)}`,
});
