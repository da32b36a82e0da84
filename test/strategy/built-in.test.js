import { expect, test } from 'vitest';
import { scriptedDice, seededDice } from '../../src/entries/index.js';
import { playStrategy, strategies, traceStrategy, when } from '../../src/entries/strategy.js';
import known from '../fixtures/strategies.json';
import { crapsError } from '../support/values.js';
import { transcript } from '../table/play.js';

const limits = (min, max) => ({ rules: { limits: { min, max } } });

// A strategy at a unit of 5, and its bets between the rolls. `transcript` reads the rolls from it.
// prettier-ignore
const plays = [
  ['pass', 'pass $5; 7; pass $5; 4; 5; 4; pass $5'],
  ['pass-odds', 'pass $5; 4; odds pass 4 $15; 5; 4; pass $5; 9; odds pass 9 $20; 7; pass $5; 6; odds pass 6 $25'],
  ['dont-pass', 'dontPass $5; 12; dontPass $5; 4; 7; dontPass $5'],
  ['dont-pass-odds', 'dontPass $5; 4; odds dontPass 4 $30; 5; 4; dontPass $5'],
  ['come-1', 'pass $5; 4; come $5; 11; come $5; 5; 6; 5; come $5'],
  ['come-2', 'pass $5; 4; come $5; 5; come $5; 6; 8; 4; pass $5; 5; come $5'],
  ['come-3', 'pass $5; 4; come $5; 5; come $5; 6; come $5; 8; 9'],
  ['come-4', 'pass $5; 4; come $5; 5; come $5; 6; come $5; 8; come $5; 9; 10'],
  ['come-5', 'pass $5; 4; come $5; 5; come $5; 6; come $5; 8; come $5; 9; come $5; 10; 3'],
  ['come-6', 'pass $5; 4; come $5; 5; come $5; 6; come $5; 8; come $5; 9; come $5; 10; come $5; 4; pass $5'],
  ['place-6-8', '7; 4; place 6 $6; place 8 $6; 6; 4; 7; 5; 7; 9; place 6 $6; place 8 $6'],
  ['place-inside', '4; place 5 $5; place 6 $6; place 8 $6; place 9 $5; 5'],
  ['place-across', '4; place 4 $5; place 5 $5; place 6 $6; place 8 $6; place 9 $5; place 10 $5; 10'],
  ['iron-cross', '4; place 5 $10; place 6 $12; place 8 $12; field $5; 6; field $5; 4; 3'],
  ['three-point-molly', 'pass $5; 4; odds pass 4 $15; come $5; 5; odds come 5 $20; come $5; 6; odds come 6 $25; 8; 5; come $5; 4; odds come 4 $15; pass $5'],
  ['three-point-dolly', 'dontPass $5; 4; odds dontPass 4 $30; dontCome $5; 5; odds dontCome 5 $30; dontCome $5; 6; odds dontCome 6 $30; 8; 5; dontCome $5'],
  ['field', 'field $5; 2; field $5; 7; field $5'],
  ['press', '8; place 6 $6; place 8 $6; 6; place 6 $6; 5; 8; place 8 $6; 6; 7; 4; place 6 $6; place 8 $6'],
  ['regress', '4; place 6 $12; place 8 $12; 5; 6; down place 6 $6; down place 8 $6; 8; 4; 5; 7; 9; place 6 $12; place 8 $12'],
  ['martingale', 'pass $5; 2; pass $10; 4; 7; pass $20; 11; pass $5; 3; pass $10'],
  ['paroli', 'pass $5; 7; pass $10; 4; 4; pass $20; 7; pass $5; 7; pass $10; 2; pass $5'],
  ['squeeze-play', '4; place 5 $10; place 6 $12; place 8 $12; place 9 $10; 5; place 4 $5; place 10 $5'],
  ['double-tap', '4; place 4 $5; place 5 $5; place 6 $6; place 8 $6; place 9 $5; place 10 $5; 6; place 6 $6; 9; place 9 $5; 6; place 6 $12; 6; down place 6 $18'],
  ['hammerlock', 'pass $5; dontPass $5; 4; odds dontPass 4 $30; place 6 $12; place 8 $12; 6; place 5 $5; down place 6 $6; down place 8 $6; place 9 $5; 5; down place 6 $6; down place 8 $6; down place 5 $5; down place 9 $5'],
  ['knockout', 'pass $5; dontPass $5; 9; odds pass 9 $20; 7; pass $5; dontPass $5'],
  ['dice-doctor', 'field $5; 3; field $10; 4; field $8; 7; field $5'],
  ['fibonacci', 'pass $5; 2; pass $5; 4; 7; pass $10; 2; pass $15; 2; pass $25; 7; pass $10'],
  ['dalembert', 'pass $5; 2; pass $10; 4; 7; pass $15; 7; pass $10; 7; pass $5; 7; pass $5'],
  ['five-count', '7; 4; 2; 5; 3; 11; 6; come $5; 8; odds come 8 $25; come $5; 7; 4; 5'],
  ['power-press', '4; place 6 $6; place 8 $6; 6; place 6 $12; 6; place 6 $24; 6; place 6 $18; 6; 7; 4; place 6 $6; place 8 $6'],
  ['oscars-grind', 'pass $5; 2; pass $5; 4; 7; pass $5; 2; pass $5; 7; pass $10; 7; pass $5; 7; pass $5'],

  ['pass-odds', 'pass $5; 6; odds pass 6 $7', { rail: 12 }],
  ['pass-odds', 'pass $5; 6; odds pass 6 $10', { rules: { odds: 2 } }],
  ['pass-odds', 'pass $5; 6', { rules: { odds: 0 } }],
  ['pass-odds', 'pass $5; 11; odds pass 11 $10', { rules: { variant: 'crapless' } }],
  ['place-inside', '4; place 5 $10; place 6 $12; place 8 $12; place 9 $10', limits(10, 99)],
  ['place-inside', '4; place 5 $5; place 6 $6; place 8 $3', { rail: 14 }],
  ['place-inside', '4; place 5 $5; place 6 $6', { rail: 14, ...limits(5, 99) }],
  ['press', '4; place 6 $6; place 8 $6; 6; place 6 $6; 6', limits(1, 12)],
  ['martingale', 'pass $5; 2; pass $10; 2; pass $15; 2; pass $15', limits(1, 15)],
  ['martingale', 'pass $25; 2; pass $50; 7; pass $25', limits(25, 99)],
  ['martingale', 'pass $5; 2; pass $10; 2; pass $3', { rail: 18 }],
];

