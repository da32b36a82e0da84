import { invalid, isObject } from '../../core/errors.js';
import type { CrapsEvent } from '../../core/events.js';
import type { Point } from '../../core/rules.js';

/** Where a session stands by its log alone: worked out here, not read from the events' totals. */
export interface Ledger {
  readonly balance: number;
  readonly baseBet: number;
  /** The last bet placed. */
  readonly bet: number;
  readonly gamesPlayed: number;
  readonly point: Point | null;
  readonly rollCount: number;
  readonly finished: boolean;
}

/** An event, with the one before it and the ledger on either side. */
export interface Entry {
  readonly event: CrapsEvent;
  readonly previous: CrapsEvent | undefined;
  readonly before: Ledger;
  readonly after: Ledger;
}

const NO_GAME = { point: null, rollCount: 0 } as const;
const EMPTY: Ledger = {
  ...NO_GAME,
  balance: 0,
  baseBet: 0,
  bet: 0,
  gamesPlayed: 0,
  finished: false,
};

function post(ledger: Ledger, event: CrapsEvent): Ledger {
  switch (event.type) {
    case 'started':
      return { ...EMPTY, balance: event.balance, baseBet: event.bet };
    case 'betChanged':
      return { ...ledger, baseBet: event.baseBet };
    case 'betPlaced':
      return { ...ledger, bet: event.bet };
    case 'rolled':
      return { ...ledger, rollCount: ledger.rollCount + 1 };
    case 'pointSet':
      return { ...ledger, point: event.point };
    case 'gameEnded': {
      const balance = ledger.balance + (event.won ? ledger.bet : -ledger.bet);
      return { ...ledger, ...NO_GAME, balance, gamesPlayed: ledger.gamesPlayed + 1 };
    }
    case 'finished':
      return { ...ledger, ...NO_GAME, finished: true };
    default:
      return ledger;
  }
}

export function listEvents(log: Iterable<CrapsEvent>): readonly CrapsEvent[] {
  if (!isObject(log) || !(Symbol.iterator in log)) {
    throw invalid('INVALID_ARGUMENT', 'events', 'an array or another iterable', log);
  }
  const events = [...log];
  const stray = events.findIndex((event) => !isObject(event));
  if (stray >= 0) throw invalid('INVALID_EVENT', `events[${stray}]`, 'an object', events[stray]);
  if (events[0]?.type === 'started') return events;
  throw invalid('INVALID_ARGUMENT', 'the first event of a log', '"started"', events[0]?.type);
}

export function* entriesOf(events: readonly CrapsEvent[]): Generator<Entry> {
  let before = EMPTY;
  let previous: CrapsEvent | undefined;
  for (const event of events) {
    const after = post(before, event);
    yield { event, previous, before, after };
    before = after;
    previous = event;
  }
}
