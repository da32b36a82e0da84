/** From here up, each sixth of a range has room for every remainder of 6, and to spare. */
const WIDE = 72n;
const SCALE = 2 ** 53;

/**
 * The whole number below `bound` that a fraction stands for. In a wide range it also leaves the
 * face as its remainder of 6, so that scaling it and `% 6` give the same die.
 */
export function wholeNumber(fraction: number, bound: bigint): bigint {
  const scaled = (BigInt(Math.floor(fraction * SCALE)) * bound) / BigInt(SCALE);
  if (bound < WIDE) return scaled;
  const sixth = BigInt(Math.floor(fraction * 6));
  const near = scaled - (scaled % 6n) + sixth;
  // At the very edge of a sixth, `RAND_MAX / 6 + 1` or a float would round to the next face.
  const margin = bound >> 22n;
  if ((near - margin) * 6n < sixth * bound) return near + 6n * (margin + 1n);
  return (near + margin) * 6n >= (sixth + 1n) * bound ? near - 6n * (margin + 1n) : near;
}
