// A definition has the table's words for bets, and its own for totals.
import { GROUPS } from '../../table/call/words.js';
import { CRAPLESS_POINTS } from '../../table/points.js';
import type { TotalsWord } from './types.js';

export * from '../../table/call/words.js';

export const TOTALS = {
  ...Object.fromEntries([7, ...CRAPLESS_POINTS].map((total) => [total, [total]])),
  '4 or 10': [4, 10],
  '5 or 9': [5, 9],
  '6 or 8': [6, 8],
  craps: [2, 3, 12],
  'horn number': [2, 3, 11, 12],
  'inside number': GROUPS.inside,
  'outside number': GROUPS.outside,
  'non-field number': [5, 6, 7, 8],
  'box number': GROUPS.across,
  'field number': [2, 3, 4, 9, 10, 11, 12],
} as unknown as Readonly<Record<TotalsWord, readonly number[]>>;
