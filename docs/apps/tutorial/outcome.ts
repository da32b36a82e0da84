import * as z from 'zod/mini';

/** What the worker says of the reader's code. Browsers have these stored, so it may only grow. */
export const outcomeSchema = z.object({
  ok: z.optional(z.boolean()),
  title: z.string(),
  /** The words of a verifier or of an error, in lines. */
  message: z.optional(z.string()),
  advice: z.optional(z.string()),
  /** The line to mark, where there is no slip. */
  line: z.optional(z.number()),
  slips: z.optional(z.array(z.object({ line: z.number(), cause: z.string() }))),
  /** What the code logged. */
  printed: z.optional(z.array(z.string())),
  /** The game that shows the fault. */
  play: z.optional(
    z.object({
      rolls: z.readonly(z.array(z.union([z.number(), z.readonly(z.array(z.number()))]))),
      balance: z.optional(z.number()),
      bet: z.optional(z.number()),
    }),
  ),
  /** Whether the worker now holds an actor, right or not. */
  onStage: z.optional(z.boolean()),
});

export type Outcome = z.infer<typeof outcomeSchema>;
export type Play = NonNullable<Outcome['play']>;
export type Slip = NonNullable<Outcome['slips']>[number];
