// The bets that a part or a stage names, one for each spot.
import { leastOn, shareOf } from '../../table/call/amounts.js';
import { spotName, spotOf, type Spot } from '../../table/spot.js';
import { mistake, type Path } from './mistake.js';
import type { Amount } from './types.js';
import { BET_WORDS, FOLLOWERS, GROUPS, type Follower } from './words.js';

export interface Written {
  readonly spot: Spot;
  readonly value: Amount | readonly Amount[];
  readonly path: Path;
  /** It is made only while the point calls for this spot. */
  readonly follows?: Follower;
}

export const countIn = (amount: Amount) => parseFloat(String(amount).replace(/[$,]/g, ''));

/** A number's own amount outranks that of a group, such as `inside`, and a narrow group's a wide one's. */
export function writtenIn(part: object, outer: Path): Written[] {
  return Object.entries(part).flatMap(([word, given]: [string, Written['value']]) => {
    const { kind, spotsByKey } = BET_WORDS.get(word) ?? {};
    const path = [...outer, word];
    if (!kind) return [];
    if (!spotsByKey) return { spot: { kind } as Spot, value: given, path };
    if (typeof given === 'string') return spread(given, path);
    const byName = new Map<string, Written>();
    const widths = new Map<string, number>();
    for (const [key, spots] of spotsByKey) {
      const value = (given as unknown as Partial<Record<string, Written['value']>>)[key];
      if (value === undefined) continue;
      if (kind === 'place') checkIsForEach(key, value, [...path, key]);
      const follows = key in FOLLOWERS && (key as Follower);
      for (const spot of spots) {
        const name = `${spotName(spot)}${follows || ''}`;
        const rival = widths.get(name) === spots.length && byName.get(name);
        if (rival && (spot.faces || String(rival.value) !== String(value))) {
          const other = String(rival.path.at(-1));
          throw mistake([...path, key], `and ${other} both bet on ${name}: give it one amount`);
        }
        widths.set(name, spots.length);
        byName.set(name, {
          spot: spotOf(spot),
          value,
          path: [...path, key],
          ...(follows && { follows }),
        });
      }
    }
    return [...byName.values()].sort((a, b) => (a.spot.number ?? 0) - (b.spot.number ?? 0));
  });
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
