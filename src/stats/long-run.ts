// Where a Markov chain spends its time, by taking its states out one by one (Grassmann, Taksar and
// Heyman). Nothing is subtracted, so even the smallest chance keeps all its digits.

/**
 * The chain stops with this chance a step, and its visits until then are counted. That averages over
 * a cycle, and weighs each closed class by the chance to end up in it, with no case for either.
 */
const STOP = 1e-100;
/** A state that is left for good has a share near STOP, which stands for none. */
const LEAST_SHARE = Math.sqrt(STOP);

interface Node {
  readonly at: number;
  readonly ways: Map<Node, number>;
  readonly sources: Set<Node>;
  stop: number;
  visits: number;
}

export function addTo<Key>(sums: Map<Key, number>, key: Key, value: number): void {
  sums.set(key, (sums.get(key) ?? 0) + value);
}

/**
 * The share of its steps that a chain from state 0 spends in each state that it keeps coming back to.
 * `rows` hold each state's chances to go to the others. Null once `room.work` is used up.
 */
export function longRunShares(
  rows: readonly ReadonlyMap<number, number>[],
  room: { work: number },
): Map<number, number> | null {
  const nodes = rows.map((_, at): Node => {
    return { at, ways: new Map(), sources: new Set(), stop: STOP, visits: 0 };
  });
  for (const node of nodes) {
    for (const [to, chance] of rows[node.at] ?? []) link(node, nodes[to] as Node, chance);
  }

  // The states with the fewest ways through them go first, which keeps the chain sparse.
  const [first, ...others] = nodes as [Node, ...Node[]];
  const left = new Set(others);
  const takenOut: { node: Node; inflows: [Node, number][] }[] = [];
  for (let most = 1; left.size > 0; most *= 1.25) {
    for (const node of left) {
      const work = node.sources.size * node.ways.size;
      if (work > most) continue;
      if ((room.work -= work) < 0) return null;
      left.delete(node);
      takenOut.push({ node, inflows: takeOut(node) });
    }
  }

  first.visits = 1 / first.stop;
  for (const { node, inflows } of takenOut.reverse()) {
    for (const [source, visits] of inflows) node.visits += source.visits * visits;
  }
  const shares = nodes.map(({ at, visits }) => [at, visits * STOP] as const);
  return new Map(shares.filter(([, share]) => share > LEAST_SHARE));
}

/** A way back to the same state is left out: it is whatever the other ways leave. */
function link(from: Node, to: Node, chance: number): void {
  if (from === to) return;
  const known = from.ways.get(to);
  if (known === undefined) to.sources.add(from);
  from.ways.set(to, (known ?? 0) + chance);
}

/** Leads every way through a state past it. Gives its visits for each visit to one of its sources. */
function takeOut(node: Node): [Node, number][] {
  const ways = [...node.ways];
  const leaving = ways.reduce((sum, [, chance]) => sum + chance, node.stop);
  for (const [to] of ways) to.sources.delete(node);
  return [...node.sources].map((source) => {
    const visits = (source.ways.get(node) as number) / leaving;
    source.ways.delete(node);
    source.stop += visits * node.stop;
    for (const [to, chance] of ways) link(source, to, visits * chance);
    return [source, visits];
  });
}
