import { invalid, isObject, quote } from '../core/errors.js';
import type { TableEvent } from './events.js';
import type { Player, Table } from './table.js';

/** Catches a wrong argument, such as a simulation or a save's text. `restore` checks in full. */
export function checkTable(table: unknown): void {
  if (isObject(table) && table.players && table.rules && table.events) return;
  throw invalid('INVALID_ARGUMENT', 'table', 'from Table.create() or restore()', table);
}

export function playerAt({ players }: Table, id: string): Player | undefined {
  return players.find((player) => player.id === id);
}

/** The player whom an argument names. */
export function readPlayer(table: Table, id: string): Player {
  checkTable(table);
  const player = playerAt(table, id);
  if (player) return player;
  const ids = quote(table.players.map((seated) => seated.id));
  throw invalid('INVALID_ARGUMENT', 'player', `the id of a player at the table, ${ids}`, id);
}

// The table is written out in full: spreading one is many times slower.
export function withPlayers(
  table: Table,
  players: readonly Player[],
  events: readonly TableEvent[],
): Table {
  return {
    rules: table.rules,
    players,
    point: table.point,
    shooter: table.shooter,
    handRolls: table.handRolls,
    lastTotal: table.lastTotal,
    dice: table.dice,
    events,
  };
}

/** The table with a seated player brought up to date. */
export function withPlayer(table: Table, player: Player, events: readonly TableEvent[]): Table {
  const players = table.players.map((seated) => (seated.id === player.id ? player : seated));
  return withPlayers(table, players, events);
}
