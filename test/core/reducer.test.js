import { describe, expect, test } from 'vitest';
import { playerActionSchema, Simulation } from '../../src/entries/index.js';
import { after, scripted } from '../support/simulations.js';
import { crapsError } from '../support/values.js';

const setBet = (bet) => ({ type: 'setBet', bet });
const given = (roll) => ({ type: 'roll', roll });

describe('roll', () => {
  test('a game, roll by roll', () => {
    const pointSet = after(scripted([[1, 3], 9, [2, 2]]), 'roll');
    expect(pointSet).toMatchObject({ balance: 1000, point: 4, rollCount: 1, finishReason: null });
    expect(pointSet.events).toStrictEqual([
      { type: 'betPlaced', seq: 1, gameNumber: 1, bet: 100, balance: 1000 },
      { type: 'rolled', seq: 2, gameNumber: 1, roll: [1, 3], total: 4, point: null },
      { type: 'pointSet', seq: 3, gameNumber: 1, point: 4 },
    ]);

    const undecided = after(pointSet, 'roll');
    expect(undecided).toMatchObject({ point: 4, rollCount: 2, metrics: { totalRolls: 0 } });
    expect(undecided.events).toStrictEqual([
      { type: 'rolled', seq: 4, gameNumber: 1, roll: [3, 6], total: 9, point: 4, totalOnly: true },
    ]);

    const won = after(undecided, 'roll');
    expect(won).toMatchObject({ balance: 1100, point: null, rollCount: 0 });
    expect(won.events).toStrictEqual([
      { type: 'rolled', seq: 5, gameNumber: 1, roll: [2, 2], total: 4, point: 4 },
      {
        type: 'gameEnded',
        seq: 6,
        gameNumber: 1,
        outcome: 'pointMade',
        won: true,
        point: 4,
        rollCount: 3,
        bet: 100,
        balance: 1100,
      },
    ]);
  });

  test('a given roll leaves the dice untouched', () => {
    const start = scripted([2]);
    const next = after(start, given([3, 4]));
    expect(next).toMatchObject({ balance: 1100, dice: start.dice });
    expect(next.events[1]).not.toHaveProperty('totalOnly');
    expect(after(start, given(7)).events[1]).toMatchObject({ roll: [1, 6], totalOnly: true });
  });

  test('the full bet returns as soon as the balance covers it', () => {
    const short = after(scripted([2, 7], { balance: 150 }), 'roll');
    expect(short).toMatchObject({ balance: 50, baseBet: 100, bet: 50 });
    expect(after(short, 'roll')).toMatchObject({ balance: 100, bet: 100 });
  });

  test('a win that would leave the safe integers throws', () => {
    const rich = { ...scripted([7]), balance: Number.MAX_SAFE_INTEGER - 100 };
    const richest = after(rich, given(7));
    expect(richest.balance).toBe(Number.MAX_SAFE_INTEGER);
    expect(() => after(richest, given(7))).toThrow(
      crapsError('UNSAFE_AMOUNT', /\+ 100 is past 9007199254740991/),
    );
  });
});

test('playGame gives the events of the rest of the game', () => {
  const types = ({ events }) => events.map(({ type }) => type).join(' ');
  const start = scripted([4, 5, 7, 11]);
  expect(types(after(start, 'playGame'))).toBe('betPlaced rolled pointSet rolled rolled gameEnded');
  expect(types(after(start, 'roll', 'playGame'))).toBe('rolled rolled gameEnded');
});

describe('the end', () => {
  test.each([
    ['broke', 2, { balance: 100, stop: { floor: 50, maxGames: 1 } }, 0],
    ['target', 7, { stop: { target: 1100, maxGames: 1 } }, 1100],
    ['floor', 2, { stop: { floor: 900, maxGames: 1 } }, 900],
    ['maxGames', 7, { stop: { target: 1101, maxGames: 1 } }, 1100],
    ['maxGames', 2, { stop: { floor: 899, maxGames: 1 } }, 900],
  ])('%s comes before the rules after it', (reason, roll, config, balance) => {
    const end = after(scripted([roll], config), 'roll');
    expect(end.finishReason).toBe(reason);
    expect(end.events.at(-1)).toStrictEqual({ type: 'finished', seq: 4, reason, balance });
  });

  test('a game that the script cuts off costs nothing, and counts in no metric', () => {
    const start = scripted([4, 5]);
    const end = after(start, 'playGame');
    expect(end).toMatchObject({ balance: 1000, point: null, rollCount: 0, metrics: start.metrics });
    expect(end.events.at(-1)).toStrictEqual({
      type: 'finished',
      seq: 5,
      reason: 'outOfDice',
      balance: 1000,
    });
  });

  test('a spent script ends play only when a roll is asked of it', () => {
    expect(after(scripted([7]), 'roll').finishReason).toBe(null);
    expect(after(scripted([7]), 'roll', 'roll').finishReason).toBe('outOfDice');
  });

  test('stop walks away', () => {
    expect(after(scripted([]), 'stop')).toMatchObject({
      finishReason: 'stopped',
      events: [{ type: 'finished', seq: 1, reason: 'stopped', balance: 1000 }],
    });
  });
});

