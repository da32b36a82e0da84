// A case, and what our own table makes of it.
import { MAX_AMOUNT } from '../../core/money.js';
import type { Roll } from '../../core/roll.js';
import type { HouseRules } from '../../table/house-rules.js';
import { attempt } from '../../table/reducer.js';
import { applyRoll } from '../../table/settle.js';
import type { Bet } from '../../table/spot.js';
import { newTable, type Player } from '../../table/state.js';
import type { Table } from '../../table/table.js';

/** One player comes to a new table with `rail`. In each step they make `bets`, and the dice roll. */
export interface TableCase {
  rail: number;
  steps: { bets: Bet[]; roll: [number, number] }[];
}

export interface Step {
  readonly bets: readonly Bet[];
  readonly roll: Roll;
}

/** A case as it is kept here. Its rail follows from its bets. */
export type Steps = readonly Step[];

export const PLAYER = 'you';

export const betsIn = (steps: Steps): Bet[] => steps.flatMap(({ bets }) => bets);

/** The bet that a case is about. Every case has one. */
export const lastBet = (steps: Steps) => betsIn(steps).at(-1) as Bet;

export const playerOf = (table: Table) => table.players[0] as Player;

/** A round sum that covers every bet, with any vig. */
function railFor(steps: Steps): number {
  let staked = 0;
  for (const { bets } of steps) for (const { amount } of bets) staked += amount;
  let rail = 1000;
  while (rail < 2 * staked && rail < MAX_AMOUNT) rail *= 10;
  return rail;
}

/** A copy that shares nothing, so that an engine may change it. */
export function toCase(steps: Steps): TableCase {
  const copy = (bet: Bet) => (bet.faces ? { ...bet, faces: [...bet.faces] } : { ...bet });
  return {
    rail: railFor(steps),
    steps: steps.map(({ bets, roll }) => ({ bets: bets.map(copy), roll: [roll[0], roll[1]] })),
  };
}

export function openTable(rules: HouseRules, rail = MAX_AMOUNT): Table {
  return newTable([{ id: PLAYER, rail }], rules, null);
}

/** The table with a bet made, or null if it is refused. */
export function withBet(table: Table, bet: Bet): Table | null {
  const next = attempt(table, { type: 'bet', player: PLAYER, bet });
  return next.events[0]?.type === 'rejected' ? null : next;
}

export const withRoll = (table: Table, roll: Roll): Table => applyRoll(table, roll, false, null);

/** The table after each bet and each roll, or null if a bet is refused. */
export function replay(steps: Steps, rules: HouseRules): Table[] | null {
  const tables: Table[] = [];
  let table: Table | null = openTable(rules, railFor(steps));
  for (const { bets, roll } of steps) {
    for (const bet of bets) {
      table = withBet(table, bet);
      if (!table) return null;
      tables.push(table);
    }
    table = withRoll(table, roll);
    tables.push(table);
  }
  return tables;
}

/** The rail plus the stakes after each roll, or null if a bet is refused. */
export function rightAnswer(steps: Steps, rules: HouseRules): number[] | null {
  const rolled = replay(steps, rules)?.filter(({ events }) => events[0]?.type === 'rolled');
  return rolled?.map((table) => worthOf(playerOf(table))) ?? null;
}

function worthOf({ rail, bets }: Player): number {
  return bets.reduce((sum, { amount }) => sum + amount, rail);
}
