// The bets that a part or a stage names, one for each spot.
import { leastOn, shareOf } from '../../table/call/amounts.js';
import { spotName, spotOf, type Spot } from '../../table/spot.js';
import { doubtAboutCommas } from '../../text/amount.js';
import { mistake, type Path } from './mistake.js';
import { countIn, quantityIn, type StageBet } from './stage.js';
import type { Amount, Settings } from './types.js';
import { BET_WORDS, FOLLOWERS, GROUPS, type BetWord, type Follower } from './words.js';

interface Written extends Pick<StageBet, 'spot' | 'path' | 'follows'> {
  readonly value: Amount | readonly Amount[];
}

export function betsIn(part: object, settings: Settings, outer: Path): StageBet[] {
  const written = Object.entries(part).flatMap(([word, value]: [string, Written['value']]) => {
    const [meaning, path] = [BET_WORDS.get(word), [...outer, word]];
    if (!meaning) return [];
    if (!meaning.spotsByKey) return { spot: { kind: meaning.kind } as Spot, value, path };
    return typeof value === 'string' ? spread(value, path) : onNumbers(meaning, value, path);
  });
  return written.map((bet) => toStageBet(bet, settings));
}

function toStageBet({ value, ...bet }: Written, settings: Settings): StageBet {
  if (typeof value === 'object') {
    const ladder = value.map((rung, at) =>
      toStageBet({ ...bet, value: rung, path: [...bet.path, at] }, settings),
    );
    return { ...(ladder[0] as StageBet), ladder };
  }
  const doubt = doubtAboutCommas(String(value));
  if (doubt) throw mistake(bet.path, doubt);
  const { count, isInUnits } = quantityIn(value, settings);
  if (isInUnits || Number.isInteger(count)) return { ...bet, count, isInUnits };
  throw mistake(bet.path, `must be whole dollars, not ${count}: round it, or count in units`);
}

/** A number's own amount outranks that of a group, such as `inside`, and a narrow group's a wide one's. */
function onNumbers({ kind, spotsByKey = [] }: BetWord, given: unknown, outer: Path): Written[] {
  const byName = new Map<string, Written & { readonly width: number }>();
  for (const [key, spots] of spotsByKey) {
    const value = (given as Partial<Record<string, Written['value']>>)[key];
    if (value === undefined) continue;
    const path = [...outer, key];
    if (kind === 'place') checkIsForEach(key, value, path);
    const follows = key in FOLLOWERS ? (key as Follower) : undefined;
    for (const spot of spots) {
      const name = spotName(spot) + (follows ?? '');
      const rival = byName.get(name);
      if (rival?.width === spots.length && (spot.faces || String(rival.value) !== String(value))) {
        const other = String(rival.path.at(-1));
        throw mistake(path, `and ${other} both bet on ${name}: give it one amount`);
      }
      byName.set(name, { spot: spotOf(spot), value, path, follows, width: spots.length });
    }
  }
  return [...byName.values()].sort((a, b) => (a.spot.number ?? 0) - (b.spot.number ?? 0));
}

export const leastFor = (group: string) => leastOn(GROUPS[group]);

/** "$66 inside" is $15 on the 5 and 9, and $18 on the 6 and 8. */
function spread(call: string, path: Path): Written[] {
  const [total = '', group = ''] = call.split(' ');
  const least = leastFor(group);
  const times = countIn(total) / least;
  if (!Number.isInteger(times)) {
    const near = Math.max(Math.round(times), 1) * least;
    throw mistake(path, `must be a multiple of $${least}: did you mean "$${near} ${group}"?`);
  }
  return (GROUPS[group] ?? []).map((number) => {
    const spot = { kind: 'place', number } as Spot;
    return { spot, value: `$${times * shareOf(number)}`, path };
  });
}

/** Whoever writes `inside: 66` hardly means $66 on each number. */
function checkIsForEach(group: string, value: Written['value'], path: Path): void {
  if (group !== 'inside' && group !== 'across') return;
  const [first = 0] = [value].flat();
  const count = countIn(first);
  if (count === 0 || count % leastFor(group) !== 0 || String(first).includes('unit')) return;
  const advice = `for $${count} in all write place: $${count} ${group}, or else name the numbers`;
  throw mistake(path, `would put ${count} on each number: ${advice}`);
}
