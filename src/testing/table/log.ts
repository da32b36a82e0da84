import { parse } from '../../core/schema.js';
import { nextSeq } from '../../core/state.js';
import { tableEventSchema } from '../../table/event-schema.js';
import type { TableEvent } from '../../table/events.js';
import { sameSpot } from '../../table/spot.js';
import type { Table } from '../../table/table.js';
import { firstBreach, invariants, listLog, mustBe, uphold } from '../invariants/invariant.js';
import type { Breach } from '../invariants/invariant.js';
import { Books } from './books.js';
import { readTable } from './state.js';

/** A log, and the table just before it. */
interface Log {
  readonly log: readonly TableEvent[];
  readonly from: Pick<Table, 'players' | 'point' | 'shooter' | 'events'>;
}

/** A law of a table's events: of all of them, or of those that came after the table `from`. */
interface LogInvariant {
  // eslint-disable-next-line @typescript-eslint/unified-signatures -- `forEach` passes an index
  (events: Iterable<TableEvent>, from: Table | undefined): void;
  (events: Iterable<TableEvent>): void;
}

const NO_TABLE_YET = { players: [], point: null, shooter: 1, events: [] };

function readLog(events: Iterable<TableEvent>, from?: unknown): Log {
  // `logs.forEach(assertTableLog)` passes an index.
  const isResumed = from !== undefined && typeof from !== 'number';
  const read = (event: TableEvent, field: string) =>
    parse(tableEventSchema, event, 'INVALID_EVENT', field);
  return {
    from: isResumed ? readTable(from as Table) : NO_TABLE_YET,
    log: listLog(events, read, isResumed),
  };
}

const SETTLEMENTS = ['betWon', 'betLost', 'betPushed', 'betReturned', 'betMoved', 'betMarked'];

/** What only a roll brings about. A player who leaves may give a bet up at any time. */
function isSettlement(event: TableEvent | undefined): boolean {
  if (!event || 'forfeited' in event) return false;
  return SETTLEMENTS.includes(event.type) || 'byDealer' in event;
}

/** The point after an event. */
function pointAfter(point: number | null, event: TableEvent): number | null {
  if (event.type === 'pointSet') return event.point;
  return event.type === 'pointMade' || event.type === 'sevenOut' ? null : point;
}

/** A log does not name its variant, so a come-out roll of 2, 3, 11 or 12 may go either way. */
function rollsMoveThePoint({ log, from }: Log): Breach {
  let point: number | null = from.point;
  let due: TableEvent['type'] | null = null;
  let isOptional = false;
  let total = 0;
  return firstBreach(log, (event) => {
    if (isSettlement(event)) return null;
    const expected = due;
    due = null;
    if (event.type === 'pointSet' || event.type === 'pointMade' || event.type === 'sevenOut') {
      if (expected === null) return 'no roll has led to it';
      const number = point ?? total;
      point = pointAfter(point, event);
      return mustBe('type', expected, event.type) ?? mustBe('point', number, event.point);
    }
    if (expected !== null && !isOptional) return mustBe('type', expected, event.type);
    if (event.type !== 'rolled') return null;
    ({ total } = event);
    isOptional = point === null && (total < 4 || total > 10);
    if (point === null) due = total === 7 ? null : 'pointSet';
    else if (total === point || total === 7) due = total === 7 ? 'sevenOut' : 'pointMade';
    return mustBe('point', point, event.point);
  });
}

const LAWS = {
  seqRisesByOne: ({ log, from }: Log) =>
    firstBreach(log, ({ seq }, index) => mustBe('seq', nextSeq(from) + index, seq)),

  everyChipIsAccountedFor({ log, from }: Log) {
    const books = new Books(from.players);
    return firstBreach(log, (event) => books.enter(event));
  },

  onlyRollsSettleBets: ({ log }: Log) =>
    firstBreach(log, (event, index) => {
      const isInRoll = log[index - 1]?.type === 'rolled' || isSettlement(log[index - 1]);
      return isInRoll || !isSettlement(event) ? null : 'no roll has led to it';
    }),

  theDealerBetsOnlyWinners: ({ log }: Log) =>
    firstBreach(log, (event, index) => {
      if (event.type !== 'betPlaced' || !event.byDealer) return null;
      const won = log[index - 1];
      if (won?.type !== 'betWon' || won.player !== event.player || !sameSpot(won.bet, event.bet)) {
        return 'it does not follow a win of that bet';
      }
      const { amount, afterWin = 'down' } = won.bet;
      const total = event.bet.amount + (won.staysUp ? amount : 0);
      const press = Math.min(amount, won.winnings);
      const raise = { down: -amount, same: 0, press, parlay: won.winnings };
      return total >= amount && total <= amount + raise[afterWin]
        ? null
        : `"${afterWin}" cannot make ${total} of ${amount}`;
    }),

  rollsMoveThePoint,
};

/**
 * The laws that hold in every log of a table's events, by name. A log begins with `started`, or
 * just after the table `from`, and may end anywhere. A malformed event throws `INVALID_EVENT`.
 */
export const tableLogInvariants: Readonly<Record<keyof typeof LAWS, LogInvariant>> = invariants(
  readLog,
  LAWS,
);

/**
 * Checks a table's log against all the {@link tableLogInvariants}.
 * @throws `CrapsError` `INVARIANT_BROKEN`, with the first law that is broken, and where.
 */
// eslint-disable-next-line @typescript-eslint/unified-signatures -- `forEach` passes an index
export function assertTableLog(events: Iterable<TableEvent>, from: Table | undefined): void;
export function assertTableLog(events: Iterable<TableEvent>): void;
export function assertTableLog(events: Iterable<TableEvent>, from?: Table): void {
  const log = readLog(events, from);
  for (const [name, law] of Object.entries(LAWS)) uphold(name, law(log));
}

/**
 * Checks that a table is the one that its log leads to, from the start or `from` a table: the same
 * players in their seats, with the same rails and stakes, and the same point and shooter.
 * @throws `CrapsError` `INVARIANT_BROKEN`
 */
export function assertTableMatchesLog(
  table: Table,
  events: Iterable<TableEvent>,
  from?: Table,
): void {
  const { log, from: start } = readLog(events, from);
  const { players, point, shooter } = readTable(table);
  const books = new Books(start.players);
  const sevenOuts = log.filter(({ type }) => type === 'sevenOut').length;
  const breach =
    firstBreach(log, (event) => books.enter(event)) ??
    mustBe('point', log.reduce<number | null>(pointAfter, start.point), point) ??
    mustBe('shooter', start.shooter + sevenOuts, shooter) ??
    books.audit(players);
  uphold('tableFollowsFromTheEvents', breach);
}
