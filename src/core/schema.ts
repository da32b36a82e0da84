// zod/mini words no errors of its own. Each schema's message says what is allowed, and `parse`
// puts the field before it and the value after it.
import * as z from 'zod/mini';
import { CrapsError, isObject, quote, type CrapsErrorCode } from './errors.js';
import { MAX_AMOUNT } from './money.js';
import { isWhole } from './roll.js';

export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER) {
  const range = max === Number.MAX_SAFE_INTEGER ? `from ${min}` : `from ${min} to ${max}`;
  const error = `must be a whole number ${range}`;
  return z
    .number(error)
    .check(z.refine((value) => isWhole(value, min, max), { error, abort: true }));
}

export function oneOf<const Values extends readonly (string | number | boolean | null)[]>(
  values: Values,
) {
  return z.literal(values, `must be ${listOf(values.map(quote))}`);
}

/** It is read only up to its first bad item: zod overflows the stack with a great many faults. */
export function arrayOf<Item extends z.ZodMiniType>(item: Item) {
  const upToFirstBad = z.transform((input: unknown): unknown => {
    if (!Array.isArray(input)) return input;
    const bad = input.findIndex((value) => !item.safeParse(value).success);
    return bad < 0 ? input : input.slice(0, bad + 1);
  });
  return z.pipe(upToFirstBad, z.array(item, 'must be an array'));
}

/** An object with these fields and no others. */
export function fields<Shape extends z.core.$ZodLooseShape>(shape: Shape) {
  const known = `may hold only ${listOf(Object.keys(shape))}`;
  return z.strictObject(shape, {
    error: ({ code }) => (code === 'unrecognized_keys' ? known : 'must be an object'),
  });
}

/** One of several objects, told apart by the field `tag`. */
export function variants<
  Options extends readonly [z.core.$ZodTypeDiscriminable, ...z.core.$ZodTypeDiscriminable[]],
>(tag: string, options: Options) {
  const tags = options.flatMap((option) => [...(option._zod.propValues[tag] ?? [])]);
  const known = `must be ${listOf(tags.map(quote))}`;
  return z.discriminatedUnion(tag, options, {
    error: ({ input }) => (isObject(input) && !Array.isArray(input) ? known : 'must be an object'),
  });
}

/** What a field must be in the light of the others: its path, whether it is, and the wording. */
export type Requirement = readonly [path: string, holds: boolean, allowed: string];

/** A check across the fields of an object that are each valid alone. */
export function requirements<Value>(list: (value: Value) => readonly Requirement[]) {
  return z.check<Value>(({ value, issues }) => {
    for (const [path, holds, allowed] of list(value)) {
      if (holds) continue;
      issues.push({
        code: 'custom',
        input: value,
        path: path.split('.'),
        message: `must be ${allowed}`,
      });
    }
  });
}

export const amountSchema = wholeNumber(1, MAX_AMOUNT);
export const stringSchema = z.string('must be a string');
export const booleanSchema = z.boolean('must be true or false');
export const functionSchema = z.custom(
  (value) => typeof value === 'function',
  'must be a function',
);

/** The checked copy of `input`, or a `CrapsError` for its first fault. `name` leads the path. */
export function parse<Output>(
  schema: z.ZodMiniType<Output>,
  input: unknown,
  code: CrapsErrorCode,
  name: string,
): Output {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const issue = result.error.issues[0] as z.core.$ZodIssue;
  let field = name;
  let value = input;
  for (const key of issue.path) {
    field += typeof key === 'number' ? `[${key}]` : `.${String(key)}`;
    value = (value as Record<PropertyKey, unknown>)[key];
  }
  if (issue.code === 'unrecognized_keys') value = issue.keys[0];
  const found = value === undefined ? 'but is missing' : `not ${quote(value)}`;
  throw new CrapsError(code, `${field} ${issue.message}, ${found}`);
}

/** A copy without the fields that are undefined, which JSON would lose. */
export function withoutBlanks(record: object): Record<string, unknown> {
  return Object.fromEntries(Object.entries(record).filter(([, value]) => value !== undefined));
}

/** "a, b or c" */
export function listOf(items: readonly string[]): string {
  return items.join(', ').replace(/, (?!.*, )/, ' or ');
}
