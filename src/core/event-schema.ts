import * as z from 'zod/mini';
import { FINISH_REASONS, type CrapsEvent, type EventOf } from './events.js';
import { FACES, sumOf, TOTALS, type Roll } from './roll.js';
import { isWin, OUTCOMES, POINTS } from './rules.js';
import { arrayOf, booleanSchema, fields, oneOf, requirements } from './schema.js';
import { stringSchema, variants, wholeNumber } from './schema.js';

const count = wholeNumber(0);
const positive = wholeNumber(1);

export const pointSchema = oneOf([...POINTS, null]);
export const totalSchema = oneOf(TOTALS);
export const rollSchema = arrayOf(oneOf(FACES)).check(
  z.refine((faces) => faces.length === 2, { error: 'must be two faces', abort: true }),
) as z.ZodMiniType as z.ZodMiniType<Roll>;

export function event<Type extends string, Shape extends z.core.$ZodLooseShape>(
  type: Type,
  shape: Shape,
) {
  return fields({ type: z.literal(type), seq: count, ...shape });
}

export const totalIsTheSum = requirements<{ roll: Roll; total: number }>(({ roll, total }) => [
  ['total', total === sumOf(roll), 'the sum of the faces'],
]);

/** A zod schema for one event, such as one read from a log or a socket. */
export const eventSchema: z.ZodMiniType<CrapsEvent> = variants('type', [
  event('started', { name: stringSchema, balance: positive, bet: positive }),
  event('betPlaced', { gameNumber: positive, bet: positive, balance: positive }),
  event('rolled', {
    gameNumber: positive,
    roll: rollSchema,
    total: totalSchema,
    point: pointSchema,
    totalOnly: z.optional(oneOf([true])),
  }).check(totalIsTheSum),
  event('pointSet', { gameNumber: positive, point: oneOf(POINTS) }),
  event('gameEnded', {
    gameNumber: positive,
    outcome: oneOf(OUTCOMES),
    won: booleanSchema,
    point: pointSchema,
    rollCount: positive,
    bet: positive,
    balance: count,
  }).check(
    requirements<EventOf<'gameEnded'>>(({ outcome, won }) => [
      ['won', won === isWin(outcome), `${String(!won)} for ${outcome}`],
    ]),
  ),
  event('betChanged', { baseBet: positive }),
  event('finished', { reason: oneOf(FINISH_REASONS), balance: count }),
  event('rejected', {
    code: oneOf(['INVALID_AMOUNT', 'POINT_IS_ON', 'FINISHED', 'NO_DICE']),
    message: stringSchema,
    min: z.optional(positive),
    max: z.optional(positive),
  }),
]);
