import { invalid, isObject, quote } from '../../core/errors.js';
import { isWhole } from '../../core/roll.js';
import { definitionOf, DEFINITIONS } from '../../table/bets/index.js';
import { isBehind } from '../../table/bets/odds.js';
import { pointsOf } from '../../table/points.js';
import { betOn, isOffered, limitsOf, spotName, type LayoutBet } from '../../table/spot.js';
import { shooterFits } from '../../table/state-schema.js';
import { upToDate, type Player } from '../../table/state.js';
import type { Table } from '../../table/table.js';
import { firstOf, invariants, type Breach } from '../invariants/invariant.js';

export function readTable(table: Table): Table {
  const isBet = (bet: unknown) => isObject(bet) && DEFINITIONS.has(bet.kind);
  const isPlayer = (player: unknown) =>
    isObject(player) && Array.isArray(player.bets) && player.bets.every(isBet);
  const players: unknown = isObject(table) && isObject(table.rules) && table.players;
  if (Array.isArray(players) && players.every(isPlayer)) return upToDate(table) as Table;
  throw invalid('INVALID_ARGUMENT', 'table', 'a table, with its rules, players and bets', table);
}

/** A law of a whole table, from a law of each bet. */
function ofEachBet(law: (bet: LayoutBet, player: Player, table: Table) => Breach) {
  return (table: Table): Breach =>
    firstOf(table.players, (player) =>
      firstOf(player.bets, (bet) => {
        const breach = law(bet, player, table);
        return breach && `${spotName(bet)}, held by ${quote(player.id)}, ${breach}`;
      }),
    );
}

/** The laws that hold in every state of a table, by name. */
export const tableInvariants = invariants(readTable, {
  railIsNeverNegative({ players }) {
    const short = players.find(({ rail }) => !isWhole(rail, 0, Number.MAX_SAFE_INTEGER));
    if (!short) return null;
    return `the rail of ${quote(short.id)} is ${quote(short.rail)}, not a whole number from 0`;
  },

  playersAreSeatedOnce({ players }) {
    const twin = players.find(({ id }, seat) => players.findIndex((p) => p.id === id) < seat);
    return twin ? `${quote(twin.id)} has two seats` : null;
  },

  theShooterIsSeated: (table) =>
    shooterFits(table) ? null : `the shooter is ${quote(table.shooterId)}, which no play leads to`,

  pointIsOneOfThePoints: ({ point, rules }) =>
    point === null || pointsOf(rules).includes(point)
      ? null
      : `the point is ${quote(point)} at a ${rules.variant} table`,

  betsAreOffered: ofEachBet((bet, _, { rules }) =>
    isOffered(bet, rules) ? null : 'is not a bet under these rules',
  ),

  eachSpotHoldsOneBet: ofEachBet((bet, player) =>
    player.bets.indexOf(betOn(player, bet) ?? bet) === player.bets.lastIndexOf(bet)
      ? null
      : 'is there twice',
  ),

  oddsStandBehindAFlatBet: ofEachBet((bet, { bets }) =>
    bet.kind !== 'odds' || bets.some((flat) => isBehind(bet, flat)) ? null : 'has no flat bet',
  ),

  betsAreWithinTheLimits: ofEachBet((bet, player, { rules }) => {
    const { min, max } = limitsOf(bet, rules, player);
    if (isWhole(bet.amount, min, max)) return null;
    return `is ${quote(bet.amount)}, not a whole number from ${min} to ${max}`;
  }),

  betsFitTheHand: ofEachBet((bet, player, table) =>
    (definitionOf(bet).canStand?.(bet, table, player) ?? true)
      ? null
      : `cannot stand with the point ${quote(table.point)} after a total of ${quote(table.lastTotal)}`,
  ),
});

/**
 * Checks a table against all the {@link tableInvariants}.
 * @throws `CrapsError` `INVARIANT_BROKEN`, with the first law that is broken, and how.
 */
export function assertTable(table: Table): void {
  for (const invariant of Object.values(tableInvariants)) invariant(table);
}
