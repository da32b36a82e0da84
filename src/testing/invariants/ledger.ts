import { invalid, isObject } from '../../core/errors.js';
import type { CrapsEvent } from '../../core/events.js';
import type { Point } from '../../core/rules.js';
import { firstBreach, listLog, type Breach } from './invariant.js';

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
  return listLog(log, (event, field) => {
    if (isObject(event)) return event;
    throw invalid('INVALID_EVENT', field, 'an object', event);
  });
}

/** The ledger at the end of a log. */
export const closingLedger = (events: readonly CrapsEvent[]) => events.reduce(post, EMPTY);

/** A law of a whole log, from a law of each entry. */
export function atEachEvent(law: (entry: Entry) => Breach) {
  return (events: readonly CrapsEvent[]): Breach => {
    let after = EMPTY;
    return firstBreach(events, (event, index) => {
      const before = after;
      after = post(before, event);
      return law({ event, previous: events[index - 1], before, after });
    });
  };
}
