import { TOTALS, type Total } from '../core/roll.js';
import { POINTS, type Decision } from '../core/rules.js';
import type { Ratio } from './payout.js';

/** A total that can be a point in some variant: any but 7. */
export type TablePoint = Exclude<Total, 7>;

export const CRAPLESS_POINTS = TOTALS.filter((total) => total !== 7);

export function pointsOf({ variant }: { readonly variant: string }): readonly TablePoint[] {
  return variant === 'crapless' ? CRAPLESS_POINTS : POINTS;
}

/** The table's point once a roll of `total` has had its `decision`. */
export function pointAfter(
  decision: Decision,
  before: TablePoint | null,
  total: Total,
): TablePoint | null {
  if (decision === 'pointSet') return total as TablePoint;
  return decision === 'noDecision' ? before : null;
}

/** How many of the 36 rolls give a total. */
export function waysToRoll(total: number): number {
  return 6 - Math.abs(total - 7);
}

/** The fair payout for a number before a 7. */
export function trueOdds(number: number): Ratio {
  return [waysToRoll(7), waysToRoll(number)];
}

/** The fair payout for a 7 before a number. */
export function layOdds(number: number): Ratio {
  return [waysToRoll(number), waysToRoll(7)];
}

export function byPoint<Value>(valueOf: (point: TablePoint) => Value): Record<TablePoint, Value> {
  const entries = CRAPLESS_POINTS.map((point) => [point, valueOf(point)]);
  return Object.fromEntries(entries) as Record<TablePoint, Value>;
}
