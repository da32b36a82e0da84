// The grammar of a definition. It uses only what zod can turn into a JSON Schema, for editors.
import * as z from 'zod/mini';
import { MAX_AMOUNT } from '../../core/money.js';
import { booleanSchema, fields, oneOf, stringSchema } from '../../core/schema.js';
import { isFlat } from '../../table/bets/line.js';
import { COUNTED } from './counts.js';
import { MONEY_WORDS, TOTAL_WORDS } from './moves.js';
import { BET_WORDS, NUMBER_KEYS, TOTALS } from './words.js';

export const LIMITS = { stages: 200, parts: 50, count: 100, values: 5000, depth: 8 } as const;

type Shape = Record<string, z.ZodMiniType>;

const optionals = (shape: Shape): Shape =>
  Object.fromEntries(Object.entries(shape).map(([key, schema]) => [key, z.optional(schema)]));

const all = (keys: readonly string[], schema: z.ZodMiniType) =>
  optionals(Object.fromEntries(keys.map((key) => [key, schema])));

const each = (keys: readonly string[], schema: z.ZodMiniType) => fields(all(keys, schema));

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

/** An amount that says what it counts, where a bare number might be something else. */
const CHIPS = String.raw`(\$(\d{1,12}|\d{1,3}(,\d{3}){1,3})|\d{1,9}(\.\d{1,4})? ?units?)`;
const matching = (source: string, error: string) => words(new RegExp(`^(${source})$`), error);
const numberKeys = NUMBER_KEYS.map(([key]) => key);

const ODDS =
  'must be full, 3-4-5, a number of times the flat bet such as 2x, or an amount such as $25';
const TIMES = String.raw`\d{1,3}(\.\d\d?)?`;
const multiple = z.union(
  [upTo(1000, ODDS), matching(`full|${TIMES}(-${TIMES}-${TIMES})?( ?(x|times))?|${CHIPS}`, ODDS)],
  ODDS,
);
const byNumber = z.union([multiple, each(numberKeys, multiple)], ODDS);
const flats = [...BET_WORDS].flatMap(([word, { kind }]) => (isFlat(kind) ? word : []));

const COUNT = `must be a whole number from 1 to ${LIMITS.count}`;
const count = z.int(COUNT).check(z.gte(1, COUNT), z.lte(LIMITS.count, COUNT));

export const MOVES = ['next', 'back', 'stay', 'start again', 'stop'] as const;
const MOVE = 'must be next, back, stay, start again or stop, or as in forward 2, back 2 or stage 3';
const stageMove = z.union(
  [z.literal([...MOVES, 'forward']), words(/^(forward|back|stage) [1-9]\d{0,2}$/, MOVE)],
  MOVE,
);

export const CHANGES = ['press', 'double', 'regress', 'collect'] as const;
export const FROM_WINNINGS = ['parlay', 'power press', 'half press'] as const;

function moveOr(changes: readonly string[]) {
  const error = `${MOVE}; or ${changes.join(', ')}, or as in press $6 or press 1 unit`;
  const change = matching(`(press|regress)( all)?( ${CHIPS})?`, error);
  return [z.union([stageMove, z.literal(changes), change], error), error] as const;
}

function movesOr(changes: readonly string[]) {
  const [one, error] = moveOr(changes);
  const item = z.union([one, z.literal('repeat')], error);
  return z.union([one, listOf(item, LIMITS.stages, 'moves')], error);
}

const [move] = moveOr(CHANGES);
const moneyMove = fields({ by: amount, then: move });

const LASTS = `must be from 1 to ${LIMITS.count} rolls, wins, losses, points, seven-outs or totals, as in 3 rolls, 4 4s or 2 box numbers`;
const nouns = [...COUNTED, ...Object.keys(TOTALS)].map((noun) => noun.replace(' or', 's? or'));
const lasts = matching(`([1-9]\\d?|100) (losses|(${nouns.join('|')})s?)( in a row)?`, LASTS);

const DOWN = "must be don't pass, don't come or don't bets, or as in don't come on 6 and 8";

export const SETTINGS = optionals({
  amounts: oneOf(['dollars', 'units']),
  when: oneOf(['always', 'point on', 'point off']),
  odds: z.union(
    [multiple, fields({ ...all(flats, byNumber), ...all(numberKeys, multiple) })],
    `${ODDS}; or name its bet or numbers, as in { pass: full } or { 6 and 8: 5x }`,
  ),
  'max come bets': count,
  'max times a shooter': count,
  'not on the point': booleanSchema,
  'not on come numbers': booleanSchema,
  'working on the come-out': booleanSchema,
  'take down': matching(`don't (pass|come|bets)( on (${numberKeys.join('|')}))?`, DOWN),
  'on win': movesOr([...CHANGES, ...FROM_WINNINGS]),
  'on loss': movesOr(CHANGES),
  'on point made': move,
  'on seven-out': move,
  ...Object.fromEntries(TOTAL_WORDS.map(({ word }) => [word, move])),
  ...Object.fromEntries(MONEY_WORDS.map(({ word }) => [word, moneyMove])),
  'no more than needed': booleanSchema,
  'max bet': amount,
  'at the cap': move,
  lasts: z.union([count, lasts], LASTS),
  'after that': move,
  'after the last': stageMove,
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

const STAGE = {
  ...bets(
    z.union([amount, listOf(amount, LIMITS.stages, 'amounts')], `${AMOUNT}, or a list of them`),
  ),
  ...SETTINGS,
};

const stage = z.union(
  [z.literal('nothing'), fields(STAGE)],
  'must hold bets, as in field: 5, or be the word nothing',
);

const PART = { ...STAGE, stages: z.optional(listOf(stage, LIMITS.stages, 'stages')) };

export const definitionSchema = fields({
  ...optionals({ $schema: stringSchema, name: stringSchema, description: stringSchema }),
  ...PART,
  parts: z.optional(listOf(fields(PART), LIMITS.parts, 'parts')),
});
