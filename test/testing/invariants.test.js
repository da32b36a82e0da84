import { describe, expect, test } from 'vitest';
import { scriptedDice, Simulation } from '../../src/entries/index.js';
import {
  assertLog,
  assertState,
  assertStateMatchesLog,
  logInvariants,
  stateInvariants,
} from '../../src/entries/testing.js';
import { crapsError } from '../support/values.js';

// $150 at $100: craps, the point made on a short bet, and a seven-out.
const start = Simulation.create({ balance: 150, bet: 100, dice: scriptedDice([2, 4, 5, 4, 6, 7]) });
const state = Simulation.run(start, { games: 2 });
const end = Simulation.run(start);
const log = [...Simulation.stream(start)];

const broken = (law, how = '') =>
  crapsError('INVARIANT_BROKEN', RegExp(`^${law} is broken: .*${how}`));
const metrics = (changes) => ({ metrics: { ...state.metrics, ...changes } });
const change = (index, changes) => log.with(index, { ...log[index], ...changes });
const renumber = (events) => events.map((event, seq) => ({ ...event, seq }));
const drop = (index, count = 1) => renumber(log.toSpliced(index, count));
const insert = (index, event) => renumber(log.toSpliced(index, 0, event));

describe('state invariants', () => {
  const breaches = [
    ['balanceIsNeverNegative', { balance: -50 }, 'the balance is -50'],
    ['balanceIsNeverNegative', { balance: '100' }, 'the balance is "100"'],
    ['betNeverExceedsBalance', { balance: 50 }, 'the bet is 100, and the balance only 50'],
    ['betIsAsFullAsTheBalanceAllows', { bet: 50 }, 'the bet is 50, with a base bet of 100'],
    ['wonPlusLostIsPlayed', metrics({ gamesPlayed: 3 }), '1 won and 1 lost, but 3 played'],
    ['partsFitTheirWholes', metrics({ naturals: 2 }), 'naturals is 2, and gamesWon is 1'],
    ['maxBalanceIsTheHighest', metrics({ maxBalance: 100 }), 'began at 150'],
    ['pointIsOnOnlyDuringAGame', { point: 4 }, 'point is 4, rollCount is 0'],
    ['pointIsOnOnlyDuringAGame', { point: 7, rollCount: 1 }, 'point is 7'],
    ['pointIsOnOnlyDuringAGame', { rollCount: 1 }, 'point is null'],
    ['finishesWhenARuleSaysSo', { finishReason: 'broke' }, 'the rules give null'],
    ['finishesWhenARuleSaysSo', { balance: 0, bet: 0 }, 'the rules give "broke"'],
  ];

  test.each(breaches)('%s fails on %j', (law, changes, how) => {
    expect(stateInvariants[law](state)).toBeUndefined();
    expect(() => stateInvariants[law]({ ...state, ...changes })).toThrow(broken(law, how));
    expect(() => assertState({ ...state, ...changes })).toThrow(broken(law));
  });

  test('every one is shown to fail', () => {
    expect([...new Set(breaches.map(([law]) => law))]).toEqual(Object.keys(stateInvariants));
  });

  test.each([null, 7, {}, { config: {}, metrics: {} }])('%j is no state', (value) => {
    expect(() => assertState(value)).toThrow(crapsError('INVALID_ARGUMENT', /^state must be/));
  });
});

describe('log invariants', () => {
  const breaches = [
    ['seqRisesByOne', 'events.3. .*seq must be 3, not 4', log.toSpliced(3, 1)],
    ['betNeverExceedsBalance', 'the bet is 100, and the balance only 50', change(4, { bet: 100 })],
    ['betIsAsFullAsTheBalanceAllows', 'bet must be 100, not 50', change(10, { bet: 50 })],
    ['betIsAsFullAsTheBalanceAllows', 'bet must be 50, not 100', change(9, { bet: 100 })],
    ['balanceIsNeverNegative', 'the balance is -50', change(14, { balance: -50 })],
    ['rollsDecideGames', 'outcome must be "craps"', change(3, { outcome: 'sevenOut' })],
    ['rollsDecideGames', 'rollCount must be 3, not 2', change(9, { rollCount: 2 })],
    ['rollsDecideGames', 'point must be 4, not 5', change(6, { point: 5 })],
    ['rollsDecideGames', 'point must be 4, not null', change(7, { point: null })],
    ['rollsDecideGames', 'no roll has led to it', drop(8)],
    ['rollsDecideGames', 'a game begins without a bet', drop(10)],
    ['rollsDecideGames', 'type must be "rolled"', drop(2)],
    [
      'rollsDecideGames',
      'the point 4 is still on',
      insert(7, { type: 'betChanged', baseBet: 100 }),
    ],
    ['rollsDecideGames', 'reason must be "outOfDice"', drop(13, 2)],
    ['balanceIsStartPlusWinsMinusLosses', 'must be 100, not 150', change(9, { balance: 150 })],
    ['gamesAreNumberedInOrder', 'gameNumber must be 2, not 1', change(4, { gameNumber: 1 })],
    ['playEndsWithTheMoney', 'reason must be "broke"', change(15, { reason: 'stopped' })],
    ['playEndsWithTheMoney', 'has finished', insert(16, { type: 'betChanged', baseBet: 1 })],
    [
      'playEndsWithTheMoney',
      'a balance of 50',
      renumber([...log.slice(0, 4), { ...log[15], balance: 50 }]),
    ],
    ['eventsAreWellFormed', 'events.2..total must be the sum', change(2, { total: 3 })],
    ['eventsAreWellFormed', 'events.16..type must be', insert(16, { type: 'rejected!' })],
  ];

  test.each(breaches)('%s fails with: %s', (law, how, events) => {
    expect(logInvariants[law](log)).toBeUndefined();
    expect(() => logInvariants[law](events)).toThrow(broken(law, how));
    expect(() => assertLog(events.values())).toThrow(crapsError('INVARIANT_BROKEN'));
  });

  test('every one is shown to fail', () => {
    expect([...new Set(breaches.map(([law]) => law))]).toEqual(Object.keys(logInvariants));
  });

  test('a log may be a stream, and may end anywhere', () => {
    expect(assertLog(Simulation.stream(start))).toBeUndefined();
    for (let length = 1; length < log.length; length++) assertLog(log.slice(0, length));
  });

  test.each([
    [undefined, 'INVALID_ARGUMENT', /^events must be an array/],
    [[], 'INVALID_ARGUMENT', /first event of a log must be "started"/],
    [log.slice(1), 'INVALID_ARGUMENT', /not "betPlaced"/],
    [[log[0], null], 'INVALID_EVENT', /^events\[1\] must be an object/],
  ])('what is no log is refused (%#)', (events, code, message) => {
    expect(() => assertLog(events)).toThrow(crapsError(code, message));
  });
});

describe('assertStateMatchesLog', () => {
  test('passes the state that the log leads to', () => {
    expect(assertStateMatchesLog(end, log)).toBeUndefined();
  });

  test.each([
    [state, 'metricsEqualTheFoldOfTheEvents', 'gamesPlayed must be 3, not 2'],
    [{ ...end, balance: 50 }, 'stateFollowsFromTheEvents', 'balance must be 0, not 50'],
    [{ ...end, finishReason: null }, 'stateFollowsFromTheEvents', 'finishReason must be "broke"'],
  ])('fails another (%#)', (other, law, how) => {
    expect(() => assertStateMatchesLog(other, log)).toThrow(broken(law, how));
  });
});
