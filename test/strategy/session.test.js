import { describe, expect, test } from 'vitest';
import { scriptedDice, seededDice } from '../../src/entries/index.js';
import { defineStrategy, keepBets, playStrategy, strategies } from '../../src/entries/strategy.js';
import { TableMetrics } from '../../src/entries/table.js';
import { assertTableLog } from '../../src/entries/testing.js';
import { crapsError } from '../support/values.js';
import { action, spot } from '../table/play.js';

const keep = (text) => keepBets(text.split('; ').map((step) => action(step).bet));
const session = (bets, rolls, options) =>
  playStrategy(keep(bets), { rail: 100, dice: scriptedDice(rolls), ...options });

// prettier-ignore
test.each([
  ['maxRolls', 'pass $10', [7, 7, 7], { stop: { maxRolls: 2 } }, { rolls: 2, net: 20 }],
  ['maxShooters', 'pass $10', [7, 4, 7, 5, 7, 7], { stop: { maxShooters: 2 } }, { rolls: 5, shooters: 2, net: -10 }],
  ['winGoal', 'pass $10', [7, 2, 7, 7, 7], { stop: { winGoal: 20 } }, { rolls: 4, rail: 120 }],
  ['lossLimit', 'pass $10', [2, 4, 7, 2], { stop: { lossLimit: 15 } }, { rolls: 3, rail: 80 }],
  ['broke', 'pass $60', [2, 2, 2], {}, { rolls: 2, rail: 0, wagered: 100 }],
  ['broke', 'pass $60', [2, 2], { rules: { limits: { min: 50 } } }, { rolls: 1, rail: 40 }],
  ['broke', 'any7 $60', [2, 2, 2], { rules: { limits: { min: 50 }, propLimits: { min: 1 } } }, { rolls: 2, rail: 0 }],
  ['broke', 'pass $100', [2], { stop: { lossLimit: 100, maxRolls: 1 } }, { rolls: 1 }],
  ['outOfDice', 'pass $10', [7, 4], {}, { rolls: 2, net: 10, wagered: 10 }],
  ['facesNeeded', 'hardway 8 $10', [4, 8], {}, { rolls: 1, net: 0 }],
  ['noDice', 'pass $10', [], { dice: null }, { rolls: 0, net: 0 }],
  // The 14 that the first 6 wins is not safe while the pass bet may lose 10.
  ['winGoal', 'pass $10; place 6 $12', [4, 6, 6, 7], { stop: { winGoal: 14 } }, { rolls: 3, net: 18 }],
  ['winGoal', 'pass $10; place 6 $12', [4, 6], { stop: { winGoal: 14 }, atStop: 'refund' }, { net: 14 }],
  // Chips on the layout, and their vig, are not lost yet.
  ['outOfDice', 'buy 4 $40', [5, 6], { stop: { lossLimit: 1 } }, { net: 0, wagered: 0 }],
])('a session ends as %s: %s on %j', (reason, bets, rolls, options, result) => {
  expect(session(bets, rolls, options)).toMatchObject({ reason, ...result });
});

test('a session without a stop rule ends all the same', () => {
  const result = playStrategy(() => [], { rail: 1, dice: seededDice(1) });
  expect(result).toMatchObject({ reason: 'maxRolls', rolls: 100_000 });
});

describe('bets on the layout at the stop', () => {
  const BETS = 'pass $10; odds pass 4 $20; buy 10 $20; small $1; dontCome $5';
  const stop = { maxRolls: 2 };
  const fates = ({ openBets }) => openBets.map(({ bet, fate }) => `${bet.kind} ${fate}`).join(', ');

  test('are played out if past rolls have changed their worth, and else taken down', () => {
    const events = [];
    const result = session(BETS, [4, 9, 10, 4, 7, 7], { stop, onEvent: (e) => events.push(e) });
    expect(fates(result)).toBe('pass won, buy takenDown, small lost, odds takenDown, dontCome won');
    expect(result).toMatchObject({ rolls: 2, extraRolls: 3, rail: 114, wagered: 16, shooters: 0 });
    expect(result.openBets[0].bet).toEqual({ ...spot('pass 4'), amount: 10 });
    expect(JSON.parse(JSON.stringify(result))).toStrictEqual(result);
    assertTableLog(events);
  });

  test('are refunded on request', () => {
    const result = session(BETS, [4, 9, 7], { stop, atStop: 'refund' });
    expect(fates(result)).toMatch(/^pass refunded, buy takenDown, small refunded/);
    expect(result).toMatchObject({ extraRolls: 0, net: 0, wagered: 0 });
  });

  test('are refunded when the dice run out first', () => {
    const result = session(BETS, [4, 9, 4], { stop });
    expect(fates(result)).toMatch(/^pass won, .*small refunded, .*dontCome refunded/);
    expect(result).toMatchObject({ reason: 'maxRolls', extraRolls: 1, net: 10 });
  });
});

