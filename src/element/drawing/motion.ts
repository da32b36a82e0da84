export const mix = (from: number, to: number, share: number) => from + (to - from) * share;

/** How far `value` has come from `start` to `end`, held between 0 and 1. */
export const phase = (value: number, start: number, end: number) =>
  Math.min(1, Math.max(0, (value - start) / (end - start)));

export const easeOut = (share: number) => 1 - (1 - share) ** 2;
export const easeInOut = (share: number) => share * share * (3 - 2 * share);

/** A thrown thing's height: 0 at either end, and 1 halfway. */
export const hop = (share: number) => 4 * share * (1 - share);

/** A number from 0 to 1 that looks random and is always the same. For scenery, never for dice. */
export function scatter(index: number): number {
  const wild = Math.sin(index * 127.1 + 311.7) * 43758.5453;
  return wild - Math.floor(wild);
}

export const times = (count: number) => Array.from({ length: count }, (_, index) => index);
