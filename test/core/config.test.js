import { expect, test } from 'vitest';
import { configSchema, Simulation } from '../../src/entries/index.js';
import { crapsError } from '../support/values.js';

const AMOUNT = 'must be a whole number from 1 to 1000000000000';

test('a new simulation holds its config and its started event', () => {
  expect(Simulation.create({ name: 'Ada', balance: 50, bet: 20 })).toMatchObject({
    config: { name: 'Ada', balance: 50, bet: 20, stop: {} },
    balance: 50,
    baseBet: 20,
    bet: 20,
    point: null,
    rollCount: 0,
    dice: null,
    metrics: { gamesPlayed: 0, maxBalance: 50 },
    finishReason: null,
    events: [{ type: 'started', seq: 0, name: 'Ada', balance: 50, bet: 20 }],
  });
});

test('what is undefined takes its default, and is left out of the state', () => {
  const stop = { target: undefined, floor: 0 };
  const { config } = Simulation.create({ name: undefined, balance: 5, bet: 5, stop });
  expect(config).toStrictEqual({ name: '', balance: 5, bet: 5, stop: { floor: 0 } });
});

test.each([
  { balance: 1, bet: 1 },
  { balance: 1e12, bet: 1e12 },
  { balance: 10, bet: 1, stop: { floor: 9, target: 11, maxGames: 1 } },
])('%j is within the limits', (config) => {
  expect(configSchema.parse(config)).toEqual({ name: '', stop: {}, ...config });
});

test.each([
  [{ balance: 0 }, `config.balance ${AMOUNT}, not 0`],
  [{ balance: 1e12 + 1 }, `config.balance ${AMOUNT}, not 1000000000001`],
  [{ balance: '100' }, `config.balance ${AMOUNT}, not "100"`],
  [{ balance: undefined }, `config.balance ${AMOUNT}, but is missing`],
  [{ bet: 1.5 }, `config.bet ${AMOUNT}, not 1.5`],
  [{ bet: NaN }, `config.bet ${AMOUNT}, not NaN`],
  [{ bet: 101 }, 'config.bet must be at most the balance of 100, not 101'],
  [{ name: 5 }, 'config.name must be a string, not 5'],
  [{ seed: 1 }, 'config may hold only name, balance, bet or stop, not "seed"'],
  [{ stop: 5 }, 'config.stop must be an object, not 5'],
  [{ stop: { games: 5 } }, 'config.stop may hold only maxGames, target or floor, not "games"'],
  [{ stop: { maxGames: 0 } }, 'config.stop.maxGames must be a whole number from 1, not 0'],
  [{ stop: { target: 100 } }, 'config.stop.target must be above the balance of 100, not 100'],
  [{ stop: { floor: 100 } }, 'config.stop.floor must be below the balance of 100, not 100'],
  [
    { stop: { floor: -1 } },
    'config.stop.floor must be a whole number from 0 to 1000000000000, not -1',
  ],
])('%j is refused', (change, message) => {
  const config = { balance: 100, bet: 10, ...change };
  expect(() => Simulation.create(config)).toThrow(crapsError('INVALID_CONFIG', message));
  expect(configSchema.safeParse(config).error.issues).toHaveLength(1);
});

test('no config at all is refused', () => {
  expect(() => Simulation.create()).toThrow(
    crapsError('INVALID_CONFIG', 'config must be an object, not undefined'),
  );
});

test.each([
  [42, 'dice must be an object, not 42'],
  [[7, 11], 'dice must be an object, not [7, 11]'],
  [{ kind: 'loaded' }, 'dice.kind must be "seeded" or "scripted", not "loaded"'],
])('%j are no dice', (dice, message) => {
  expect(() => Simulation.create({ balance: 1, bet: 1, dice })).toThrow(
    crapsError('INVALID_DICE', message),
  );
});
