import { couldBeZero, type Estimate } from '../../stats/estimate.js';

/** Where a strategy stands among those that played the same dice. */
export interface Standing {
  readonly name: string;
  /** Its place in the order given, from 0. */
  readonly index: number;
  /** From 1, by the mean result, and the same for equal means. Null if no bet was decided. */
  readonly rank: number | null;
  /** The ranked strategies whose difference from this one may be luck, at 95% confidence over all pairs. */
  readonly tooCloseTo: readonly string[];
}

/** The best first. One that never had a bet decided would beat any that plays, so it comes last. */
export function rank(
  scores: readonly { readonly name: string; readonly meanWagered: number }[],
  leadOf: (one: number, other: number) => Estimate,
): Standing[] {
  const all = scores.map(({ name }, index) => ({ name, index, rank: null, tooCloseTo: [] }));
  const idle = all.filter(({ index }) => scores[index]?.meanWagered === 0);
  const ranked = all.filter((one) => !idle.includes(one));
  ranked.sort((a, b) => leadOf(b.index, a.index).value);
  const pairs = (ranked.length * (ranked.length - 1)) / 2;
  const standings = ranked.map(({ name, index }) => {
    const rivals = ranked
      .filter((rival) => rival.index !== index)
      .map((rival) => ({ name: rival.name, ...leadOf(rival.index, index) }));
    const close = rivals.filter((lead) => couldBeZero(lead, pairs));
    const rank = 1 + rivals.filter(({ value }) => value > 0).length;
    return { name, index, rank, tooCloseTo: close.map((rival) => rival.name) };
  });
  return [...standings, ...idle];
}
