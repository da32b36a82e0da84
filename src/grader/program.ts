// What passes between the half that runs a program and knows no craps, and the half that judges it.

/** Something that happened in a run. With loaded dice, steps are in their exact order. */
export type Step = Readonly<
  | { type: 'output'; text: string }
  /** `bound` is the count of whole numbers that it chose among, or null for a fraction or raw bits. */
  | { type: 'draw'; bound: number | null; fraction: number }
  | { type: 'answer'; text: string }
>;

/** Who sits at a program's console, and holds its dice. Null ends the run as `stopped`. */
export interface Operator {
  /** The line to type, now that the program waits for one. */
  answer(steps: readonly Step[]): string | null;
  /** A number from 0 to below 1. Every right spelling of a die shows f for one in its f-th sixth. */
  draw(steps: readonly Step[], bound: number | null): number | null;
}

export type Ending = Readonly<
  | { type: 'exited' | 'stopped' }
  /** `message` is one sentence for the student, and `detail` what the program wrote about it. */
  | { type: 'crashed' | 'hung' | 'flooded'; message: string; detail: string }
>;

export interface Run {
  readonly steps: readonly Step[];
  readonly ending: Ending;
}

/** A submission that is built, and can be run any number of times. */
export interface Program {
  /** With its `own` dice, a program never draws from the operator. */
  readonly dice: 'loaded' | 'own';
  run(operator: Operator): Promise<Run>;
}
