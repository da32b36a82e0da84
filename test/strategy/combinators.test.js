import { expect, test } from 'vitest';
import { seededDice } from '../../src/entries/index.js';
import {
  askStrategy,
  combine,
  comeBets,
  keepBets,
  playStrategy,
  progression,
  strategies,
  takeOdds,
  when,
} from '../../src/entries/strategy.js';
import { Table } from '../../src/entries/table.js';
import { crapsError, deepFreeze } from '../support/values.js';
import { action, open, play, transcript } from '../table/play.js';

const bets = (text) => text.split('; ').map((step) => action(step).bet);
const keep = (text) => keepBets(bets(text));
const byPoint = (off, on) => keepBets(({ point }) => bets(point === null ? off : on));
const [field] = bets('field $1');

// prettier-ignore
test.each([
  ['keepBets waits for the moment', keep('come $5; fire $1'), 'fire $1; 4; come $5; 7; fire $1'],
  ['keepBets adds and takes down', byPoint('big6 $5', 'big6 $8'), 'big6 $5; 4; big6 $3; 4; down big6 $3'],
  ['keepBets clears a spot at 0', byPoint('big6 $0', 'big6 $8'), '4; big6 $8; 4; down big6 $8; 3'],
  ['keepBets leaves the minimum', byPoint('big6 $9', 'big6 $1'), 'big6 $9; 4; down big6 $4; 5', { rules: { limits: { min: 5 } } }],
  ['keepBets leaves a contract bet', byPoint('all $2', 'all $0'), 'all $2; 4; 5'],
  ['keepBets turns a bet on and off', byPoint('big6 $5 off', 'big6 $5 on'), 'big6 $5; 4; on big6; 5; 4; off big6'],
  ['keepBets turns on a bet that it has cut to the limit', byPoint('big6 $9 off', 'big6 $9 on'), 'big6 $5; 4; on big6; 5', { rules: { limits: { max: 5 } } }],
  ['keepBets takes down and turns off at once', byPoint('big6 $9', 'big6 $5 off'), 'big6 $9; 4; down big6 $4; off big6; 5'],
  ['keepBets reports a come bet with a number', keep('come 6 $5'), 'POINT_IS_OFF; 4; NOT_OFFERED'],
  ['progression keeps one come bet', progression(bets('come $5')[0], ({ amount }) => amount + 1), '4; come $5; 5; 6; 5; come $6'],
  ['keepBets leaves room for the vig', keep('buy 4 $100'), 'buy 4 $40; 5', { rail: 42 }],
  ['keepBets hides no mistake', keep('field $-1; place 2 $4; pass $5 off'), 'INVALID_AMOUNT; NOT_OFFERED; ALWAYS_WORKS'],
  ['takeOdds takes a multiple', combine(keep('pass $5'), takeOdds(1.5)), 'pass $5; 4; odds pass 4 $7; 5'],
  ['takeOdds keeps to the limit', combine(keep('put 4 $5'), takeOdds(10)), '6; put 4 $5; odds put 4 $15; 5'],
  ['comeBets counts numbers', comeBets(5, 1, 'dontCome'), '4; dontCome $5; 12; dontCome $5; 5; 6; 5; dontCome $5'],
  ['when asks only then', when(({ point }) => point === 6, keep('field $5')), '4; 7; 6; field $5; 6'],
  ['combine gives the first the money', combine(keep('field $8'), keep('pass $8')), 'field $8; pass $2', { rail: 10 }],
  ['progression counts streaks', progression(field, ({ won, streak }) => (won ? 10 : 0) + streak), 'field $1; 5; field $1; 5; field $2; 4; field $11; 4; field $12'],
  ['progression passes over a push', progression(bets('dontPass $5')[0], ({ amount }) => amount + 1), 'dontPass $5; 7; dontPass $6; 12; dontPass $6'],
  [
    'combine keeps memories apart',
    combine(strategies.martingale.create(5), progression(field, ({ amount }) => amount + 1)),
    'pass $5; field $1; 2; pass $10; field $2; 4; field $3; 7; pass $20; field $4',
  ],
])('%s', (_, strategy, script, options) => {
  expect(transcript(strategy, script, options)).toBe(script);
});

test('three combinators make Three Point Molly', () => {
  const options = { rail: 500, dice: seededDice(3), stop: { maxRolls: 500 } };
  expect(playStrategy(combine(takeOdds(), keep('pass $5'), comeBets(5, 2)), options)).toEqual(
    playStrategy(strategies['three-point-molly'].create(5), options),
  );
});

test.each([
  [() => keepBets({ kind: 'pass', amount: 5 }), /^bets must be an array/],
  [() => keepBets([{ kind: 'place', amount: 5 }]), /^bets\[0\].number must be/],
  [() => takeOdds(NaN), /^multiple must be a number from 0/],
  [() => comeBets(5), /^most must be a whole number/],
  [() => comeBets(5, 2, 'pass'), /^kind must be "come" or "dontCome"/],
  [() => progression(field, 2), /^next must be a function/],
  [() => when(true, takeOdds()), /^condition must be a function/],
  [() => combine(takeOdds(), strategies.pass), /^strategies\[1\] must be a function/],
])('a combinator refuses a bad argument (%#)', (build, message) => {
  expect(build).toThrow(crapsError('INVALID_STRATEGY', message));
});

test('askStrategy seats a strategy at any table, with a memory of plain JSON', () => {
  const table = deepFreeze(play('pass $20; 2'));
  const { actions, memory } = askStrategy(combine(strategies.martingale.create(20)), table, 'ann');
  expect(actions).toEqual([action('pass $40')]);
  expect(JSON.parse(JSON.stringify(memory))).toStrictEqual(memory);
});

test('a strategy is never shown the dice', () => {
  const seen = [];
  const spy = ({ dice }) => (seen.push(dice), []);
  const dice = seededDice(1);
  askStrategy(spy, Table.create({ players: [{ id: 'ann', rail: 5 }], dice }), 'ann');
  playStrategy(spy, { rail: 5, dice, stop: { maxRolls: 2 } });
  expect(seen).toEqual([null, null, null]);
});

test.each([
  [() => undefined, /must return an array of actions or \{ actions, memory \}, not undefined/],
  [async () => [], /it cannot be async/],
  [() => ({ actions: [], state: 1 }), /must return an array/],
  [() => [field], /malformed action: action.type must be/],
  [() => [{ type: 'buyIn', player: 'ann', amount: 5 }], /action.type must be "bet", /],
  [() => [{ type: 'bet', player: 'bob', bet: field }], /must be its own id, "ann", not "bob"/],
  [() => ({ actions: [], memory: { seen: new Set() } }), /plain JSON, but it holds a Set/],
  [() => ({ actions: [], memory: [NaN] }), /it holds NaN/],
  [(table) => table.puck.on, /^the strategy threw: Cannot read/],
  [(table, player) => (player.rail--, []), /^the strategy changed the player's rail or bets/],
])('a faulty strategy is blamed (%#)', (strategy, message) => {
  for (const faulty of [strategy, combine(strategy)]) {
    expect(() => askStrategy(faulty, open(), 'ann')).toThrow(
      crapsError('INVALID_STRATEGY', message),
    );
  }
});
