import { CrapsError, invalid, isObject } from './errors.js';
import type { CrapsEvent } from './events.js';

const NUMBERS: Readonly<Record<CrapsEvent['type'], readonly string[]>> = {
  started: ['balance', 'bet'],
  betPlaced: ['gameNumber', 'bet', 'balance'],
  rolled: ['total'],
  pointSet: ['point'],
  gameEnded: ['rollCount', 'bet', 'balance'],
  betChanged: ['baseBet'],
  finished: ['balance'],
  rejected: [],
};

/** Catches a wrong argument, such as a table's event. `eventSchema` makes the full check. */
export function checkEvent(event: unknown): void {
  if (!isObject(event)) throw invalid('INVALID_EVENT', 'event', 'an object', event);
  const type = event.type as CrapsEvent['type'];
  if (!Object.hasOwn(NUMBERS, type)) {
    throw misfit(event, 'type', 'the type of an event of a simulation');
  }
  for (const field of NUMBERS[type]) {
    if (typeof event[field] === 'number') continue;
    throw misfit(event, field, 'a number');
  }
}

function misfit(event: Readonly<Record<string, unknown>>, field: string, allowed: string): Error {
  return 'player' in event
    ? new CrapsError('INVALID_EVENT', 'the event is of a table: use narrateTable or TableMetrics')
    : invalid('INVALID_EVENT', `event.${field}`, allowed, event[field]);
}
