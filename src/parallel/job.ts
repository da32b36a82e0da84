/** A run of consecutive items, which one thread works through at a time. */
export interface Chunk {
  readonly first: number;
  readonly count: number;
}

/**
 * Work for threads. Each calls it once, with the same input, and then calls the function that it
 * returns for chunk after chunk. The input and the outputs must survive `structuredClone`.
 */
export type Job<Input, Output> = (
  input: Input,
) => ((chunk: Chunk) => Output) | Promise<(chunk: Chunk) => Output>;
