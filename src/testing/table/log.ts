import { quote } from '../../core/errors.js';
import type { TableEvent } from '../../table/events.js';
import { isSameSpot, nameOf } from '../../table/spot.js';
import type { Table } from '../../table/table.js';
import { broken, firstBreach, invariants, mustBe, type Breach } from '../invariants/invariant.js';
import { Books, readLog } from './books.js';
import { readTable } from './state.js';

type Log = readonly TableEvent[];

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
function rollsMoveThePoint(log: Log): Breach {
  let point: number | null = null;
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

/**
 * The laws that hold in every log of a table's events, by name. A log begins with `started`, and
 * may end anywhere. An event that fails `tableEventSchema` throws `INVALID_EVENT`.
 */
export const tableLogInvariants = invariants(readLog, {
  seqRisesByOne: (log) => firstBreach(log, ({ seq }, index) => mustBe('seq', index, seq)),

  everyChipIsAccountedFor(log) {
    const books = new Books();
    return firstBreach(log, (event) => books.enter(event));
  },

  onlyRollsSettleBets: (log) =>
    firstBreach(log, (event, index) => {
      const isInRoll = log[index - 1]?.type === 'rolled' || isSettlement(log[index - 1]);
      return isInRoll || !isSettlement(event) ? null : 'no roll has led to it';
    }),

  theDealerBetsOnlyWinners: (log) =>
    firstBreach(log, (event, index) => {
      if (event.type !== 'betPlaced' || !event.byDealer) return null;
      const won = log[index - 1];
      if (
        won?.type !== 'betWon' ||
        won.player !== event.player ||
        !isSameSpot(won.bet, event.bet)
      ) {
        return 'it does not follow a win of that bet';
      }
      const { amount, afterWin = 'down' } = won.bet;
      const total = event.bet.amount + (won.staysUp ? amount : 0);
      const raise = {
        down: -amount,
        same: 0,
        press: Math.min(amount, won.winnings),
        parlay: won.winnings,
      };
      return total >= amount && total <= amount + raise[afterWin]
        ? null
        : `"${afterWin}" cannot make ${total} of ${amount}`;
    }),

  rollsMoveThePoint,
});

/**
 * Checks a table's log against all the {@link tableLogInvariants}.
 * @throws `CrapsError` `INVARIANT_BROKEN`, with the first law that is broken, and where.
 */
export function assertTableLog(events: Iterable<TableEvent>): void {
  const log = readLog(events);
  for (const invariant of Object.values(tableLogInvariants)) invariant(log);
}

/**
 * Checks that a table is the one that its whole log leads to: the same players in their seats, with
 * the same rails and stakes, and the same point and shooter.
 * @throws `CrapsError` `INVARIANT_BROKEN`
 */
export function assertTableMatchesLog(table: Table, events: Iterable<TableEvent>): void {
  const log = readLog(events);
  const { players, point, shooter } = readTable(table);
  const books = new Books();
  let breach =
    firstBreach(log, (event) => books.enter(event)) ??
    mustBe('point', log.reduce(pointAfter, null), point) ??
    mustBe('shooter', 1 + log.filter(({ type }) => type === 'sevenOut').length, shooter) ??
    mustBe('the count of players', books.accounts.size, players.length);
  [...books.accounts].forEach(([id, { rail, stakes }], seat) => {
    const player = players[seat];
    const held = new Map(player?.bets.map((bet) => [nameOf(bet), bet.amount]));
    breach ??=
      mustBe(`players[${seat}].id`, id, player?.id) ??
      mustBe(`the rail of ${quote(id)}`, rail, player?.rail);
    for (const spot of [...stakes.keys(), ...held.keys()]) {
      breach ??= mustBe(`${spot} of ${quote(id)}`, stakes.get(spot) ?? 0, held.get(spot) ?? 0);
    }
  });
  if (breach !== null) throw broken('tableFollowsFromTheEvents', breach);
}
