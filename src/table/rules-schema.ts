import * as z from 'zod/mini';
import { isObject } from '../core/errors.js';
import { MAX_AMOUNT } from '../core/money.js';
import { isWhole } from '../core/roll.js';
import { amountSchema, arrayOf, booleanSchema, fields, oneOf, parse } from '../core/schema.js';
import { requirements, wholeNumber } from '../core/schema.js';
import { FIRE_PAYS } from './bets/fire.js';
import { HARDWAY_PAYS } from './bets/hardway.js';
import { KINDS } from './bets/index.js';
import { PLACE_PAYS, PLACE_TO_LOSE_PAYS } from './bets/numbers.js';
import { FIELD_PAYS, HOP_PAYS, PROP_PAYS } from './bets/one-roll.js';
import { COLLECTION_PAYS } from './bets/small-tall-all.js';
import type { HouseRules, HouseRulesInput } from './house-rules.js';
import type { Payout } from './payout.js';
import { byPoint, waysToRoll, type TablePoint } from './points.js';

export const MAX_PAYOUT = 1_000_000;
export const MAX_ODDS = 1000;
export const VIG_ROUNDINGS = ['nearest', 'down', 'up'] as const;

const WORKS_ON_COME_OUT: HouseRules['worksOnComeOut'] = {
  place: false,
  buy: false,
  lay: true,
  placeToLose: true,
  hardway: true,
  big: true,
  comeOdds: false,
  dontComeOdds: true,
};

const isTerm = (value: unknown) => isWhole(value, 1, MAX_PAYOUT);
const payoutSchema = z.pipe(
  z.custom<Payout>(
    (value) =>
      Array.isArray(value)
        ? value.length === 2 && isTerm(value[0]) && isTerm(value[1])
        : isTerm(value),
    `must be a whole number from 1 to ${MAX_PAYOUT}, or two of them as in [7, 6]`,
  ),
  z.transform((payout): Payout => (typeof payout === 'number' ? payout : [...payout])),
);

/** A field for each key of `defaults`. */
function eachOf(defaults: object, schema: z.ZodMiniType) {
  const entries = Object.entries(defaults).map(([key, value]) => [key, z.prefault(schema, value)]);
  return Object.fromEntries(entries) as Record<string, z.ZodMiniType>;
}

/** An object that may be left out, whole or in part. */
function group(shape: z.core.$ZodLooseShape) {
  return z.prefault(fields(shape) as z.ZodMiniType, {});
}

/** Laying to win 2 times on the 6 is laying 2.4 times. */
const tenthsSchema = z.custom(
  (value) => typeof value === 'number' && isWhole(10 * value, 0, 10 * MAX_ODDS),
  `must be a number from 0 to ${MAX_ODDS}, with at most one decimal`,
);

function multiples(byDefault: (point: TablePoint) => number, one: z.ZodMiniType) {
  const allOrEach = z.custom(
    (value) => value === undefined || isObject(value) || isWhole(value, 0, MAX_ODDS),
    `must be a whole number from 0 to ${MAX_ODDS}, or an object with one for each point`,
  );
  const spread = z.transform((value) => (typeof value === 'number' ? byPoint(() => value) : value));
  const each = fields(eachOf(byPoint(byDefault), one)) as z.ZodMiniType;
  return z.prefault(z.pipe(z.pipe(allOrEach, spread), each), {});
}

const rulesFields: z.ZodMiniType = fields({
  variant: z._default(oneOf(['standard', 'crapless']), 'standard'),
  limits: group(eachOf({ min: 1, max: MAX_AMOUNT }, amountSchema)),
  propLimits: group({ min: z.optional(amountSchema), max: z.optional(amountSchema) }),
  // 3-4-5 times, and 1 and 2 times in crapless: full odds then win six times the flat bet.
  odds: multiples(waysToRoll, wholeNumber(0, MAX_ODDS)),
  layOdds: multiples(() => 6, tenthsSchema),
  barred: z._default(oneOf([2, 12]), 12),
  vigPercent: z._default(wholeNumber(0, 100), 5),
  vigOnWin: z._default(booleanSchema, false),
  vigRounding: z._default(oneOf(VIG_ROUNDINGS), 'nearest'),
  field: group(eachOf(FIELD_PAYS, payoutSchema)),
  pays: group({
    place: group(eachOf(PLACE_PAYS, payoutSchema)),
    placeToLose: group(eachOf(PLACE_TO_LOSE_PAYS, payoutSchema)),
    hardway: group(eachOf(HARDWAY_PAYS, payoutSchema)),
    ...eachOf(PROP_PAYS, payoutSchema),
    hop: group(eachOf(HOP_PAYS, payoutSchema)),
    fire: group(eachOf(FIRE_PAYS, z.nullable(payoutSchema))),
    ...eachOf(COLLECTION_PAYS, payoutSchema),
  }),
  worksOnComeOut: group(eachOf(WORKS_ON_COME_OUT, booleanSchema)),
  maxPayout: z._default(z.nullable(amountSchema), null),
  notOffered: z.prefault(arrayOf(oneOf(KINDS)), []),
});

function fillPropLimits(input: unknown): HouseRules {
  const rules = input as HouseRules;
  const { min, max = rules.limits.max } = (input as HouseRulesInput).propLimits ?? {};
  return { ...rules, propLimits: { min: min ?? Math.min(rules.limits.min, max), max } };
}

/** A zod schema for house rules: the check that `Table.create` makes. It fills in the defaults. */
export const houseRulesSchema = z.pipe(rulesFields, z.transform(fillPropLimits)).check(
  requirements<HouseRules>((rules) =>
    (['limits', 'propLimits'] as const).map((name) => {
      const { min, max } = rules[name];
      return [`${name}.min`, min <= max, `at most the maximum of ${max}`];
    }),
  ),
) as z.ZodMiniType<HouseRules, HouseRulesInput>;

/** Rules that were read are frozen, so a million sessions may share one reading. */
const alreadyRead = new WeakSet();

export function deepFreeze<Value>(value: Value): Value {
  if (isObject(value)) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

export function readRules(input: unknown = STANDARD_RULES): HouseRules {
  if (alreadyRead.has(input as object)) return input as HouseRules;
  const rules = deepFreeze(parse(houseRulesSchema, input, 'INVALID_CONFIG', 'rules'));
  alreadyRead.add(rules);
  return rules;
}

/** The `layOdds` that let the don't side win as many times its flat bet as the pass side may bet. */
export function layingToWin(odds: HouseRulesInput['odds']): HouseRules['layOdds'] {
  const times = readRules({ odds }).odds;
  return byPoint((point) => Math.min((6 * times[point]) / waysToRoll(point), MAX_ODDS));
}

const STANDARD_RULES: HouseRules = readRules({});
