// What passes between the half that runs a program and knows no craps, and the half that judges it.

/** A request for a random number. */
export interface Draw {
  /** The count of whole numbers that it chooses among, or null for a fraction or raw bits. */
  readonly bound: number | null;
  /** Stands for the innermost calls that led to it, and is the same in every run. */
  readonly site: string;
}

/** In place of one number: the last `period` numbers over and over, for at most `count` draws. */
export interface Repeat {
  readonly period: number;
  readonly count: number;
}

/** Something that happened in a run. With loaded dice, steps are in their exact order. */
export type Step = Readonly<
  | { type: 'output'; text: string }
  | { type: 'answer'; text: string }
  | ({ type: 'draw'; fraction: number } & Draw)
  /** `count` is the draws that were taken. What was printed among them follows as one step. */
  | ({ type: 'repeat' } & Repeat)
  /** A generator was given a seed. One that is left to choose its own makes no step. */
  | { type: 'seed'; value: string; isClock: boolean }
>;

/** Who sits at a program's console, and holds its dice. Null ends the run as `stopped`. */
export interface Operator {
  /** The line to type, now that the program waits for one. */
  answer(steps: readonly Step[]): string | null;
  /** A number from 0 to below 1. Every right spelling of a die shows f for one in its f-th sixth. */
  draw(steps: readonly Step[], draw: Draw): number | Repeat | null;
}

export type Ending = Readonly<
  | { type: 'exited' | 'stopped' }
  /**
   * `message` is one sentence for the student, and `detail` what the program wrote about it.
   * `unsupported` is no fault of the program: it did something that the grader cannot follow.
   */
  | { type: 'crashed' | 'hung' | 'flooded' | 'unsupported'; message: string; detail: string }
>;

export interface Run {
  readonly steps: readonly Step[];
  readonly ending: Ending;
  /** Whether it changed its folder, so that what it printed may not be all that it has to say. */
  readonly hasWrittenFiles?: boolean;
}

/** A submission that is built, and can be run any number of times. */
export interface Program {
  /** With its `own` dice, a program never draws from the operator. */
  readonly dice: 'loaded' | 'own';
  readonly run: (operator: Operator) => Promise<Run>;
}
