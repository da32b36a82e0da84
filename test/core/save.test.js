import { describe, expect, test } from 'vitest';
import { seededDice, Simulation } from '../../src/entries/index.js';
import { after, scripted } from '../support/simulations.js';
import { crapsError } from '../support/values.js';

const fresh = scripted([7, 4, 4, 2, 6, [2, 3]]);
const between = Simulation.run(fresh, { games: 3 });
const STATES = {
  fresh,
  between,
  pointSet: after(between, 'roll'),
  undecided: after(between, 'roll', 'roll'),
  outOfDice: Simulation.run(fresh),
  betChanged: after(between, { type: 'setBet', bet: 50 }),
  allIn: after(fresh, { type: 'setBet', bet: 1000 }),
  rejected: after(between, { type: 'setBet', bet: 0 }),
  stopped: after(between, 'stop'),
  diceless: after(scripted([], { dice: null }), 'stop'),
  broke: Simulation.run(scripted([2], { balance: 100 })),
  seeded: after(scripted([], { dice: seededDice(1) }), 'roll'),
};

/** The parsed save of a state, with the value at each dotted path replaced. */
function damaged(state, changes) {
  const save = JSON.parse(Simulation.save(state));
  for (const [path, value] of Object.entries(changes)) {
    const keys = path.split('.');
    const last = keys.pop();
    keys.reduce((inner, key) => inner[key], save.state)[last] = value;
  }
  return save;
}

test.each(Object.entries(STATES))('a %s simulation comes back from text, or parsed', (_, state) => {
  const text = Simulation.save(state);
  expect(JSON.parse(text)).toMatchObject({ format: 'simcraps/simulation', version: 1 });
  expect(Simulation.restore(text)).toStrictEqual(state);
  expect(Simulation.restore(JSON.parse(text))).toStrictEqual(state);
});

test('a save opens as an editor leaves it', () => {
  const pretty = JSON.stringify(JSON.parse(Simulation.save(between)), null, 2);
  expect(Simulation.restore(`\ufeff${pretty.replaceAll('\n', '\r\n')}\r\n`)).toStrictEqual(between);
});

