import { expect, test } from 'vitest';
import { readFields } from '../../../docs/apps/lab/model/fields.js';
import { replayOf, takeDowns } from '../../../docs/apps/lab/model/replay.js';
import { askStrategy } from '../../../src/entries/strategy.ts';
import { Table } from '../../../src/table/table.ts';
import { reportOn, setupOf } from './setups.js';

function railAfter({ table, strategy, rolls }) {
  let memory;
  for (let roll = 0; roll < rolls; roll++) {
    const turn = askStrategy(strategy, table, 'player', memory);
    memory = turn.memory;
    table = [...turn.actions, { type: 'roll' }].reduce(Table.reduce, table);
  }
  const [{ rail, bets }] = takeDowns(table.players[0].bets).reduce(Table.reduce, table).players;
  expect(bets).toEqual([]);
  return rail;
}

const ENTRIES = [
  { builtIn: 'martingale' },
  { builtIn: 'dont-pass-odds' },
  { text: 'buy: { 4: 20 }\nlay: { 10: 40 }\ncome: 10\nmax come bets: 1' },
  { text: 'small: 5' },
];

test.each([
  ['the last roll', {}],
  ['a goal or a limit', { winGoal: '40', lossLimit: '90' }],
  ['ruin', { rail: '30' }],
  ['a table that refuses bets', { variant: 'crapless', odds: '0' }],
])('a session that is replayed ends on its reported result: %s', (_, fields) => {
  const setup = setupOf(ENTRIES, { sessions: '7', rolls: '25', ...fields });
  const { options } = readFields(setup.fields);
  for (const [at, { sessions, result }] of reportOn(setup).scores.entries()) {
    const nets = { worst: result.min, median: result.quantiles.p50, best: result.max };
    for (const [which, { number, net }] of Object.entries(sessions)) {
      expect(net).toBe(nets[which]);
      expect(railAfter(replayOf(ENTRIES[at], options, number)) - options.rail).toBe(net);
    }
  }
});