test.each(plays)('%s: %s', (name, script, options) => {
  expect(transcript(strategies[name].create(5), script, options)).toBe(script);
});

test.each(known)(
  '$name agrees with an independent engine, roll by roll',
  ({ name, unit, sessions }) => {
    for (const { rolls, nets } of sessions) {
      const trace = traceStrategy(strategies[name].create(unit), {
        rail: 1e6,
        dice: scriptedDice(rolls),
      });
      const netOf = ({ rail, bets }) => bets.reduce((sum, { amount }) => sum + amount, rail - 1e6);
      expect(Array.from(trace, netOf)).toEqual(nets);
    }
  },
);

test('a new shooter starts it again, even if it was not asked after the seven-out', () => {
  const strategy = when(({ point }) => point !== null, strategies.regress.create(5));
  const script =
    '4; place 6 $12; place 8 $12; 6; down place 6 $6; down place 8 $6; 7; 4; place 6 $12; place 8 $12';
  expect(transcript(strategy, script)).toBe(script);
});

test('every one is shown', () => {
  expect(new Set(plays.map(([name]) => name))).toEqual(new Set(Object.keys(strategies)));
});

// A power press is rounded up to whole chips, which do not scale.
const scaling = Object.keys(strategies).filter((name) => name !== 'power-press');

test.each(scaling)('%s scales with its unit', (name) => {
  const play = (unit) => {
    const options = { rail: 1e9, dice: seededDice(name), stop: { maxRolls: 200 } };
    const { net, wagered } = playStrategy(strategies[name].create(unit), options);
    return [net / unit, wagered / unit];
  };
  expect(play(60)[1]).toBeGreaterThan(10);
  expect(play(4200)).toEqual(play(60));
});

test("a don't bet at a crapless table is rejected on each come-out, and reported", () => {
  const options = { rail: 100, rules: { variant: 'crapless' }, dice: scriptedDice([7, 7, 4, 5]) };
  expect(playStrategy(strategies['dont-pass'].create(5), options)).toMatchObject({
    wagered: 0,
    rejections: [{ code: 'NOT_OFFERED', count: 3, firstRoll: 1 }],
  });
});

test.each([0, 1.5, '5', undefined])('%j is no unit', (unit) => {
  expect(() => strategies.pass.create(unit)).toThrow(crapsError('INVALID_ARGUMENT', /^unit must/));
});