test.each([false, true])(
  'a session and its metrics agree on the wagered (vigOnWin %s)',
  (vigOnWin) => {
    const events = [];
    const { wagered, net } = playStrategy(
      keepBets([
        { kind: 'buy', number: 4, amount: 40 },
        { kind: 'lay', number: 9, amount: 60 },
      ]),
      {
        rail: 5000,
        dice: seededDice(1),
        rules: { vigOnWin },
        stop: { maxRolls: 50 },
        onEvent: (event) => events.push(event),
      },
    );
    expect(TableMetrics.fold(events).players[0]).toMatchObject({ wagered, net });
  },
);

test('what was wagered counts pushes and vig, and not odds that were off', () => {
  expect(session('dontPass $10', [12]).wagered).toBe(10);
  expect(session('lay 4 $40', [4])).toMatchObject({ wagered: 41, net: -41 });
  expect(session('put 6 $10; odds put 6 $20', [4, 4, 7])).toMatchObject({ wagered: 10, net: -10 });
});

test('rejected actions are counted by code, with the first of each', () => {
  const careless = (_, { id }) =>
    ['pass $10', 'down field'].map((s) => ({ ...action(s), player: id }));
  const options = { rail: 100, dice: scriptedDice([4, 5, 4]), stop: { maxRolls: 3 } };
  expect(playStrategy(careless, options)).toMatchObject({
    net: 10,
    rejected: 5,
    rejections: [
      { code: 'NO_SUCH_BET', count: 3, firstRoll: 1, message: 'You have no such bet: Field.' },
      { code: 'POINT_IS_ON', count: 2, firstRoll: 2 },
    ],
  });
});

test('memory goes from turn to turn, and bare actions keep it', () => {
  const seen = [];
  const counter = ({ lastTotal }, _, memory) => {
    seen.push(memory);
    return lastTotal === 7 ? [] : { actions: [], memory: (memory ?? 0) + 1 };
  };
  playStrategy(counter, { rail: 1, dice: scriptedDice([2, 7, 2]) });
  expect(seen).toEqual([undefined, 1, 2, 2]);
});

test.each([
  [{ 'any craps': 1 }, { reason: 'maxRolls', net: 7 }],
  [
    { pass: 15, 'any craps': 4 },
    { reason: 'maxRolls', net: 21 },
  ],
  [
    { pass: 15, hardway: { point: 1 } },
    { reason: 'broke', rolls: 2 },
  ],
  [{ pass: 15 }, { reason: 'broke', rolls: 0 }],
])('under the table minimum, a wait for %j ends in %j', (bets, result) => {
  const strategy = defineStrategy({ stages: [{ lasts: '2 rolls' }, bets] });
  const options = {
    rail: 3,
    rules: { limits: { min: 15 }, propLimits: { min: 1 } },
    stop: { maxRolls: 3 },
  };
  expect(playStrategy(strategy, { ...options, dice: scriptedDice([7, 7, 2]) })).toMatchObject(
    result,
  );
});

test('a result shares no bet with later sessions', () => {
  const strategy = strategies.pass.create(5);
  const run = () => playStrategy(strategy, { rail: 100, dice: scriptedDice([4]) });
  run().openBets[0].bet.amount = 50;
  expect(run()).toMatchObject({ net: 0, openBets: [{ bet: { amount: 5 } }] });
});

test('the dice come back as they are after the last roll', () => {
  const { dice } = session('field $1', [4, 5, 12], { stop: { maxRolls: 2 } });
  expect(playStrategy(strategies.field.create(1), { rail: 9, dice }).net).toBe(2);
});

test.each([
  [{ dice: { kind: 'seeded' } }, 'INVALID_DICE', /^dice.state must be an array/],
  [{ rail: 0 }, 'INVALID_CONFIG', /^options.rail must be a whole number from 1/],
  [{ stop: { rolls: 5 } }, 'INVALID_CONFIG', /^options.stop may hold only maxRolls, /],
  [{ atStop: 'keep' }, 'INVALID_CONFIG', /^options.atStop must be "playOut" or "refund"/],
  [{ rules: { odds: -1 } }, 'INVALID_CONFIG', /^rules.odds must be/],
  [{ dice: 42 }, 'INVALID_DICE', /^dice must be/],
])('the options %j are refused', (options, code, message) => {
  expect(() => session('pass $5', [7], options)).toThrow(crapsError(code, message));
});
