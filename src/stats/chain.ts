// A Markov chain that runs for ever, in rounds.
import { addTo, longRunShares } from './long-run.js';

/** One way on from a state. After the last step of a round, the next round starts at `to`. */
export interface Step<State> {
  readonly chance: number;
  readonly gain: number;
  readonly to: State;
  readonly isLast: boolean;
}

export interface Chain<State> {
  /** For each state, the mean of all gains from there to the end of the round. */
  readonly sums: ReadonlyMap<State, number>;
  /** The share of all rounds that start in each state, or null if that takes too much work. */
  starts(room: { work: number }): ReadonlyMap<State, number> | null;
}

/** A state's mean gain, its ways on within the round, and its ways into the next. */
interface Row {
  readonly gain: number;
  readonly chances: readonly number[];
  readonly targets: readonly number[];
  readonly ends: readonly (readonly [target: number, chance: number])[];
}

/** A round that ends about every eighth step settles to the last digit in under 300 sweeps. */
const MOST_SWEEPS = 2000;

export function solveChain<State>(
  start: State,
  stepsFrom: (state: State) => readonly Step<State>[],
): Chain<State> {
  const numbers = new Map([[start, 0]]);
  const rows: Row[] = [];
  for (const state of numbers.keys()) {
    const [within, ends] = [new Map<number, number>(), new Map<number, number>()];
    let gain = 0;
    for (const step of stepsFrom(state)) {
      gain += step.chance * step.gain;
      const target = numbers.get(step.to) ?? numbers.size;
      numbers.set(step.to, target);
      addTo(step.isLast ? ends : within, target, step.chance);
    }
    rows.push({
      gain,
      chances: [...within.values()],
      targets: [...within.keys()],
      ends: [...ends],
    });
  }
  const states = [...numbers.keys()];
  const byState = (values: Iterable<[number, number]>) =>
    new Map(Array.from(values, ([at, value]) => [states[at] as State, value]));
  return {
    sums: byState(meanSums(rows).entries()),
    starts(room) {
      const shares = startShares(rows, room);
      return shares && byState(shares);
    },
  };
}

function startShares(rows: readonly Row[], room: { work: number }): Map<number, number> | null {
  const starts = new Map(rows.flatMap(({ ends }) => ends.map(([target]) => [target, 1])));
  if (starts.size === 1) return starts;
  const ways = rows.map(({ chances, targets, ends }) => {
    const chanceOf = new Map(ends);
    for (const [way, target] of targets.entries()) addTo(chanceOf, target, chances[way] as number);
    return chanceOf;
  });
  const shares = longRunShares(ways, room);
  if (!shares) return null;
  const flows = new Map<number, number>();
  for (const [at, share] of shares) {
    for (const [target, chance] of (rows[at] as Row).ends) addTo(flows, target, share * chance);
  }
  const total = [...flows.values()].reduce((a, b) => a + b);
  return new Map([...flows].map(([target, flow]) => [target, flow / total]));
}

function meanSums(rows: readonly Row[]): Float64Array {
  // Gauss-Seidel, from the far end, since that is where the means flow from.
  const means = new Float64Array(rows.length);
  for (let sweep = 0, isSettled = false; sweep < MOST_SWEEPS && !isSettled; sweep++) {
    isSettled = true;
    for (let at = rows.length - 1; at >= 0; at--) {
      const { gain, chances, targets } = rows[at] as Row;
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
  return means;
}
