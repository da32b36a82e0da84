// What the results show. It is small enough to store, and is checked when it is read back.
import * as z from 'zod/mini';
import { setupSchema } from './setup.ts';

const numbers = <Key extends string>(...keys: [Key, ...Key[]]) =>
  z.record(z.enum(keys), z.number());

const estimate = z.object({
  value: z.number(),
  interval: z.nullable(z.readonly(z.tuple([z.number(), z.number()]))),
});

const score = z.object({
  name: z.string(),
  mean: estimate,
  spread: numbers('min', 'p5', 'p25', 'p50', 'p75', 'p95', 'max'),
  /** Bin `i` starts at `start + i * width`. `beyond` counts the thin tail past the last. */
  bins: z.object({
    start: z.number(),
    width: z.number(),
    counts: z.array(z.number()),
    beyond: z.number(),
  }),
  sessions: z.record(z.enum(['worst', 'median', 'best']), numbers('number', 'net')),
  refusal: z.string(),
  remarks: z.array(z.string()),
});

const comparison = z.object({ played: z.number(), verdict: z.string(), scores: z.array(score) });

const outlook = z.object({
  played: z.number(),
  mean: estimate,
  chances: z.record(z.enum(['winGoal', 'lossLimit', 'broke', 'ahead']), estimate),
  /** The sessions that no goal, limit or ruin cut short. */
  lasted: z.number(),
  bankroll: z.array(z.extend(estimate, { timesIn100: z.number() })),
});

export const reportSchema = z.object({
  setup: setupSchema,
  comparison,
  outlooks: z.array(outlook),
});

export type Report = z.infer<typeof reportSchema>;
export type Comparison = z.infer<typeof comparison>;
export type Score = z.infer<typeof score>;
export type Outlook = z.infer<typeof outlook>;
