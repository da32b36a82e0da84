import { describe, expect, test } from 'vitest';
import { Simulation } from '../../src/entries/index.js';
import sessions from '../fixtures/sessions.json';
import { after, scripted } from '../support/simulations.js';
import { crapsError } from '../support/values.js';

test.each(sessions)('known session %#: $balance at $bet, $expected.reason', (session) => {
  const { rolls, balance, bet, stop, expected } = session;
  const start = scripted(rolls, { balance, bet, stop });
  expect(Simulation.run(start)).toMatchObject({
    finishReason: expected.reason,
    balance: expected.balance,
    metrics: expected.metrics,
  });
  const games = [...Simulation.stream(start)].filter(({ type }) => type === 'gameEnded');
  expect(games.map((game) => game.bet)).toEqual(expected.bets);
});

describe('run', () => {
  const start = scripted([4, 4, 7, 2, 11]);

  test('plays that many more games, a game in progress among them', () => {
    expect(Simulation.run(start, { games: 0 })).toBe(start);
    expect(Simulation.run(after(start, 'roll'), { games: 1 }).metrics.gamesPlayed).toBe(1);
    expect(Simulation.run(after(start, 'playGame'), { games: 2 }).metrics.gamesPlayed).toBe(3);
  });

  test('keeps only the events of its last roll', () => {
    expect(Simulation.run(start, { games: 1 })).toStrictEqual(after(start, 'roll', 'roll'));
  });

  test.each([
    [{ games: -1 }, 'options.games must be a whole number from 0, not -1'],
    [{ maxGames: 1 }, 'options may hold only games, not "maxGames"'],
    [5, 'options must be an object, not 5'],
  ])('refuses %j', (options, message) => {
    expect(() => Simulation.run(start, options)).toThrow(crapsError('INVALID_ARGUMENT', message));
  });
});

describe('stream', () => {
  const types = (simulation) =>
    [...Simulation.stream(simulation)].map(({ type }) => type).join(' ');

  test('is led by started only where nothing has happened since', () => {
    expect(types(scripted([7]))).toBe('started betPlaced rolled gameEnded finished');
    expect(types(after(scripted([7]), 'roll'))).toBe('finished');
  });

  test('is lazy, and returns the last state', () => {
    const stream = Simulation.stream(scripted([]));
    expect(stream.next().value.type).toBe('started');
    expect(stream.next().value.type).toBe('finished');
    expect(stream.next()).toEqual({ done: true, value: Simulation.run(scripted([])) });
  });
});

test('without dice, run and stream throw before anything happens', () => {
  const diceless = scripted([], { dice: undefined });
  expect(() => Simulation.run(diceless)).toThrow(crapsError('NO_DICE'));
  expect(() => Simulation.stream(diceless).next()).toThrow(crapsError('NO_DICE'));
});

test('once finished, run returns the simulation as it is and stream yields nothing', () => {
  const finished = after(scripted([], { dice: null }), 'stop');
  expect(Simulation.run(finished)).toBe(finished);
  expect([...Simulation.stream(finished)]).toEqual([]);
});
