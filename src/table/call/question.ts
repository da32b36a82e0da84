/** What the dealer says back to a call that is not clear. It never leaves `parseCall`. */
export class Question extends Error {}

export function ask(question: string): never {
  throw new Question(question);
}
