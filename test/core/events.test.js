import { describe, expect, test } from 'vitest';
import { eventSchema, Metrics, Simulation } from '../../src/entries/index.js';
import { after, scripted } from '../support/simulations.js';
import { crapsError } from '../support/values.js';

// Won, won, lost, won (a tie with the maximum), lost, lost, lost.
const ROLLS = [7, 4, 5, 6, 4, 2, [5, 6], 3, 9, 7, 12];
const events = [...Simulation.stream(scripted(ROLLS))];
const diceless = scripted([], { dice: null });
const otherEvents = [
  after(diceless, { type: 'setBet', bet: 5 }),
  after(diceless, { type: 'setBet', bet: 0 }),
  after(diceless, 'roll'),
  after(diceless, 'stop', 'stop'),
  after(diceless, { type: 'roll', roll: 4 }, 'stop'),
].flatMap((state) => state.events);

describe('Metrics', () => {
  const expected = {
    gamesPlayed: 7,
    gamesWon: 3,
    gamesLost: 4,
    maxRolls: 4,
    naturals: 2,
    craps: 3,
    maxWinStreak: 2,
    maxLossStreak: 3,
    maxBalance: 1200,
    maxBalanceGame: 2,
    winStreak: 0,
    lossStreak: 3,
    totalRolls: 11,
  };

  test('fold counts a session, and a tied maximum keeps the earlier game', () => {
    expect(Metrics.fold(events)).toStrictEqual(expected);
  });

  test('fold goes on from given metrics', () => {
    expect(Metrics.fold(events.slice(1), Metrics.create(1000))).toStrictEqual(expected);
    expect(Metrics.fold([], expected)).toBe(expected);
  });

  test('started begins afresh', () => {
    expect(Metrics.reduce(expected, events[0])).toStrictEqual(Metrics.create(1000));
  });

  test('only a game that ends counts', () => {
    const uncounted = [...events, ...otherEvents].filter(
      ({ type }) => !/started|gameEnded/.test(type),
    );
    for (const event of uncounted) expect(Metrics.reduce(expected, event)).toBe(expected);
  });

  test.each([[[]], [[null]], [[events[1], events[0]]]])('fold needs a start in %j', (list) => {
    expect(() => Metrics.fold(list)).toThrow(
      crapsError('INVALID_ARGUMENT', /must begin with "started"/),
    );
  });

  test('malformed input throws', () => {
    expect(() => Metrics.fold(null)).toThrow(
      crapsError('INVALID_ARGUMENT', 'events must be an array or another iterable, not null'),
    );
    expect(() => Metrics.create(-1)).toThrow(
      crapsError('INVALID_ARGUMENT', 'startingBalance must be a whole number from 0, not -1'),
    );
    expect(() => Metrics.reduce(expected, null)).toThrow(
      crapsError('INVALID_EVENT', 'event must be an object, not null'),
    );
    expect(() => Metrics.reduce(expected, { type: 'won' })).toThrow(
      crapsError(
        'INVALID_EVENT',
        'event.type must be the type of an event of a simulation, not "won"',
      ),
    );
  });
});

describe('eventSchema', () => {
  const first = (type) => events.find((event) => event.type === type);

  test('admits every event', () => {
    for (const event of [...events, ...otherEvents])
      expect(eventSchema.parse(event)).toStrictEqual(event);
  });

  test.each([
    ['started', { seq: -1 }, 'seq', 'must be a whole number from 0'],
    ['betPlaced', { bet: 0 }, 'bet', 'must be a whole number from 1'],
    ['rolled', { roll: [1, 7] }, 'roll.1', 'must be 1, 2, 3, 4, 5 or 6'],
    ['rolled', { roll: [1] }, 'roll', 'must be two faces'],
    ['rolled', { roll: 7 }, 'roll', 'must be an array'],
    ['rolled', { total: 8 }, 'total', 'must be the sum of the faces'],
    ['rolled', { totalOnly: false }, 'totalOnly', 'must be true'],
    ['pointSet', { point: 7 }, 'point', 'must be 4, 5, 6, 8, 9 or 10'],
    ['gameEnded', { won: false }, 'won', 'must be true for natural'],
    ['gameEnded', { won: 1 }, 'won', 'must be true or false'],
  ])('refuses %s with %j', (type, change, path, message) => {
    const { issues } = eventSchema.safeParse({ ...first(type), ...change }).error;
    expect(issues.map((issue) => [issue.path.join('.'), issue.message])).toEqual([[path, message]]);
  });
});

test.each([
  ['started', { balance: 5, bet: 1 }],
  ['betPlaced', { gameNumber: 1, bet: 1, balance: 5 }],
  ['rolled', { total: 7 }],
  ['pointSet', { point: 4 }],
  ['gameEnded', { rollCount: 1, bet: 1, balance: 5 }],
  ['betChanged', { baseBet: 1 }],
  ['finished', { balance: 5 }],
])('the fold refuses a %s event with text for a number', (type, numbers) => {
  for (const field of Object.keys(numbers)) {
    expect(() => Metrics.reduce(Metrics.create(5), { type, ...numbers, [field]: '1' })).toThrow(
      crapsError('INVALID_EVENT', `event.${field} must be a number, not "1"`),
    );
  }
});

test('an app may tag events with a player of its own', () => {
  const tagged = events.map((event) => ({ ...event, player: 'ann' }));
  const fold = (list) => list.reduce(Metrics.reduce, Metrics.create(0));
  expect(fold(tagged)).toEqual(fold(events));
});
