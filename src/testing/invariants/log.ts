import { CrapsError } from '../../core/errors.js';
import { eventSchema } from '../../core/event-schema.js';
import type { CrapsEvent } from '../../core/events.js';
import { Metrics } from '../../core/metrics.js';
import { decide, isWin, POINTS } from '../../core/rules.js';
import { parse } from '../../core/schema.js';
import type { Simulation } from '../../core/simulation.js';
import { differs, invariants, listLog, uphold, type Breach } from './invariant.js';
import { atEachEvent, closingLedger, listEvents, type Entry } from './ledger.js';
import { readState } from './state.js';

/** What the event before leaves no choice about. */
function forcedEvent({ previous, before: { point, rollCount } }: Entry): object | null {
  if (previous?.type === 'betPlaced') return { type: 'rolled' };
  if (previous?.type !== 'rolled') return null;
  const outcome = decide(POINTS, point, previous.total);
  if (outcome === 'noDecision') return null;
  if (outcome === 'pointSet') return { type: 'pointSet', point: previous.total };
  return { type: 'gameEnded', outcome, won: isWin(outcome), point, rollCount };
}

function rollsDecideGames(entry: Entry): Breach {
  const { event, before } = entry;
  const forced = forcedEvent(entry);
  if (event.type === 'rolled' && event.point !== before.point) {
    return differs(event, { point: before.point });
  }
  if (forced) return differs(event, forced);
  switch (event.type) {
    case 'pointSet':
    case 'gameEnded':
      return 'no roll has led to it';
    case 'rolled':
      return before.point === null ? 'a game begins without a bet' : null;
    case 'betPlaced':
    case 'betChanged':
      return before.point === null ? null : `the point ${before.point} is still on`;
    case 'finished':
      return before.point === null ? null : differs(event, { reason: 'outOfDice' });
    default:
      return null;
  }
}

function playEndsWithTheMoney({ event, before, previous }: Entry): Breach {
  if (previous?.type === 'gameEnded' && before.balance === 0) {
    return differs(event, { type: 'finished', reason: 'broke' });
  }
  if (event.type === 'started' || event.type === 'rejected') return null;
  if (before.finished) return 'the session has finished';
  const broke = event.type === 'finished' && event.reason === 'broke';
  return broke ? `the player is called broke with a balance of ${before.balance}` : null;
}

function eventsAreWellFormed(events: readonly CrapsEvent[]): Breach {
  try {
    listLog(events, (event, field) => parse(eventSchema, event, 'INVALID_EVENT', field));
    return null;
  } catch (error) {
    if (error instanceof CrapsError) return error.message;
    throw error;
  }
}

/**
 * The laws that hold in every log of events, by name. A log begins with `started`, may hold
 * restarts, and may end anywhere.
 */
export const logInvariants = invariants(listEvents, {
  seqRisesByOne: atEachEvent(({ event, previous }) =>
    previous ? differs(event, { seq: previous.seq + 1 }) : null,
  ),

  betNeverExceedsBalance: atEachEvent(({ event, after: { balance } }) =>
    event.type === 'betPlaced' && event.bet > balance
      ? `the bet is ${event.bet}, and the balance only ${balance}`
      : null,
  ),

  betIsAsFullAsTheBalanceAllows: atEachEvent(({ event, before: { bet, baseBet, balance } }) => {
    if (event.type === 'betPlaced') return differs(event, { bet: Math.min(baseBet, balance) });
    return event.type === 'gameEnded' ? differs(event, { bet }) : null;
  }),

  balanceIsNeverNegative: atEachEvent(({ event }) =>
    'balance' in event && event.balance < 0 ? `the balance is ${event.balance}` : null,
  ),

  rollsDecideGames: atEachEvent(rollsDecideGames),

  balanceIsStartPlusWinsMinusLosses: atEachEvent(({ event, after: { balance } }) =>
    'balance' in event ? differs(event, { balance }) : null,
  ),

  gamesAreNumberedInOrder: atEachEvent(({ event, before }) =>
    'gameNumber' in event ? differs(event, { gameNumber: before.gamesPlayed + 1 }) : null,
  ),

  playEndsWithTheMoney: atEachEvent(playEndsWithTheMoney),

  // Last, since the laws above say more about a wrong number than the schema can.
  eventsAreWellFormed,
});

/**
 * Checks a log against all the {@link logInvariants}.
 * @throws `CrapsError` `INVARIANT_BROKEN`, with the first law that is broken, and where.
 */
export function assertLog(events: Iterable<CrapsEvent>): void {
  const list = listEvents(events);
  for (const invariant of Object.values(logInvariants)) invariant(list);
}

/**
 * Checks that a state is the one that its whole log leads to: the metrics equal the fold of the
 * events, and the money and the game in progress agree with them.
 * @throws `CrapsError` `INVARIANT_BROKEN`
 */
export function assertStateMatchesLog(state: Simulation, events: Iterable<CrapsEvent>): void {
  const list = listEvents(events);
  uphold('metricsEqualTheFoldOfTheEvents', differs(readState(state).metrics, Metrics.fold(list)));
  const { balance, baseBet, point, rollCount } = closingLedger(list);
  const end = list.findLast((event) => event.type === 'started' || event.type === 'finished');
  const finishReason = end?.type === 'finished' ? end.reason : null;
  const breach = differs(state, { balance, baseBet, point, rollCount, finishReason });
  uphold('stateFollowsFromTheEvents', breach);
}
