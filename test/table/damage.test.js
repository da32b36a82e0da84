import { expect, test } from 'vitest';
import { scriptedDice, seededDice } from '../../src/entries/index.js';
import { playStrategy, strategies } from '../../src/entries/strategy.js';
import { Table } from '../../src/entries/table.js';
import { crapsError } from '../support/values.js';
import { open, play } from './play.js';

const roll = { type: 'roll' };

test.each([
  { ...seededDice('s'), left: 99 },
  { kind: 'seeded' },
  { kind: 'scripted' },
  { ...scriptedDice([7]), next: -1 },
  { ...scriptedDice([7]), rolls: [13] },
  'seed',
])('damaged dice are refused wherever they enter: %j', (dice) => {
  const table = { ...open(), dice };
  for (const enter of [
    () => Table.create({ players: [], dice }),
    () => Table.reduce(table, roll),
    () => Table.check(table, roll),
    () => Table.save(table),
    () => playStrategy(strategies.pass.create(5), { rail: 100, dice }),
  ]) {
    expect(enter).toThrow(crapsError('INVALID_DICE'));
  }
});

test('a table whose events were emptied is saved and played on, counting from 0', () => {
  const table = { ...play('pass $10; 4'), events: [] };
  expect(Table.restore(Table.save(table))).toEqual(table);
  expect(play('4', table).events).toMatchObject([{ seq: 0 }, { seq: 1, rail: 1010 }, { seq: 2 }]);
});
