import { checkDice, type Dice } from '../core/dice.js';
import { invalid, isObject, quote } from '../core/errors.js';
import { isWhole, type Total } from '../core/roll.js';
import type { TableEvent } from './events.js';
import type { HouseRules } from './house-rules.js';
import type { TablePoint } from './points.js';
import { readRules } from './rules-schema.js';
import type { LayoutBet } from './spot.js';

/** Somebody at the table. */
export interface Player {
  /** Any string. */
  readonly id: string;
  /** The money that is not on the layout. */
  readonly rail: number;
  /** One for each spot, in the order in which they were made. */
  readonly bets: readonly LayoutBet[];
}

/** The fields of a table. They stand apart from its functions, which import all the rest. */
export interface TableState {
  readonly rules: HouseRules;
  /** In seating order. */
  readonly players: readonly Player[];
  /** Null before a come-out roll. */
  readonly point: TablePoint | null;
  /** Counts the shooters' hands, from 1. A seven-out ends one. */
  readonly shooter: number;
  /** The player who holds the dice, or null where nobody has money or a bet. */
  readonly shooterId: string | null;
  /** The rolls that this shooter has made. */
  readonly handRolls: number;
  /** Null until the table's first roll. */
  readonly lastTotal: Total | null;
  /** Seeded dice foretell every roll: keep them out of a state that players can see. */
  readonly dice: Dice | null;
  /** Those of the last action only, so that the state never grows. */
  readonly events: readonly TableEvent[];
}

export function newTable(
  seated: readonly Omit<Player, 'bets'>[],
  rules: HouseRules,
  dice: Dice | null,
): TableState {
  const players = seated.map(({ id, rail }) => ({ id, rail, bets: [] }));
  const joined = seated.map(
    ({ id, rail }, seat) => ({ type: 'joined', seq: seat + 1, player: id, rail }) as const,
  );
  return {
    rules,
    players,
    point: null,
    shooter: 1,
    shooterId: shooterFrom(players, 0),
    handRolls: 0,
    lastTotal: null,
    dice,
    events: [{ type: 'started', seq: 0 }, ...joined],
  };
}

/** Catches a wrong argument, such as a simulation, and damaged dice. `restore` checks in full. */
export function readTable(table: unknown): TableState {
  if (!isObject(table) || !table.players || !table.rules || !table.events) {
    throw invalid('INVALID_ARGUMENT', 'table', 'from Table.create() or restore()', table);
  }
  if (table.dice !== null && table.dice !== undefined) checkDice(table.dice);
  return upToDate(table) as TableState;
}

/** The first takes a table of version 1 to version 2, and so on. */
export const MIGRATIONS = [fromVersion1, fromVersion2];

/** A table that was stored as plain JSON names no version, so the fields that it lacks tell it. */
export function upToDate(table: unknown): unknown {
  if (!isObject(table) || !isObject(table.rules)) return table;
  const newer = table.shooterId === undefined ? fromVersion1(table) : table;
  return table.rules.vigRounding === undefined ? fromVersion2(newer) : newer;
}

/** Adds what version 1 lacked. It kept no shooter, so the dice are taken to have gone round. */
function fromVersion1(table: unknown): unknown {
  if (!isObject(table) || !isObject(table.rules)) return table;
  const { players, shooter } = table;
  const isSeated = (player: unknown) => isObject(player) && Array.isArray(player.bets);
  const isSound =
    Array.isArray(players) && players.every(isSeated) && isWhole(shooter, 1, Infinity);
  return {
    shooterId: isSound ? shooterFrom(players as Player[], shooter - 1) : null,
    ...table,
    rules: { maxPayout: null, notOffered: [], ...table.rules },
  };
}

/** The kinds that came with version 3, each with the older ones that a house books it beside. */
const AKIN = { placeToLose: ['place', 'lay'], hornHigh: ['horn'] };

/** Adds what version 2 lacked. A house treats each new kind as it did those akin to it. */
function fromVersion2(table: unknown): unknown {
  if (!isObject(table) || !isObject(table.rules)) return table;
  const { pays, worksOnComeOut, notOffered } = table.rules;
  if (!isObject(pays) || !isObject(worksOnComeOut) || !Array.isArray(notOffered)) return table;
  const refused = Object.entries(AKIN).flatMap(([kind, akin]) =>
    akin.some((older) => notOffered.includes(older)) ? [kind] : [],
  );
  const rules = {
    vigRounding: 'nearest',
    ...table.rules,
    pays: { placeToLose: readRules().pays.placeToLose, ...pays },
    worksOnComeOut: { placeToLose: worksOnComeOut.lay, ...worksOnComeOut },
    notOffered: [...(notOffered as unknown[]), ...refused],
  };
  return { ...table, rules };
}

/** Who gets the dice when they come to a seat: the first from there on with money or a bet. */
export function shooterFrom(players: readonly Player[], seat: number): string | null {
  for (let passed = 0; passed < players.length; passed++) {
    const { id, rail, bets } = players[(seat + passed) % players.length] as Player;
    if (rail > 0 || bets.length > 0) return id;
  }
  return null;
}

export function playerAt({ players }: TableState, id: string): Player | undefined {
  return players.find((player) => player.id === id);
}

/** The player whom an argument names. */
export function readPlayer(table: TableState, id: string): Player {
  const player = playerAt(table, id);
  if (player) return player;
  const ids = quote(table.players.map((seated) => seated.id));
  throw invalid('INVALID_ARGUMENT', 'player', `the id of a player at the table, ${ids}`, id);
}

// The table is written out in full: spreading one is many times slower.
export function withPlayers(
  table: TableState,
  players: readonly Player[],
  events: readonly TableEvent[],
  shooterId = table.shooterId,
): TableState {
  return {
    rules: table.rules,
    players,
    point: table.point,
    shooter: table.shooter,
    shooterId,
    handRolls: table.handRolls,
    lastTotal: table.lastTotal,
    dice: table.dice,
    events,
  };
}

/** The table with a seated player brought up to date. */
export function withPlayer(
  table: TableState,
  player: Player,
  events: readonly TableEvent[],
): TableState {
  const players = table.players.map((seated) => (seated.id === player.id ? player : seated));
  return withPlayers(table, players, events);
}
