import type { Command } from 'commander';
import type { Exact } from '../../analysis/exact.js';
import { edgeWithFullOdds, houseEdge } from '../../table/house-edge.js';
import type { HouseRules } from '../../table/house-rules.js';
import { offeredSpots, spotName, type Spot } from '../../table/spot.js';
import { option, withOptions, type FlagsOf } from '../flags.js';
import { HOUSE_RULE_OPTIONS, houseRulesFromFlags } from '../house-rules.js';
import { alignColumns, writeJson, writeLines } from '../terminal.js';

const OPTIONS = [
  option('--json', 'print the rules in force and every edge as one JSON object'),
  ...HOUSE_RULE_OPTIONS,
];

const EXAMPLES = `
Examples:
  simcraps edges
  simcraps edges --field-12 3 --vig-on-win --odds 10
  simcraps edges --rules casino.json --json`;

export function addEdgesCommand(program: Command): void {
  withOptions(program.command('edges'), OPTIONS)
    .summary('the house edge of every bet')
    .description('Prints the exact house edge of every bet, under the house rules that you give.')
    .addHelpText('after', EXAMPLES)
    .action(async (flags: FlagsOf<typeof OPTIONS>) => {
      const report = edgesUnder(await houseRulesFromFlags(flags));
      await (flags.json ? writeJson(report) : writeLines(formatEdges(report)));
    });
}

interface Entry {
  readonly name: string;
  readonly spot: Spot;
  readonly edge: Exact;
}

/** What `--json` prints. */
function edgesUnder(rules: HouseRules) {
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

function formatEdges({ edges, withFullOdds }: ReturnType<typeof edgesUnder>): string[] {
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
