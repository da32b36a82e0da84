import { askStrategy } from 'simcraps/strategy';
import { Table } from 'simcraps/table';
import { expect, test } from 'vitest';
import { readFields } from '../../../docs/apps/lab/model/fields.ts';
import { replayOf } from '../../../docs/apps/lab/model/replay.ts';
import { comparisonOf, setupOf } from './setups.js';

/** The player at the end, and every event. The visitor makes the bets `byHand` before each roll. */
function playOut({ table, strategy, rolls, leave }, ...byHand) {
  const events = [];
  function play(actions) {
    for (const action of actions) events.push(...(table = Table.reduce(table, action)).events);
  }
  let memory;
  for (let roll = 0; roll < rolls; roll++) {
    play(byHand.map((bet) => ({ type: 'bet', player: 'player', bet })));
    const turn = askStrategy(strategy, table, 'player', memory);
    memory = turn.memory;
    play([...turn.actions, { type: 'roll' }]);
  }
  play(leave(table.players[0]));
  return { ...table.players[0], events };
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
  for (const [at, { sessions, spread }] of comparisonOf(setup).scores.entries()) {
    const nets = { worst: spread.min, median: spread.p50, best: spread.max };
    for (const [which, { number, net }] of Object.entries(sessions)) {
      expect(net).toBe(nets[which]);
      const player = playOut(replayOf(ENTRIES[at], options, number));
      expect(player).toMatchObject({ rail: options.rail + net, bets: [] });
    }
  }
});

test('a replay takes down its own bets, and none that were made by hand', () => {
  const entry = { text: 'place: { 6: 12 }' };
  const replay = replayOf(entry, readFields(setupOf([], { rolls: '30' }).fields).options, 0);
  const { events } = playOut(replay, { kind: 'field', amount: 7 });
  const fates = events.filter(({ type, bet }) => bet?.kind === 'field' && type !== 'betPlaced');
  expect(fates.map(({ type }) => type)).toEqual(Array(30).fill(expect.stringMatching(/Won|Lost/)));

  const bets = [
    { kind: 'place', number: 6, amount: 18 },
    { kind: 'hardway', number: 4, amount: 1 },
  ];
  expect(replay.leave({ bets }).map(({ bet }) => bet)).toEqual([{ ...bets[0], amount: 12 }]);
});
