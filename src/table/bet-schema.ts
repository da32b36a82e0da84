import * as z from 'zod/mini';
import { rollSchema, totalSchema } from '../core/event-schema.js';
import { amountSchema, arrayOf, booleanSchema, fields, oneOf, variants } from '../core/schema.js';
import type { SpotFields } from './bets/definition.js';
import { DEFINITIONS } from './bets/index.js';
import type { LayoutBet, Spot } from './spot.js';

/** Kinds that share their fields share a schema. */
const kindsByFields = new Map<SpotFields, string[]>();
for (const [kind, definition] of DEFINITIONS) {
  const kinds = kindsByFields.get(definition.fields) ?? [];
  kindsByFields.set(definition.fields, [...kinds, kind as string]);
}

/** A schema for any spot, with these fields beside its own. */
export function spotWith<Extras extends z.core.$ZodLooseShape>(extras: Extras) {
  const options = [...kindsByFields].map(([{ on, number, travels, faces }, kinds]) =>
    fields({
      kind: z.literal(kinds),
      ...(on && { on: oneOf(on) }),
      ...(number && { number: travels ? z.optional(oneOf(number)) : oneOf(number) }),
      ...(faces && { faces: rollSchema }),
      ...extras,
    }),
  );
  type Option = (typeof options)[number];
  const schema: z.ZodMiniType = variants('kind', options as [Option, ...Option[]]);
  return schema as z.ZodMiniType<Spot & z.output<z.ZodMiniObject<Extras>>>;
}

export const workingSchema = z.optional(booleanSchema);
export const hitsSchema = z.optional(arrayOf(totalSchema));

export const layoutBetSchema: z.ZodMiniType<LayoutBet> = spotWith({
  amount: amountSchema,
  working: workingSchema,
  hits: hitsSchema,
});
