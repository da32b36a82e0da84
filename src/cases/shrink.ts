import { SHORT } from './small.js';
import type { Fault } from './fault.js';

/** An input, and what a program does wrong on it. */
export interface Finding<Case> {
  readonly input: Case;
  readonly fault: Fault;
}

/** How to make one kind of input simpler. */
export interface Shrinker<Case> {
  /** Compared in order, and smaller is simpler. The first is the number of rolls. */
  readonly measure: (input: Case) => readonly number[];
  /** Inputs that may be simpler, the boldest first. */
  readonly neighbours: (input: Case) => Iterable<Case>;
  /** Short inputs, shortest first, for when the neighbours lead to none. */
  readonly lastResort: (input: Case) => Iterable<Case>;
}

/** These bound the time for a fault that has no short counterexample. */
const MOST_NEIGHBOURS = 10_000;
const MOST_TIMEOUTS = 8;

/** The simplest input on which the program is still wrong that `mostRuns` calls of `judge` can find. */
export async function shrink<Case>(
  found: Finding<Case>,
  { measure, neighbours, lastResort }: Shrinker<Case>,
  judge: (input: Case) => Promise<Fault | null>,
  mostRuns = Infinity,
): Promise<Finding<Case>> {
  let best = found;
  let timeouts = 0;
  let runs = 0;
  const isShort = () => (measure(best.input)[0] as number) <= SHORT;
  const isWorthTheWait = () =>
    best.fault.kind !== 'timedOut' || (!isShort() && timeouts < MOST_TIMEOUTS);

  async function improve(candidates: Iterable<Case>, budget: { left: number }): Promise<boolean> {
    if (!isWorthTheWait()) return false;
    const toBeat = measure(best.input);
    for (const input of candidates) {
      if (budget.left-- <= 0 || runs >= mostRuns) break;
      if (!isLess(measure(input), toBeat)) continue;
      runs++;
      const fault = await judge(input);
      if (!fault) continue;
      best = { input, fault };
      if (fault.kind === 'timedOut') timeouts++;
      return true;
    }
    return false;
  }

  async function descend(): Promise<void> {
    const budget = { left: MOST_NEIGHBOURS };
    while (await improve(neighbours(best.input), budget));
  }

  await descend();
  if (!isShort() && (await improve(lastResort(best.input), { left: Infinity }))) await descend();
  return best;
}

function isLess(a: readonly number[], b: readonly number[]): boolean {
  const at = a.findIndex((value, index) => value !== b[index]);
  return at >= 0 && (a[at] as number) < (b[at] as number);
}
