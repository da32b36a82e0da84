import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Simulation } from '../../src/entries/index.js';
import { legalBets, Table } from '../../src/entries/table.js';
import { fixture } from '../support/cli.js';
import { crapsError } from '../support/values.js';
import { open, play } from './play.js';

const saved = readFileSync(fixture('stored/v1/table-standard.json'), 'utf8');

test('a table saved in mid-hand, with 23 bets up, opens whole and plays on', () => {
  let table = Table.restore(saved);
  expect(table).toMatchObject(JSON.parse(saved).state);
  const rolls = [];
  while (table.shooter === 1) {
    table = Table.reduce(table, { type: 'roll' });
    rolls.push(table.events[0].roll.join('-'));
  }
  expect(rolls.join(' ')).toBe('3-2 2-6 4-4 2-2 5-6 5-3 4-6 2-1 1-5 1-6');
  expect(table.players).toEqual([
    { id: 'Ann', rail: 2045, bets: [] },
    { id: 'Bo', rail: 1454, bets: [] },
  ]);
});

test('version 1 gains a shooter and the new rules at their defaults, also as plain JSON', () => {
  const table = Table.restore(saved);
  expect(table).toMatchObject({ shooterId: 'Ann', rules: { maxPayout: null, notOffered: [] } });
  const roll = { type: 'roll' };
  expect(Table.reduce(JSON.parse(saved).state, roll)).toEqual(Table.reduce(table, roll));
});

test('a table of version 2 opens whole, and plays on with its instructions', () => {
  const text = readFileSync(fixture('stored/v2/table.json'), 'utf8');
  const table = Table.restore(text);
  expect(table).toMatchObject(JSON.parse(text).state);
  const { players } = Table.reduce(table, { type: 'roll', roll: [3, 3] });
  expect(players.map(({ rail, bets }) => [rail, ...bets.map(({ amount }) => amount)])).toEqual([
    [480, 10, 24],
    [480, 20],
  ]);
});

describe.each(['v1/table-standard.json', 'v2/table.json'])('%s', (file) => {
  const saveWith = (rules) => {
    const save = JSON.parse(readFileSync(fixture(`stored/${file}`), 'utf8'));
    return { ...save, state: { ...save.state, rules: { ...save.state.rules, ...rules } } };
  };

  test('gains the rules of version 3 at their defaults, also as plain JSON', () => {
    const table = Table.restore(saveWith({}));
    expect(table.rules).toMatchObject({
      vigRounding: 'nearest',
      pays: { placeToLose: open().rules.pays.placeToLose },
      worksOnComeOut: { placeToLose: true },
    });
    const roll = { type: 'roll', roll: [3, 3] };
    expect(Table.reduce(saveWith({}).state, roll)).toEqual(Table.reduce(table, roll));
    expect(Table.restore(Table.save(saveWith({}).state))).toEqual(table);
  });
});

test.each([
  [{}, 10],
  [{ variant: 'crapless' }, 10],
  [{ notOffered: ['fire'] }, 10],
  [{ notOffered: ['horn'] }, 6],
  [{ notOffered: ['lay'] }, 4],
  [{ notOffered: ['place', 'horn'] }, 0],
])('a house of version 2 with %j offers %i spots of the new kinds', (rules, count) => {
  const state = structuredClone(open({ ...rules, worksOnComeOut: { lay: false } }));
  delete state.rules.vigRounding;
  delete state.rules.pays.placeToLose;
  delete state.rules.worksOnComeOut.placeToLose;
  const table = Table.restore({ format: 'simcraps/table', version: 2, state });
  const added = legalBets(table, 'ann').filter(({ kind }) => /placeToLose|hornHigh/.test(kind));
  expect(added).toHaveLength(count);
  expect(table.rules.worksOnComeOut.placeToLose).toBe(false);
});

test('a table of version 3 opens whole, and plays on with its bets and its vig', () => {
  const text = readFileSync(fixture('stored/v3/table.json'), 'utf8');
  const table = Table.restore(text);
  expect(table).toEqual(JSON.parse(text).state);
  // Horn high loses 5, the buy comes back with its vig of 1, and place to lose wins 5, too little to press.
  expect(play('down buy 10; 3-4', table).players).toEqual([
    {
      id: 'ann',
      rail: 989,
      bets: [{ kind: 'placeToLose', number: 4, amount: 11, afterWin: 'press' }],
    },
  ]);
});

test('a save may have a byte order mark, and be indented with CRLF', () => {
  const edited = `\ufeff${JSON.stringify(JSON.parse(saved), null, 2).replaceAll('\n', '\r\n')}`;
  expect(Table.restore(edited)).toEqual(Table.restore(saved));
});

test.each([
  [saved.slice(0, 900), /^save must be JSON/],
  [
    Simulation.save(Simulation.create({ balance: 5, bet: 5 })),
    /^save.format must be "simcraps\/table"/,
  ],
  [saved.replace('"version":1', '"version":4'), /^save.version must be 3, the newest/],
  [
    saved.replace('"version":1', '"version":2'),
    /^save.state.shooterId must be a string, but is missing/,
  ],
  [null, /^save must be an object/],
])('what is no save of a table is refused (%#)', (text, message) => {
  expect(() => Table.restore(text)).toThrow(crapsError('INVALID_SAVE', message));
});

// Ann's bets begin: fire, all, pass on 9 and its odds, come on 5 and its odds, place 6.
test.each([
  ['rules.vigOnWin', undefined, /^save.state.rules.vigOnWin is missing$/],
  ['players.0.rail', -1, /rail must be a whole number from 0/],
  ['players.1.rail', 9999, /events must be the events that led to this state/],
  ['players.1.id', 'Ann', /id must be different/],
  ['point', 11, /point must be a point in standard/],
  ['point', 4, /bets.2.kind must be a bet that these rolls leave/],
  ['lastTotal', 7, /point must be null after a 7/],
  ['handRolls', 0, /lastTotal must be null exactly when nobody has rolled/],
  ['players.0.bets.0.hits', [4, 4], /hits must be totals that this bet collects/],
  ['players.0.bets.0.hits', [4, 5, 6, 8, 9], /must be a bet that these rolls leave/],
  ['players.0.bets.1.hits', [4, 5], /must be a bet that these rolls leave/],
  ['players.0.bets.2.working', false, /working must be absent/],
  ['players.0.bets.3.amount', 41, /amount must be from 1 to 40, not 41/],
  ['players.0.bets.5.number', 6, /must be behind a flat bet/],
  ['players.0.bets.6.amount', 4, /amount must be from 5 to 500/],
  ['players.0.bets.6.number', 2, /must be a bet that these rules offer/],
  ['players.0.bets.7', { kind: 'place', number: 6, amount: 6 }, /holds only once/],
  ['players.1.bets.10.faces', [5, 2], /faces must be in rising order/],
  ['players.1.bets.0', { kind: 'fire', amount: 1, hits: [5] }, /agreed on the hits/],
  ['rules.variant', 'crapless', /must be a bet that these rules offer/],
  ['rules', undefined, /rules must be an object, but is missing/],
  ['dice.state', [0, 0, 0, 0], /dice.state must be/],
  ['events', null, /events must be an array/],
  ['puck', 'on', /not "puck"/],
])('a save whose %s is %j is refused', (path, value, message) => {
  const damaged = JSON.parse(saved);
  const keys = path.split('.');
  const last = keys.pop();
  keys.reduce((inner, key) => inner[key], damaged.state)[last] = value;
  expect(() => Table.restore(damaged)).toThrow(crapsError('INVALID_SAVE', message));
});
