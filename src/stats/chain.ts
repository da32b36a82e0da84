/** One way on from a state. A step to null ends the chain. */
export interface Step<State> {
  readonly chance: number;
  readonly gain: number;
  readonly to: State | null;
}

/** A chain that ends about every eighth step settles to the last digit in under 300 sweeps. */
const MOST_SWEEPS = 2000;

/** For each state that `start` leads to, the mean of all gains from there to the end. */
export function expectedSums<State>(
  start: State,
  stepsFrom: (state: State) => readonly Step<State>[],
): Map<State, number> {
  const numbers = new Map([[start, 0]]);
  const rows: { gain: number; chances: number[]; targets: number[] }[] = [];
  for (const state of numbers.keys()) {
    const chanceOf = new Map<number, number>();
    let gain = 0;
    for (const step of stepsFrom(state)) {
      gain += step.chance * step.gain;
      if (step.to === null) continue;
      const target = numbers.get(step.to) ?? numbers.size;
      numbers.set(step.to, target);
      chanceOf.set(target, (chanceOf.get(target) ?? 0) + step.chance);
    }
    rows.push({ gain, chances: [...chanceOf.values()], targets: [...chanceOf.keys()] });
  }

  // Gauss-Seidel, from the far end, since that is where the means flow from.
  const means = new Float64Array(rows.length);
  for (let sweep = 0, isSettled = false; sweep < MOST_SWEEPS && !isSettled; sweep++) {
    isSettled = true;
    for (let at = rows.length - 1; at >= 0; at--) {
      const { gain, chances, targets } = rows[at] as (typeof rows)[number];
      let mean = gain;
      let size = Math.abs(gain);
      for (let way = 0; way < targets.length; way++) {
        const share = (chances[way] as number) * (means[targets[way] as number] as number);
        mean += share;
        size += Math.abs(share);
      }
      if (Math.abs(mean - (means[at] as number)) > 2 * Number.EPSILON * size) isSettled = false;
      means[at] = mean;
    }
  }
  return new Map([...numbers].map(([state, at]) => [state, means[at] as number]));
}
