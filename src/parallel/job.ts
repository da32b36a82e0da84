/** A run of consecutive items, which one thread works through at a time. */
export interface Chunk {
  readonly first: number;
  readonly count: number;
}

/**
 * Work for threads. Each calls it once, with the same input, and then calls the function that it
 * returns for chunk after chunk. The input and the outputs must survive `structuredClone`. An
 * output's `weight` sizes the next chunk: 1 is ideal, which is about a twentieth of a second.
 */
export type Job<Input, Output extends { readonly weight: number }> = (
  input: Input,
) => ((chunk: Chunk) => Output) | Promise<(chunk: Chunk) => Output>;
