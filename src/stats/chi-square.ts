/** Pearson's statistic for counts against the chance of each. */
export function chiSquare(counts: readonly number[], chances: readonly number[]): number {
  const trials = counts.reduce((sum, count) => sum + count, 0);
  return chances.reduce((sum, chance, index) => {
    const expected = trials * chance;
    return sum + ((counts[index] ?? 0) - expected) ** 2 / expected;
  }, 0);
}

/** The chance that fair counts give this statistic or a larger one. */
export function chiSquareTail(statistic: number, degreesOfFreedom: number): number {
  if (statistic <= 0) return 1;
  const shape = degreesOfFreedom / 2;
  const x = statistic / 2;
  const scale = Math.exp(shape * Math.log(x) - x - logGammaOfHalves(shape));
  // The incomplete gamma function: its series converges below the mean, its fraction above.
  return x < shape + 1 ? 1 - scale * lowerSeries(shape, x) : scale * upperFraction(shape, x);
}

/** ln Γ(x) for a multiple of ½, from Γ(1) = 1, Γ(½) = √π and Γ(x + 1) = x Γ(x). */
function logGammaOfHalves(x: number): number {
  let sum = Number.isInteger(x) ? 0 : Math.log(Math.PI) / 2;
  for (let factor = x - 1; factor > 0; factor--) sum += Math.log(factor);
  return sum;
}

function lowerSeries(shape: number, x: number): number {
  let sum = 0;
  for (let term = 1 / shape, n = 1; term > sum * Number.EPSILON; n++) {
    sum += term;
    term *= x / (shape + n);
  }
  return sum;
}

const FRACTION_DEPTH = 300;

function upperFraction(shape: number, x: number): number {
  let tail = 0;
  for (let n = FRACTION_DEPTH; n >= 1; n--)
    tail = (n * (n - shape)) / (x + 2 * n + 1 - shape - tail);
  return 1 / (x + 1 - shape - tail);
}
