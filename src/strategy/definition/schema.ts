// The grammar of a definition. It uses only what zod can turn into a JSON Schema, for editors.
import * as z from 'zod/mini';
import { MAX_AMOUNT } from '../../core/money.js';
import { booleanSchema, fields, oneOf, stringSchema } from '../../core/schema.js';
import { isFlat } from '../../table/bets/line.js';
import { BET_WORDS } from './words.js';

export const LIMITS = { stages: 200, parts: 50, count: 100, values: 5000, depth: 8 } as const;

type Shape = Record<string, z.ZodMiniType>;

const optionals = (shape: Shape): Shape =>
  Object.fromEntries(Object.entries(shape).map(([key, schema]) => [key, z.optional(schema)]));

const each = (keys: readonly string[], schema: z.ZodMiniType) =>
  fields(optionals(Object.fromEntries(keys.map((key) => [key, schema]))));

const words = (pattern: RegExp, error: string) => z.string(error).check(z.regex(pattern, error));

const upTo = (max: number, error: string) =>
  z.number(error).check(z.gte(0, error), z.lte(max, error));

function listOf(item: z.ZodMiniType, most: number, noun: string) {
  const error = `must be a list of 1 to ${most} ${noun}, each after a dash`;
  return z.array(item, error).check(z.minLength(1, error), z.maxLength(most, error));
}

const AMOUNT = 'must be an amount such as 15, $15 or 2 units';
const amount = z.union(
  [
    upTo(MAX_AMOUNT, AMOUNT),
    words(/^(\$?(\d{1,12}|\d{1,3}(,\d{3}){1,3})(\.00)?|\d{1,9}(\.\d{1,4})? ?units?)$/, AMOUNT),
  ],
  AMOUNT,
);

const ODDS = 'must be full, 3-4-5, or a number of times the flat bet';
const multiple = z.union(
  [upTo(1000, ODDS), words(/^(full|\d{1,3}(-\d{1,3}-\d{1,3})?( ?(x|times))?)$/, ODDS)],
  ODDS,
);
const flats = [...BET_WORDS].flatMap(([word, { kind }]) => (isFlat(kind) ? word : []));

const COUNT = `must be a whole number from 1 to ${LIMITS.count}`;
const count = z.int(COUNT).check(z.gte(1, COUNT), z.lte(LIMITS.count, COUNT));

export const MOVES = ['next', 'back', 'stay', 'start again', 'stop'] as const;
const MOVE = 'must be next, back, stay, start again or stop, or as in forward 2, back 2 or stage 3';
const move = z.union(
  [z.literal([...MOVES, 'forward']), words(/^(forward|back|stage) [1-9]\d{0,2}$/, MOVE)],
  MOVE,
);

const ROLLS = `must be from 1 to ${LIMITS.count} rolls, as in 3 rolls`;

export const SETTINGS = optionals({
  amounts: oneOf(['dollars', 'units']),
  when: oneOf(['always', 'point on', 'point off']),
  odds: z.union([multiple, each(flats, multiple)], `${ODDS}, or name its bet as in { pass: full }`),
  'max come bets': count,
  'max times a shooter': count,
  'not on the point': booleanSchema,
  'working on the come-out': booleanSchema,
  'on win': move,
  'on loss': move,
  'on point made': move,
  'on seven-out': move,
  lasts: z.union([count, words(/^([1-9]\d?|100) rolls?$/, ROLLS)], ROLLS),
  'after that': move,
  'after the last': move,
});

const PLACE = 'must name its numbers, as in { 6: 12, 8: 12 }, or be a call such as $66 inside';
const call = words(/^\$?\d{1,9} (inside|outside|across)$/, PLACE);

function bets(value: z.ZodMiniType): Shape {
  const entries = [...BET_WORDS].map(([word, { spotsByKey }]) => {
    const keys = spotsByKey?.map(([key]) => key);
    const schema = keys ? each(keys, value) : value;
    return [word, word === 'place' ? z.union([schema, call], PLACE) : schema] as const;
  });
  return optionals(Object.fromEntries(entries));
}

const stage = z.union(
  [z.literal('nothing'), fields({ ...bets(amount), ...SETTINGS })],
  'must hold bets, as in field: 5, or be the word nothing',
);

const PART = {
  ...bets(
    z.union([amount, listOf(amount, LIMITS.stages, 'amounts')], `${AMOUNT}, or a list of them`),
  ),
  ...SETTINGS,
  stages: z.optional(listOf(stage, LIMITS.stages, 'stages')),
};

export const definitionSchema = fields({
  ...optionals({ $schema: stringSchema, name: stringSchema, description: stringSchema }),
  ...PART,
  parts: z.optional(listOf(fields(PART), LIMITS.parts, 'parts')),
});
