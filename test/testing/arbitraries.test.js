import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { configSchema, playGame, scriptedDice, Simulation } from '../../src/entries/index.js';
import * as testing from '../../src/entries/testing.js';

const sample = (arbitrary, numRuns = 300) => fc.sample(arbitrary, { numRuns });
const share = (values, holds) => values.filter(holds).length / values.length;
const distinct = (values) => [...new Set(values)].sort();
const logOf = ({ rolls, ...stakes }) => [
  ...Simulation.stream(Simulation.create({ ...stakes, dice: scriptedDice(rolls) })),
];

/** The smallest value that fast-check finds with this trait. */
const smallest = (arbitrary, trait) =>
  fc.check(fc.property(arbitrary, (value) => !trait(value))).counterexample[0];

function cornersOf(events) {
  const corners = new Set();
  let baseBet, peak, wasShort;
  for (const event of events) {
    if (event.type === 'started') [baseBet, peak, wasShort] = [event.bet, event.balance, false];
    if (event.type === 'betChanged') [baseBet, wasShort] = [event.baseBet, false];
    if (event.type !== 'gameEnded') continue;
    if (event.bet < baseBet) corners.add('a short bet');
    if (event.bet === baseBet && wasShort) corners.add('a recovery');
    if (event.balance === peak) corners.add('a tied maximum');
    if (event.rollCount >= 10) corners.add('a long game');
    wasShort = event.bet < baseBet;
    peak = Math.max(peak, event.balance);
  }
  return corners;
}

describe('what the arbitraries give', () => {
  test('rolls: all 36', () => {
    expect(distinct(sample(testing.rollArbitrary(), 500).map(String))).toHaveLength(36);
  });

  test('games: exactly one whole game, of every outcome', () => {
    const outcomes = sample(testing.gameArbitrary()).map((rolls) => {
      const { game } = playGame(scriptedDice(rolls));
      expect(game.rolls).toEqual(rolls);
      return game.outcome;
    });
    expect(distinct(outcomes)).toEqual(['craps', 'natural', 'pointMade', 'sevenOut']);
  });

  test('configs: valid, and up to the largest balance', () => {
    const configs = sample(testing.configArbitrary());
    for (const config of configs) expect(configSchema.parse(config)).toStrictEqual(config);
    expect(Math.max(...configs.map(({ balance }) => balance))).toBe(1e12);
  });

  test('ruin sessions: the last roll loses the last dollar', () => {
    for (const session of sample(testing.ruinSessionArbitrary(), 100)) {
      const log = logOf(session);
      expect(log.at(-1).reason).toBe('broke');
      expect(log.filter(({ type }) => type === 'rolled')).toHaveLength(session.rolls.length);
    }
  });
});

describe('how often they reach the corners', () => {
  const scenarioLogs = sample(testing.scenarioArbitrary()).map(
    (scenario) => testing.playScenario(scenario).events,
  );
  const ruinLogs = sample(testing.ruinSessionArbitrary()).map(logOf);

  test.each([
    ['a short bet', 0.2, 0.5],
    ['a recovery', 0.05, 0.1],
    ['a tied maximum', 0.25, 0.25],
    ['a long game', 0.15, 0.3],
  ])('%s: in %d of scenarios and %d of ruin sessions', (corner, ofScenarios, ofSessions) => {
    const reached = (log) => cornersOf(log).has(corner);
    expect(share(scenarioLogs, reached)).toBeGreaterThan(ofScenarios);
    expect(share(ruinLogs, reached)).toBeGreaterThan(ofSessions);
  });

  test('scenarios finish, and are rejected, for every reason', () => {
    const all = (field) => distinct(scenarioLogs.flat().flatMap((event) => event[field] ?? []));
    expect(all('reason')).toEqual(['broke', 'floor', 'maxGames', 'outOfDice', 'stopped', 'target']);
    expect(all('code')).toEqual(['FINISHED', 'INVALID_AMOUNT', 'NO_DICE', 'POINT_IS_ON']);
  });

  const states = sample(testing.simulationArbitrary());
  test.each([
    ['have a point on', 0.2, (state) => state.point !== null],
    ['are between games', 0.2, (state) => state.point === null && !state.finishReason],
    ['are finished', 0.03, (state) => state.finishReason !== null],
    ['ride a short bet', 0.03, (state) => state.bet > 0 && state.bet < state.baseBet],
  ])('states that %s: more than %d', (_, least, holds) => {
    expect(share(states, holds)).toBeGreaterThan(least);
  });
});

describe('how they shrink', () => {
  test('a config, to $1 at $1 with no name and no rules', () => {
    const config = smallest(testing.configArbitrary(), () => true);
    expect(config).toEqual({ name: '', balance: 1, bet: 1, stop: {} });
  });

  test('a long game, to just the length that matters', () => {
    expect(smallest(testing.gameArbitrary(), (rolls) => rolls.length >= 8)).toHaveLength(8);
  });

  test('a session with a short bet, to two rolls', () => {
    const short = (session) => cornersOf(logOf(session)).has('a short bet');
    expect(smallest(testing.ruinSessionArbitrary(), short).rolls).toHaveLength(2);
  });

  test('a scenario with a won game, to a few actions', () => {
    const wins = (scenario) => testing.playScenario(scenario).events.some(({ won }) => won);
    expect(smallest(testing.scenarioArbitrary(), wins).actions.length).toBeLessThanOrEqual(4);
  });
});
