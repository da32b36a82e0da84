// Everything here decides which rolls a seed gives. That is a stored format: it never changes.
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** The four signed 32-bit words of a xoroshiro128+ generator. */
export type GeneratorState = readonly [number, number, number, number];

/** What `drawRolls` draws from: pure-rand's generator, which is mutable. */
export interface WordSource {
  next(): number;
  getState(): readonly number[];
}

export const ROLLS_PER_DRAW = 4;
/** 36ⁿ: the ways that n rolls can fall. */
export const WAYS_TO_FALL = [1, 36, 1296, 46_656, 1_679_616] as const;
const DRAWS = WAYS_TO_FALL[ROLLS_PER_DRAW];
/** The largest multiple of 36⁴ within 30 bits. Outputs past it would favour some rolls. */
const FAIR_OUTPUTS = 639 * DRAWS;

export const openGenerator: (state: readonly number[]) => WordSource = xoroshiro128plusFromState;

export function isGeneratorState(state: unknown): boolean {
  if (!Array.isArray(state) || state.length !== 4) return false;
  const words = state as unknown as GeneratorState;
  const areWords = isWord(words[0]) && isWord(words[1]) && isWord(words[2]) && isWord(words[3]);
  // From all zeros, the generator gives one number forever.
  return areWords && (words[0] | words[1] | words[2] | words[3]) !== 0;
}

function isWord(value: unknown): boolean {
  return typeof value === 'number' && (value | 0) === value;
}

/** Four rolls as the base-36 digits of one number, the first roll in the lowest digit. */
export function drawRolls(source: WordSource): number {
  for (;;) {
    // The lowest bits are this generator's weakest.
    const output = source.next() >>> 2;
    if (output < FAIR_OUTPUTS) return output % DRAWS;
  }
}

/**
 * Stirs a seed into all four words. The generator is linear, so without this, neighbouring seeds
 * would roll alike.
 */
export function hashSeed(seed: string): GeneratorState {
  // The first hexadecimal digits of π: any start but zero would do.
  let state: GeneratorState = [0x243f6a88, 0x85a308d3, 0x13198a2e, 0x03707344];
  for (let index = 0; index < seed.length; index++) state = absorb(state, seed.charCodeAt(index));
  return absorb(state, seed.length);
}

/** The state that one stream of a hashed seed starts from. */
export function streamState(hashedSeed: GeneratorState, stream: number): GeneratorState {
  return absorb(absorb(hashedSeed, stream | 0), Math.floor(stream / 2 ** 32));
}

/** Four of ChaCha's quarter rounds, after which each bit depends on every bit that went in. */
function absorb([a, b, c, d]: GeneratorState, word: number): GeneratorState {
  a ^= word;
  for (let round = 0; round < 4; round++) {
    d = rotate(d ^ (a = (a + b) | 0), 16);
    b = rotate(b ^ (c = (c + d) | 0), 12);
    d = rotate(d ^ (a = (a + b) | 0), 8);
    b = rotate(b ^ (c = (c + d) | 0), 7);
  }
  return [a, b, c, d];
}

function rotate(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}
