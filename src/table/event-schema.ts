import * as z from 'zod/mini';
import { event, rollSchema, totalIsTheSum, totalSchema } from '../core/event-schema.js';
import { invalid } from '../core/errors.js';
import { amountSchema, booleanSchema, oneOf, parse } from '../core/schema.js';
import { stringSchema, variants, wholeNumber } from '../core/schema.js';
import { layoutBetSchema, placedBetSchema, spotWith } from './bet-schema.js';
import type { TableEvent } from './events.js';
import { CRAPLESS_POINTS } from './points.js';
import { REJECTION_CODES } from './rejection.js';

export const tablePointSchema = oneOf([...CRAPLESS_POINTS, null]);

const chips = wholeNumber(0);
const player = stringSchema;
const mark = z.optional(oneOf([true]));
const figure = z.optional(chips);
const nextShooter = z.optional(z.nullable(player));
const onBet = { player, bet: layoutBetSchema };

/** A zod schema for one event of a table, such as one read from a log or a socket. */
export const tableEventSchema: z.ZodMiniType<TableEvent> = variants('type', [
  event('started', {}),
  event('joined', { player, rail: chips }),
  event('boughtIn', { player, amount: amountSchema, rail: chips }),
  event('left', { player, amount: chips, nextShooter }),
  event('betPlaced', { player, bet: placedBetSchema, vig: chips, rail: chips, byDealer: mark }),
  event('betTakenDown', { ...onBet, vig: chips, rail: chips }),
  event('workingSet', { player, bet: spotWith({}), working: booleanSchema, always: mark }),
  event('rolled', {
    roll: rollSchema,
    total: totalSchema,
    point: tablePointSchema,
    totalOnly: mark,
  }).check(totalIsTheSum),
  event('betMoved', { ...onBet, number: totalSchema }),
  event('betMarked', { ...onBet, number: totalSchema }),
  event('betWon', {
    ...onBet,
    winnings: chips,
    vig: chips,
    staysUp: booleanSchema,
    rail: chips,
    capped: mark,
  }),
  event('betLost', { ...onBet, returned: chips, rail: chips, forfeited: mark }),
  event('betPushed', { ...onBet, rail: chips }),
  event('betReturned', { ...onBet, rail: chips }),
  event('pointSet', { point: oneOf(CRAPLESS_POINTS) }),
  event('pointMade', { point: oneOf(CRAPLESS_POINTS) }),
  event('sevenOut', { point: oneOf(CRAPLESS_POINTS), nextShooter }),
  event('rejected', {
    player: z.optional(player),
    code: oneOf(REJECTION_CODES),
    message: stringSchema,
    spot: z.optional(spotWith({})),
    ...{ min: figure, max: figure, held: figure, flat: figure },
    ...{ stake: figure, cost: figure, available: figure },
  }),
]);

export function* readEvents(events: Iterable<TableEvent>): Generator<TableEvent> {
  if (typeof events !== 'object' || !(Symbol.iterator in Object(events))) {
    throw invalid('INVALID_ARGUMENT', 'events', 'an array or another iterable', events);
  }
  let index = 0;
  for (const each of events)
    yield parse(tableEventSchema, each, 'INVALID_EVENT', `events[${index++}]`);
}
