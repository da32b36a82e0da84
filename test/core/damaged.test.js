import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playGame, rollDice, scriptedDice, seededDice } from '../../src/entries/index.js';
import { Simulation } from '../../src/entries/index.js';
import { after, scripted } from '../support/simulations.js';
import { crapsError } from '../support/values.js';

const holding = (dice) => ({ ...scripted([]), dice });
const rolled = (dice, times) => (times === 0 ? dice : rolled(rollDice(dice).dice, times - 1));

const ROLLING = {
  rollDice,
  playGame,
  create: (dice) => Simulation.create({ balance: 5, bet: 5, dice }),
  roll: (dice) => after(holding(dice), 'roll'),
  'the action playGame': (dice) => after(holding(dice), 'playGame'),
  run: (dice) => Simulation.run(holding(dice)),
  stream: (dice) => [...Simulation.stream(holding(dice))],
  save: (dice) => Simulation.save(holding(dice)),
};
const PASSING_ON = {
  'a given roll': (dice) => after(holding(dice), { type: 'roll', roll: 7 }),
  restart: (dice) => after(holding(dice), 'restart'),
};

const seeded = fc
  .tuple(fc.string(), fc.nat(8))
  .map(([seed, times]) => rolled(seededDice(seed), times));
const script = fc.nat(2).map((times) => rolled(scriptedDice([4, [2, 3], 7]), times));
const JUNK = [undefined, null, '1', 0.5, NaN, Infinity, 2 ** 32, 1n, true, {}];

/** Sound dice, with one of the bad values that `valuesFor` gives them in this field. */
const damage = (sound, field, valuesFor) =>
  sound.chain((dice) =>
    fc.constantFrom(...JUNK, ...valuesFor(dice)).map((value) => ({ ...dice, [field]: value })),
  );
const withEachWordBad = (state) =>
  state.flatMap((_, at) => [...JUNK, 2 ** 31, -(2 ** 31) - 1].map((bad) => state.with(at, bad)));

const damagedDice = fc.oneof(
  fc.constantFrom(undefined, 42, 'seed', [], { kind: 'seeded' }, { kind: 'scripted' }),
  damage(seeded, 'kind', () => ['scripted', 'loaded']),
  damage(seeded, 'state', ({ state }) => [[0, 0, 0, 0], Array(4), state.slice(1), [...state, 1]]),
  damage(seeded, 'state', ({ state }) => withEachWordBad(state)),
  damage(seeded, 'left', () => [-1, 4, 99]),
  damage(seeded, 'drawn', ({ left }) => [-1, 36 ** left]),
  damage(script, 'kind', () => ['seeded']),
  damage(script, 'rolls', () => ['777', { length: 3 }]),
  damage(script, 'next', () => [-1, 4]),
);

describe('damaged dice', () => {
  test.each(Object.entries({ ...ROLLING, ...PASSING_ON }))('are refused by %s', (name, enter) => {
    fc.assert(
      fc.property(damagedDice, (dice) => {
        fc.pre(name !== 'create' || dice !== undefined);
        expect(() => enter(dice)).toThrow(crapsError('INVALID_DICE', /^dice\b/));
      }),
    );
  });

  test.each(Object.entries(ROLLING))(
    'with a bad roll in the script are refused by %s',
    (_, enter) => {
      for (const bad of [...JUNK, 1, 13, [0, 1], [3, 7], [3], [1, 2, 3]]) {
        expect(() => enter({ ...scriptedDice([]), rolls: [4, bad], next: 1 })).toThrow(
          crapsError('INVALID_DICE', /^dice\.rolls\[1\] must be a total/),
        );
      }
    },
  );

  test('do not include sound ones that were stored as JSON', () => {
    fc.assert(
      fc.property(fc.oneof(seeded, script), (dice) => {
        expect(rollDice(JSON.parse(JSON.stringify(dice)))).toEqual(rollDice(dice));
      }),
    );
  });
});

describe('a state that was stored with fewer events', () => {
  const state = after(scripted([7, 4, 5, 4, 2]), 'roll');
  const emptied = { ...state, events: [] };
  const actions = ['roll', 'playGame', 'stop', 'restart', { type: 'setBet', bet: 5 }];

  test.each([...actions, { type: 'setBet', bet: 0 }])('with none, numbers %j from 0', (action) => {
    const next = after(state, action);
    const events = next.events.map((event, seq) => ({ ...event, seq }));
    expect(after(emptied, action)).toEqual({ ...next, events });
  });

  test('with none, runs, saves and restores', () => {
    expect(Simulation.run(emptied).metrics).toEqual(Simulation.run(state).metrics);
    expect(Simulation.restore(Simulation.save(emptied))).toEqual(emptied);
  });

  test('with the last, goes on as if it had all', () => {
    const stored = Simulation.save({ ...state, events: state.events.slice(-1) });
    expect(after(Simulation.restore(stored), 'playGame')).toEqual(after(state, 'playGame'));
  });
});