test.each([1, 1000])('setBet chooses %i', (bet) => {
  expect(after(scripted([]), setBet(bet))).toMatchObject({
    config: { bet: 100 },
    baseBet: bet,
    bet,
    events: [{ type: 'betChanged', seq: 1, baseBet: bet }],
  });
});

describe('restart', () => {
  const played = after(scripted([7, 4, 2], { name: 'Ada' }), 'roll', setBet(5), 'roll');

  test('begins afresh, with the dice and the count of events where they are', () => {
    expect(after(played, 'restart')).toStrictEqual({
      ...scripted([], { name: 'Ada' }),
      dice: played.dice,
      events: [{ type: 'started', seq: 8, name: 'Ada', balance: 1000, bet: 100 }],
    });
  });

  test('takes a whole new config', () => {
    const { config } = after(played, 'stop', { type: 'restart', config: { balance: 9, bet: 3 } });
    expect(config).toStrictEqual({ name: '', balance: 9, bet: 3, stop: {} });
  });
});

describe('rejections', () => {
  const fresh = scripted([4]);
  const pointOn = after(fresh, 'roll');
  const finished = after(fresh, 'stop');
  const diceless = scripted([], { dice: null });
  const OVER = 'The session is over: restart it to play again.';
  const NO_DICE = 'This simulation has no dice: create it with some, or pass each roll in.';

  test.each([
    ...[0, -1, 1.5, NaN, 1001].map((bet) => [
      'INVALID_AMOUNT',
      setBet(bet),
      fresh,
      `The bet must be a whole number from 1 to 1000, not ${bet}.`,
    ]),
    ['POINT_IS_ON', setBet(5), pointOn, 'You cannot change the bet while the point 4 is on.'],
    ['POINT_IS_ON', 'stop', pointOn, 'You cannot stop while the point 4 is on.'],
    ...['roll', given(7), 'playGame', setBet(5), 'stop'].map((action) => [
      'FINISHED',
      action,
      finished,
      OVER,
    ]),
    ['NO_DICE', 'roll', diceless, NO_DICE],
    ['NO_DICE', 'playGame', diceless, NO_DICE],
    ['NO_DICE', 'playGame', after(diceless, given(4)), NO_DICE],
  ])('%s for %j', (code, action, state, message) => {
    const range = code === 'INVALID_AMOUNT' ? { min: 1, max: 1000 } : {};
    const events = [
      { type: 'rejected', seq: state.events.at(-1).seq + 1, code, message, ...range },
    ];
    expect(after(state, action)).toStrictEqual({ ...state, events });
  });
});

describe('malformed input throws, even once finished', () => {
  const finished = after(scripted([]), 'stop');

  test.each([
    [null, 'INVALID_ACTION', 'action must be an object, not null'],
    ['roll', 'INVALID_ACTION', 'action must be an object, not "roll"'],
    [
      { type: 'toString' },
      'INVALID_ACTION',
      'action.type must be "roll", "playGame", "setBet", "stop" or "restart", not "toString"',
    ],
    [
      { type: 'roll', faces: [1, 2] },
      'INVALID_ACTION',
      'action may hold only type or roll, not "faces"',
    ],
    [{ type: 'playGame', roll: 7 }, 'INVALID_ACTION', 'action may hold only type, not "roll"'],
    [{ type: 'stop', bet: 7 }, 'INVALID_ACTION', 'action may hold only type, not "bet"'],
    [setBet('5'), 'INVALID_ACTION', 'action.bet must be a number, not "5"'],
    [given([1, 7]), 'INVALID_ROLL', /not \[1, 7]/],
    [given(null), 'INVALID_ROLL', /not null/],
    [{ type: 'restart', config: { bet: 5 } }, 'INVALID_CONFIG', /^config.balance/],
  ])('%j', (action, code, message) => {
    expect(() => Simulation.reduce(finished, action)).toThrow(crapsError(code, message));
  });

  test.each([undefined, '{}', { metrics: {} }, { events: [] }])('%j is no simulation', (state) => {
    const error = crapsError(
      'INVALID_ARGUMENT',
      /^simulation must be from Simulation.create\(\) or restore/,
    );
    expect(() => Simulation.reduce(state, { type: 'roll' })).toThrow(error);
    expect(() => Simulation.run(state)).toThrow(error);
    expect(() => [...Simulation.stream(state)]).toThrow(error);
    expect(() => Simulation.save(state)).toThrow(error);
  });
});

describe('playerActionSchema', () => {
  test.each([{ type: 'roll' }, { type: 'playGame' }, setBet(5), setBet(1.5), { type: 'stop' }])(
    'admits %j',
    (action) => {
      expect(playerActionSchema.parse(action)).toEqual(action);
    },
  );

  test.each([
    [given(7), 'may hold only type'],
    [{ type: 'restart' }, 'must be "roll", "playGame", "setBet" or "stop"'],
    [setBet('5'), 'must be a number'],
    [null, 'must be an object'],
  ])('refuses %j', (action, message) => {
    expect(playerActionSchema.safeParse(action).error.issues).toMatchObject([{ message }]);
  });
});
