import * as z from 'zod/mini';
import { isObject } from '../core/errors.js';
import { MAX_AMOUNT } from '../core/money.js';
import { rollSchema, totalSchema } from '../core/event-schema.js';
import {
  amountSchema,
  arrayOf,
  booleanSchema,
  fields,
  oneOf,
  requirements,
  variants,
  wholeNumber,
  withoutBlanks,
} from '../core/schema.js';
import type { SpotFields } from './bets/definition.js';
import { DEFINITIONS } from './bets/index.js';
import { AFTER_WIN, isOnlyAfterWin, type LayoutBet, type Spot } from './spot.js';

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

/** What a bet may hold beside its spot and its amount. */
const BET_FIELDS = {
  working: z.optional(booleanSchema),
  always: z.optional(booleanSchema),
  afterWin: z.optional(oneOf(AFTER_WIN)),
  hits: z.optional(arrayOf(totalSchema)),
};

export const layoutBetSchema: z.ZodMiniType<LayoutBet> = spotWith({
  amount: amountSchema,
  ...BET_FIELDS,
});

export const placedBetSchema: z.ZodMiniType<LayoutBet> = spotWith({
  amount: wholeNumber(0, MAX_AMOUNT),
  ...BET_FIELDS,
}).check(
  requirements<LayoutBet>((bet) => [
    ['amount', bet.amount > 0 || isOnlyAfterWin(bet), 'above 0 unless the bet has an afterWin'],
  ]),
);

/** NaN too: an amount that a player mistyped is rejected by the table, and not thrown at. */
export const anyNumber = z.custom<number>((value) => typeof value === 'number', 'must be a number');

const limit = z.optional(z.number('must be a number'));

/** The type of a spot lets the fields of other spots be undefined. */
const dropBlanks = z.transform((input: unknown): unknown =>
  isObject(input) && Object.values(input).includes(undefined) ? withoutBlanks(input) : input,
);

/** A bet as a caller names it, which may be as it came in an event or from `legalBets`. */
export function namedBet<Amount extends z.ZodMiniType>(amount: Amount) {
  const limits = { min: limit, max: limit, step: limit };
  return z.pipe(dropBlanks, spotWith({ amount, ...BET_FIELDS, ...limits }));
}
