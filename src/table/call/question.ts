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
