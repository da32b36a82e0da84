import * as z from 'zod/mini';
import { BUILT_IN, type Entry } from './entry.ts';
import { CHOICES, LONGEST_FIELD, readFields, USUAL_FIELDS } from './fields.ts';
import type { FieldName, Fields } from './fields.ts';

/** All that a visitor chooses. It is saved and shared, with any mistakes that it holds. */
export interface Setup {
  strategies: Entry[];
  fields: Fields;
}

export const MOST_STRATEGIES = 4;
export const letterOf = (at: number) => 'ABCD'.charAt(at);

export const USUAL_SETUP: Setup = {
  strategies: [{ builtIn: 'pass-odds' }, { builtIn: 'iron-cross' }],
  fields: USUAL_FIELDS,
};

const entrySchema = z.union([
  z.strictObject({ builtIn: z.enum(BUILT_IN) }),
  z.strictObject({ text: z.string() }),
]);

function fieldSchema(name: FieldName) {
  const choices = CHOICES[name];
  return choices ? z.enum([...choices.keys()]) : z.string().check(z.maxLength(LONGEST_FIELD));
}

const names = Object.keys(USUAL_FIELDS) as FieldName[];

export const setupSchema = z.object({
  strategies: z.array(entrySchema).check(z.minLength(1), z.maxLength(MOST_STRATEGIES)),
  fields: z.object(Object.fromEntries(names.map((name) => [name, fieldSchema(name)]))),
}) as unknown as z.ZodMiniType<Setup>;

/** Equal for setups that give the same results, however their amounts are spelt. */
export const fingerprint = ({ strategies, fields }: Setup) =>
  JSON.stringify([strategies, readFields(fields).options]);
