// A setup is all that a visitor chooses: `{ strategies, fields }`. It is saved, and shared.
import * as z from 'zod/mini';
import { mapValues } from '../../../../src/stats/map-values.ts';
import { BUILT_IN } from './entry.js';
import { CHOICES, LONGEST_FIELD, readFields, USUAL_FIELDS } from './fields.js';

/** One for each strategy that can be compared. */
export const LETTERS = ['A', 'B', 'C', 'D'];

export const USUAL_SETUP = {
  strategies: [{ builtIn: 'pass-odds' }, { builtIn: 'iron-cross' }],
  fields: USUAL_FIELDS,
};

const entrySchema = z.union([
  z.strictObject({ builtIn: z.enum(BUILT_IN) }),
  z.strictObject({ text: z.string() }),
]);

const fieldSchema = (_, name) =>
  CHOICES[name] ? z.enum([...CHOICES[name].keys()]) : z.string().check(z.maxLength(LONGEST_FIELD));

const setupSchema = z.object({
  strategies: z.array(entrySchema).check(z.minLength(1), z.maxLength(LETTERS.length)),
  fields: z.object(mapValues(USUAL_FIELDS, fieldSchema)),
});

/** The setup in some data, or null. Its files and fields may still hold a visitor's mistakes. */
export const readSetup = (data) => setupSchema.safeParse(data).data ?? null;

/** Equal for setups that give the same results, however their amounts are spelt. */
export const fingerprint = ({ strategies, fields }) =>
  JSON.stringify([strategies, readFields(fields).options]);
