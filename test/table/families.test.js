// What the rest of the library takes for granted of every family of bets, a new one too.
import { expect, test } from 'vitest';
import { ROLLS } from '../../src/core/roll.js';
import { seededDice } from '../../src/entries/index.js';
import { legalBets, spotName, Table } from '../../src/entries/table.js';
import { awaitedNumber, definitionOf, KINDS } from '../../src/table/bets/index.js';
import { isContract } from '../../src/table/check.js';
import { offeredSpots } from '../../src/table/spot.js';
import { open, play } from './play.js';

/** The tables before each roll of a player who keeps a chip on every spot. */
function crowdedTables(variant) {
  const player = 'ann';
  let table = { ...open({ variant }, 1e6), dice: seededDice('crowded') };
  return Array.from({ length: 25 }, () => {
    for (const bet of legalBets(table, player)) {
      table = Table.reduce(table, { type: 'bet', player, bet: { ...bet, amount: 1 } });
    }
    const before = table;
    table = Table.reduce(table, { type: 'roll' });
    return before;
  });
}

const tables = ['standard', 'crapless'].flatMap(crowdedTables);
const betsOf = ({ players }) => players[0].bets;

test('the tables below hold every kind', () => {
  expect(new Set(tables.flatMap(betsOf).map(({ kind }) => kind))).toEqual(new Set(KINDS));
});

test('each spot has a name of its own, which caches go by', () => {
  for (const { rules } of [tables[0], tables.at(-1)]) {
    const names = offeredSpots(rules).map(spotName);
    expect(names).toEqual([...new Set(names)]);
  }
});

test('only its number and the 7 touch a bet that waits on a number, so settling may skip the rest', () => {
  const touched = tables.flatMap((table) =>
    betsOf(table).filter((bet) => {
      if (awaitedNumber(bet) === undefined) return false;
      return ROLLS.some((roll) => {
        const total = roll[0] + roll[1];
        if (total === 7 || total === bet.number) return false;
        const decision = total === table.point ? 'pointMade' : 'noDecision';
        return definitionOf(bet).settle(bet, { roll, total, decision }, table.rules) !== null;
      });
    }),
  );
  expect(touched).toEqual([]);
});

test("a seven-out decides every contract bet, so a shooter's worth ends there", () => {
  const after = tables.filter(({ point }) => point !== null).map((table) => play('3-4', table));
  const isBound = (table) => (bet) => isContract(bet, table) || bet.hits;
  expect(after.length).toBeGreaterThan(10);
  expect(after.flatMap((table) => betsOf(table).filter(isBound(table)))).toEqual([]);
});

test('whatever a bet has collected is saved and restored', () => {
  for (const table of tables)
    expect(betsOf(Table.restore(Table.save(table)))).toEqual(betsOf(table));
});
