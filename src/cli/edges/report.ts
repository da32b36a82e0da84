import type { Exact } from '../../analysis/exact.js';
import { edgeWithFullOdds, houseEdge } from '../../table/house-edge.js';
import type { HouseRules } from '../../table/house-rules.js';
import { spotName, offeredSpots, type Spot } from '../../table/spot.js';
import { alignColumns } from '../columns.js';

interface Entry {
  readonly name: string;
  readonly spot: Spot;
  readonly edge: Exact;
}

/** What `--json` prints. */
export function edgesUnder(rules: HouseRules) {
  const spots = offeredSpots(rules);
  return {
    rules,
    edges: spots.map((spot) => ({ name: spotName(spot), spot, edge: houseEdge(spot, rules) })),
    withFullOdds: spots.flatMap((spot): Entry | [] => {
      if (spot.kind !== 'pass' && spot.kind !== 'dontPass') return [];
      const edge = edgeWithFullOdds(spot.kind, rules);
      return { name: `${spotName(spot)} with full odds`, spot, edge };
    }),
  };
}

const LONGEST_FRACTION = 20;

export function formatEdges({ edges, withFullOdds }: ReturnType<typeof edgesUnder>): string[] {
  const row = (name: string, { fraction, value }: Exact) => [
    name,
    `${(100 * value).toFixed(3)}%`,
    fraction.length > LONGEST_FRACTION ? '(see --json)' : fraction,
  ];
  return [
    ...alignColumns([
      ['Bet', 'House edge', 'Exactly'],
      ...groupAlike(edges).map((group) => row(groupName(group), group[0].edge)),
      [],
      ...withFullOdds.map(({ name, edge }) => row(name, edge)),
    ]),
    '',
    'The edge is the expected loss per bet made, over its stake and any vig paid up front.',
  ];
}

type Group = [Entry, ...Entry[]];

/** Spots that differ only in their number or faces, and have one edge, share a row. */
function groupAlike(entries: readonly Entry[]): Group[] {
  const groups = new Map<string, Group>();
  for (const entry of entries) {
    const { kind, on, faces } = entry.spot;
    const key = String([kind, on, faces && faces[0] === faces[1], entry.edge.fraction]);
    groups.set(key, [...(groups.get(key) ?? []), entry] as Group);
  }
  return [...groups.values()];
}

function groupName([{ name, spot }, ...others]: Group): string {
  if (spot.faces) return spot.faces[0] === spot.faces[1] ? 'Hop, a double' : 'Hop, any other';
  if (spot.kind === 'odds') return name.replace(/ on \d+$/, '');
  return [name, ...others.map((other) => other.spot.number)].join(', ');
}
