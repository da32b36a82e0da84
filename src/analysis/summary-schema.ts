import * as z from 'zod/mini';
import type { StopReason } from '../core/config.js';
import { arrayOf, fields, requirements, wholeNumber, type Requirement } from '../core/schema.js';
import type { Estimate } from '../stats/estimate.js';
import { ALL_DIGITS, bucketOf, countOf, type Histogram } from '../stats/histogram.js';
import { mapValues } from '../stats/map-values.js';
import { PERCENTS, type Statistics } from '../stats/sample.js';

/** Many sessions in brief. It is plain JSON, and its size has a bound however many they are. */
export interface Summary {
  readonly sessions: number;
  readonly totalGames: number;
  /** The games that were won. */
  readonly totalWins: number;
  readonly totalRolls: number;
  /** How many sessions ended for each reason. */
  readonly reasons: Readonly<Record<StopReason, number>>;
  /** The same as shares of all sessions, with their confidence intervals. */
  readonly chances: Readonly<Record<StopReason, Estimate>>;
  /** The length of a session. */
  readonly games: Statistics;
  /** The highest balance of a session. */
  readonly peak: Statistics;
  /** The balance at the end of a session. */
  readonly balance: Statistics;
  /** The number of the session with the most games: the lowest in a tie, and null without any. */
  readonly longestSession: number | null;
  /** The number of the session with the highest peak: the lowest in a tie, and null without any. */
  readonly richestSession: number | null;
  readonly histograms: Readonly<Record<'games' | 'peak' | 'balance', Histogram>>;
}

const count = wholeNumber(0);
const figure = z.number('must be a number');
const DIGITS = 'must be a whole number from 0, as a string of at most 50 digits';
const exactSum = z.string(DIGITS).check(z.regex(/^\d{1,50}$/, { error: DIGITS, abort: true }));

const estimate = fields({
  value: figure,
  interval: z.nullable(z.tuple([figure, figure], 'must be two numbers or null')),
});

const statistics = fields({
  mean: estimate,
  min: count,
  max: count,
  quantiles: fields(mapValues(PERCENTS, () => count)),
  sum: exactSum,
  sumOfSquares: exactSum,
});

const histogram = fields({
  digits: wholeNumber(1, ALL_DIGITS),
  buckets: arrayOf(fields({ from: count, to: count, count: wholeNumber(1) })),
}).check(
  requirements<Histogram>(({ digits, buckets }) => {
    const areOnEdges = buckets.every(({ from, to }, index) => {
      const bucket = bucketOf(from, digits, 0);
      return from === bucket.from && to === bucket.to && from > (buckets[index - 1]?.to ?? -1);
    });
    return [['buckets', areOnEdges, `in rising order, with the edges of ${digits} digits`]];
  }),
);

function byReason<Value extends z.ZodMiniType>(value: Value) {
  return fields({ broke: value, target: value, floor: value, maxGames: value });
}

/** Whether the parts that a merge builds on can describe the same sessions. */
function consistency(summary: Summary): Requirement[] {
  const { sessions, totalGames, totalWins, reasons } = summary;
  const ended = Object.values(reasons).reduce((sum, each) => sum + each, 0);
  return [
    ['sessions', sessions === ended, `${ended}, the sum of the reasons`],
    ['totalGames', String(totalGames) === summary.games.sum, 'the same as games.sum'],
    ['totalWins', totalWins <= totalGames, 'at most totalGames'],
    ...(['longestSession', 'richestSession'] as const).map((name): Requirement => [
      name,
      (summary[name] === null) === (sessions === 0),
      sessions === 0 ? 'null' : 'a number',
    ]),
    ...(['games', 'peak', 'balance'] as const).flatMap((name) => quantityFits(summary, name)),
  ];
}

function quantityFits(summary: Summary, name: keyof Summary['histograms']): Requirement[] {
  const { sessions, histograms } = summary;
  const { min, max, sumOfSquares } = summary[name];
  const [size, sum] = [BigInt(sessions), BigInt(summary[name].sum)];
  const countFits = countOf(histograms[name].buckets) === sessions;
  const sumFits = sum >= size * BigInt(min) && sum <= size * BigInt(max);
  return [
    [`histograms.${name}`, countFits, `a count of ${sessions} sessions`],
    [`${name}.sum`, sumFits, `a sum of ${sessions} values from ${min} to ${max}`],
    [`${name}.sumOfSquares`, size * BigInt(sumOfSquares) >= sum * sum, 'large enough for the sum'],
  ];
}

export const summarySchema: z.ZodMiniType<Summary> = fields({
  sessions: count,
  totalGames: count,
  totalWins: count,
  totalRolls: count,
  reasons: byReason(count),
  chances: byReason(estimate),
  games: statistics,
  peak: statistics,
  balance: statistics,
  longestSession: z.nullable(count),
  richestSession: z.nullable(count),
  histograms: fields({ games: histogram, peak: histogram, balance: histogram }),
}).check(requirements<Summary>(consistency));
