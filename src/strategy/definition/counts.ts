// What `lasts` counts, and what a roll means to a part.
import type { TableEventOf } from '../../table/events.js';
import type { Settings, TotalsWord } from './types.js';
import { TOTALS } from './words.js';

export const COUNTED = ['roll', 'win', 'loss', 'point', 'seven-out'] as const;

export interface Count {
  readonly most: number;
  readonly of: (typeof COUNTED)[number] | TotalsWord;
  readonly isInARow: boolean;
}

/** A roll, and what a part's own bets made of it, all told. */
export type Outcome = Pick<TableEventOf<'rolled'>, 'total' | 'point'> & { readonly gain: number };

export function countOf({ lasts }: Settings): Count | undefined {
  if (lasts === undefined) return undefined;
  const [, most, noun = 'roll', inARow] = /^(\d+)(?: (.+?))?( in a row)?$/.exec(`${lasts}`) ?? [];
  const of = noun.replace(/(?<=loss)es|(?<!los|crap)s\b/g, '') as Count['of'];
  return { most: Number(most), of, isInARow: inARow !== undefined };
}

const totalsOf = (of: string) => (TOTALS as Partial<Record<string, readonly number[]>>)[of];

/** A count that a seven-out adds to is meant to outlast the shooter. */
export function countsSevenOuts({ of }: Count): boolean {
  return of === 'loss' || of === 'seven-out' || (totalsOf(of)?.includes(7) ?? false);
}

export function countAfter(soFar: number, count: Count, settings: Settings, roll: Outcome): number {
  const step = stepOf(count, settings, roll);
  return step > 0 ? soFar + 1 : step < 0 && count.isInARow ? 0 : soFar;
}

/** Above 0 for a roll that counts, and below 0 for one that breaks a run. */
function stepOf({ of }: Count, { when }: Settings, { total, point, gain }: Outcome): number {
  if (of === 'win' || of === 'loss') return of === 'win' ? gain : -gain;
  const made = point === null ? 0 : Number(total === point) - Number(total === 7);
  if (of === 'point' || of === 'seven-out') return of === 'point' ? made : -made;
  if (when === (point === null ? 'point on' : 'point off')) return 0;
  return (totalsOf(of)?.includes(total) ?? true) ? 1 : -1;
}