describe('restore refuses', () => {
  const save = JSON.parse(Simulation.save(fresh));

  test.each([
    [null, 'save must be an object, not null'],
    [Simulation.save(fresh).slice(0, -9), /^save must be JSON: ./],
    [fresh, 'save.format must be "simcraps/simulation", but is missing'],
    [
      { ...save, format: 'simcraps/table' },
      'save.format must be "simcraps/simulation", not "simcraps/table"',
    ],
    [
      { ...save, version: 2 },
      'save.version must be 1, the newest that this release can open, not 2',
    ],
  ])('what is no save of ours (%#)', (saved, message) => {
    expect(() => Simulation.restore(saved)).toThrow(crapsError('INVALID_SAVE', message));
  });

  test('broken JSON, and keeps the cause', () => {
    expect(() => Simulation.restore('{')).toThrow(
      expect.objectContaining({ cause: expect.any(SyntaxError) }),
    );
  });

  const FINISH = 'finishReason must be what the balance, the stop rules and the dice lead to';
  const EVENTS = 'events must be the events that led to this state';
  const PEAK = 'metrics.maxBalance must be config.balance in game 0, and more in any later game';
  const STREAK = 'metrics.winStreak must be above 0 exactly when the last game was won';

  test.each([
    ['between', { balance: -1 }, 'balance must be a whole number from 0'],
    ['between', { bet: 99 }, 'bet must be the lesser of baseBet and balance'],
    ['between', { balance: 1201 }, 'balance must be at most metrics.maxBalance'],
    ['fresh', { balance: 999 }, 'balance must be config.balance before any game'],
    ['between', { baseBet: 1201, bet: 1100 }, 'baseBet must be at most metrics.maxBalance'],
    ['fresh', { 'metrics.maxBalance': 1001 }, PEAK],
    ['broke', { 'metrics.maxBalanceGame': 1 }, PEAK],
    ['between', { rollCount: 1 }, 'rollCount must be 0 exactly when no point is on'],
    ['pointSet', { rollCount: 0 }, 'rollCount must be 0 exactly when no point is on'],
    ['pointSet', { point: 7 }, 'point must be 4, 5, 6, 8, 9, 10 or null'],
    ['stopped', { point: 4, rollCount: 1 }, 'point must be null once finished'],
    ['broke', { finishReason: null }, FINISH],
    ['between', { finishReason: 'broke' }, FINISH],
    ['stopped', { finishReason: 'outOfDice' }, FINISH],
    ['diceless', { finishReason: 'outOfDice' }, FINISH],
    ['between', { events: [{ ...fresh.events[0], balance: 1100 }] }, EVENTS],
    ['fresh', { 'events.0.balance': 999 }, EVENTS],
    ['pointSet', { point: 8 }, EVENTS],
    ['undecided', { 'events.0.gameNumber': 5 }, EVENTS],
    ['between', { balance: 1000 }, EVENTS],
    ['between', { 'events.2.gameNumber': 2 }, EVENTS],
    ['betChanged', { 'events.0.baseBet': 51 }, EVENTS],
    ['stopped', { 'events.0.balance': 1 }, EVENTS],
    ['stopped', { finishReason: null }, EVENTS],
    ['between', { 'events.1.seq': 0 }, 'events must be numbered in order'],
    ['between', { 'events.1.roll': [0, 2] }, 'events[1].roll[0] must be 1, 2, 3, 4, 5 or 6'],
    ['between', { 'metrics.gamesWon': 3 }, 'metrics.gamesPlayed must be gamesWon + gamesLost'],
    ['between', { 'metrics.naturals': 3 }, 'metrics.naturals must be at most gamesWon'],
    ['between', { 'metrics.craps': 2 }, 'metrics.craps must be at most gamesLost'],
    ['between', { 'metrics.winStreak': 3 }, 'metrics.winStreak must be at most maxWinStreak'],
    ['between', { 'metrics.lossStreak': 2 }, 'metrics.lossStreak must be at most maxLossStreak'],
    ['between', { 'metrics.maxWinStreak': 3 }, 'metrics.maxWinStreak must be at most gamesWon'],
    ['between', { 'metrics.maxLossStreak': 2 }, 'metrics.maxLossStreak must be at most gamesLost'],
    [
      'between',
      { 'metrics.maxBalanceGame': 4 },
      'metrics.maxBalanceGame must be at most gamesPlayed',
    ],
    ['between', { 'metrics.totalRolls': 2 }, 'metrics.gamesPlayed must be at most totalRolls'],
    ['between', { 'metrics.maxRolls': 5 }, 'metrics.maxRolls must be at most totalRolls'],
    [
      'between',
      { 'metrics.totalRolls': 7 },
      'metrics.totalRolls must be at most gamesPlayed × maxRolls',
    ],
    ['between', { 'metrics.winStreak': 1 }, STREAK],
    ['between', { 'metrics.lossStreak': 0 }, STREAK],
    ['between', { 'dice.next': 7 }, 'dice.next must be a whole number from 0 to rolls.length'],
    [
      'between',
      { 'dice.rolls.1': 13 },
      'dice.rolls[1] must be a total from 2 to 12 or two faces from 1 to 6',
    ],
    [
      'seeded',
      { 'dice.state': [0, 0, 0, 0] },
      'dice.state must be an array of four 32-bit words, not all zero',
    ],
    [
      'seeded',
      { 'dice.state': [1, 2, 3] },
      'dice.state must be an array of four 32-bit words, not all zero',
    ],
    [
      'seeded',
      { 'dice.state.0': 2 ** 31 },
      'dice.state must be an array of four 32-bit words, not all zero',
    ],
    ['seeded', { 'dice.left': 4 }, 'dice.left must be a whole number from 0 to 3'],
    ['seeded', { 'dice.drawn': 36 ** 3 }, 'dice.drawn must be a whole number below 36 ** left'],
  ])('a %s simulation with %j', (name, changes, message) => {
    const restore = () => Simulation.restore(damaged(STATES[name], changes));
    expect(restore).toThrow(crapsError('INVALID_SAVE'));
    expect(restore).toThrow(`save.state.${message}, not `);
  });
});

test('a generator state may hold a zero word', () => {
  const { dice } = Simulation.restore(damaged(STATES.seeded, { 'dice.state.0': 0 }));
  expect(dice.state[0]).toBe(0);
});

test.each(['name', 'stop'])('a save that has lost config.%s is not filled in', (field) => {
  const saved = JSON.parse(Simulation.save(STATES.seeded));
  saved.state.config[field] = undefined;
  expect(() => Simulation.restore(saved)).toThrow(
    crapsError('INVALID_SAVE', `save.state.config.${field} is missing`),
  );
});

// Listing the faults of a very long array would overflow the stack.
test.each([0, 1])('an array of a save is read only up to its first bad item, at %i', (index) => {
  const saved = JSON.parse(Simulation.save(STATES.between));
  const { events } = saved.state;
  const unread = {
    get type() {
      throw new Error('an item after the bad one was read');
    },
  };
  events.splice(index, events.length, { type: 'won' }, unread);
  expect(() => Simulation.restore(saved)).toThrow(
    crapsError('INVALID_SAVE', RegExp(`^save.state.events.${index}..type must be`)),
  );
});
