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
  if ('player' in event) {
    throw new CrapsError(
      'INVALID_EVENT',
      'the event is of a table: use narrateTable or TableMetrics',
    );
  }
  const type = event.type as CrapsEvent['type'];
  if (!Object.hasOwn(NUMBERS, type)) {
    throw invalid('INVALID_EVENT', 'event.type', 'the type of an event of a simulation', type);
  }
  for (const field of NUMBERS[type]) {
    if (typeof event[field] === 'number') continue;
    throw invalid('INVALID_EVENT', `event.${field}`, 'a number', event[field]);
  }
}
