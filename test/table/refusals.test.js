import { describe, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { scriptedDice, Simulation } from '../../src/entries/index.js';
import { houseRulesSchema, legalBets, Table } from '../../src/entries/table.js';
import { narrateTable, spotOf, tablePlayerActionSchema } from '../../src/entries/table.js';
import { REJECTION_CODES } from '../../src/table/rejection.js';
import { crapsError } from '../support/values.js';
import { action, open, play, spot } from './play.js';

const crapless = { variant: 'crapless' };
const limits = { limits: { min: 10, max: 50 }, propLimits: { min: 1, max: 5 } };
const AMOUNT = 'The amount must be a whole number from 1 to';

describe('an action that is not allowed', () => {
  // What was played, what is then asked, the code, the sentence, and any rules.
  // prettier-ignore
  const refusals = [
    ['', { type: 'leave', player: 'bob' }, 'UNKNOWN_PLAYER', '"bob" is not at the table.'],
    ['', { type: 'join', player: 'ann', rail: 5 }, 'ALREADY_SEATED', '"ann" is already at the table.'],
    ['', 'pass $-10', 'INVALID_AMOUNT', `${AMOUNT} 1000000000000, not -10.`],
    ['', 'pass $0', 'INVALID_AMOUNT', `${AMOUNT} 1000000000000, not 0.`],
    ['', 'pass $1.5', 'INVALID_AMOUNT', `${AMOUNT} 1000000000000, not 1.5.`],
    ['', 'pass $NaN', 'INVALID_AMOUNT', `${AMOUNT} 1000000000000, not NaN.`],
    ['', { type: 'buyIn', player: 'ann', amount: -1 }, 'INVALID_AMOUNT', `${AMOUNT} 1000000000000, not -1.`],
    ['', { type: 'join', player: 'bob', rail: -1 }, 'INVALID_AMOUNT', 'The amount must be a whole number from 0 to 1000000000000, not -1.'],
    ['field $5', 'down field $6', 'INVALID_AMOUNT', `${AMOUNT} 5, not 6.`],
    ['field $5', 'down field $0', 'INVALID_AMOUNT', `${AMOUNT} 5, not 0.`],
    ['', 'place 2 $5', 'NOT_OFFERED', 'Place 2 is not a bet at this table.'],
    ['', 'hornHigh 2 $5', 'NOT_OFFERED', 'Horn high 2 is not a bet at this table.', { notOffered: ['hornHigh'] }],
    ['', { type: 'bet', player: 'bob', bet: { kind: 'field', amount: 5 } }, 'UNKNOWN_PLAYER', '"bob" is not at the table.'],
    ['', 'dontPass $5', 'NOT_OFFERED', "Don't pass is not a bet at this table.", crapless],
    ['4', 'dontCome $5', 'NOT_OFFERED', "Don't come is not a bet at this table.", crapless],
    ['4', 'come 6 $5', 'NOT_OFFERED', 'Come bets get their number from the dice, so make yours without one.'],
    ['pass $5; 4', 'odds pass 4 $5', 'NOT_OFFERED', 'Pass odds on 4 is not a bet at this table.', { odds: 0 }],
    ['4', 'pass $5', 'POINT_IS_ON', 'Pass bets are made only while the point is off.'],
    ['dontPass $5; 4', 'dontPass 4 $5', 'POINT_IS_ON', "Don't pass bets are made only while the point is off."],
    ['', 'come $5', 'POINT_IS_OFF', 'Come bets are made only while the point is on.'],
    ['', 'dontCome $5', 'POINT_IS_OFF', "Don't come bets are made only while the point is on."],
    ['', 'put 6 $5', 'POINT_IS_OFF', 'Put bets are made only while the point is on.'],
    ['7', 'fire $1', 'TOO_LATE', "A fire bet is made only before a shooter's first roll."],
    ['4; 4', 'tall $1', 'TOO_LATE', "Small, tall and all are made only before a shooter's first roll, or right after a 7."],
    ['pass $10; 4', 'odds pass 10 $10', 'NO_FLAT_BET', 'You have no pass bet on 10 to put odds behind.'],
    ['pass $10; 4', 'odds come 4 $10', 'NO_FLAT_BET', 'You have no come bet on 4 to put odds behind.'],
    ['', 'pass $5 off', 'ALWAYS_WORKS', 'Pass always works: it cannot be turned off.'],
    ['fire $5', 'off fire', 'ALWAYS_WORKS', 'Fire always works: it cannot be turned off.'],
    ['', 'field $9', 'BELOW_MINIMUM', 'Field takes at least 10.', limits],
    ['big6 $12', 'down big6 $3', 'BELOW_MINIMUM', 'Big 6 takes at least 10: leave that, or take it all.', limits],
    ['', 'horn $6', 'ABOVE_MAXIMUM', 'Horn takes at most 5.', limits],
    ['pass $30', 'pass $21', 'ABOVE_MAXIMUM', 'Pass takes at most 50, and you have 30 there.', limits],
    ['pass $10; 4', 'odds pass 4 $31', 'ODDS_LIMIT', 'Odds on 4 are limited to 30 behind a 10 bet.'],
    ['pass $10; 9; odds pass 9 $40', 'odds pass 9 $1', 'ODDS_LIMIT', 'Odds on 9 are limited to 40 behind a 10 bet.'],
    ['4; put 8 $10', 'odds put 8 $51', 'ODDS_LIMIT', 'Odds on 8 are limited to 50 behind a 10 bet.'],
    ['dontPass $10; 6', 'odds dontPass 6 $61', 'ODDS_LIMIT', 'Odds on 6 are limited to 60 behind a 10 bet.'],
    ['dontPass $10; 6', 'odds dontPass 6 $21', 'ODDS_LIMIT', 'Odds on 6 are limited to 20 behind a 10 bet.', { layOdds: { 6: 2 } }],
    ['pass $10; 2', 'odds pass 2 $11', 'ODDS_LIMIT', 'Odds on 2 are limited to 10 behind a 10 bet.', crapless],
    ['pass $10; 11', 'odds pass 11 $21', 'ODDS_LIMIT', 'Odds on 11 are limited to 20 behind a 10 bet.', crapless],
    ['dontPass $10; 4; odds dontPass 4 $31', 'down dontPass 4 $5', 'ODDS_LIMIT', 'Your odds of 31 need a flat bet of at least 6.'],
    ['', 'pass $1001', 'NOT_ENOUGH_MONEY', 'That bet costs 1001, and you have 1000.'],
    ['', 'buy 4 $1000', 'NOT_ENOUGH_MONEY', 'That bet costs 1050 with its vig, and you have 1000.'],
    ['', 'down field', 'NO_SUCH_BET', 'You have no such bet: Field.'],
    ['', 'on place 6', 'NO_SUCH_BET', 'You have no such bet: Place 6.'],
    ['dontPass $5; 4', 'down dontPass', 'NO_SUCH_BET', "You have no such bet: Don't pass. Yours is now named with its number: Don't pass on 4."],
    ['pass $5; 4', 'down pass 4', 'CONTRACT_BET', 'Pass on 4 has to stay until it is decided.'],
    ['4; come $5; 5', 'down come 5 $1', 'CONTRACT_BET', 'Come on 5 has to stay until it is decided.'],
    ['4; put 6 $5', 'down put 6', 'CONTRACT_BET', 'Put on 6 has to stay until it is decided.'],
    ['fire $1; 7', 'down fire', 'CONTRACT_BET', 'Fire has to stay until it is decided.'],
    ['small $1; 9', 'down small', 'CONTRACT_BET', 'Small has to stay until it is decided.'],
    ['all $1; 2', 'leave', 'CONTRACT_BET', 'You cannot leave until your bet is decided: All.'],
    ['', { type: 'roll' }, 'NO_DICE', 'This table has no dice: create it with some, or pass each roll in.'],
    ['hardway 6 $1', '6', 'FACES_NEEDED', 'Hard 6 depends on how the 6 fell: give both faces.'],
    ['hop 3-4 $1', '7', 'FACES_NEEDED', 'Hop 3-4 depends on how the 7 fell: give both faces.'],
  ];

  // Where the bet in the way is not the one that the action names.
  const SPOTS_MEANT = {
    'down dontPass 4 $5': spot('odds dontPass 4'),
    leave: spot('all'),
    6: spot('hardway 6'),
    7: spot('hop 3-4'),
  };

  test.each(refusals)('after "%s", %j is %s', (script, asked, code, message, rules) => {
    const table = play(script, open(rules));
    const attempt = typeof asked === 'string' ? action(asked) : asked;
    const { player } = attempt;
    const event = { type: 'rejected', seq: table.events.at(-1).seq + 1, player, code, message };
    const rejection = Table.check(table, attempt);
    expect(rejection).toMatchObject({ code, message });
    const meant = SPOTS_MEANT[asked] ?? attempt.bet;
    expect(rejection.spot).toEqual(meant && spotOf(meant));
    if (!('max' in rejection || 'min' in rejection || 'cost' in rejection)) {
      expect(narrateTable(Table.reduce(table, attempt).events)).toEqual([message]);
    }
    expect(Table.reduce(table, attempt)).toEqual({
      ...table,
      events: [{ ...rejection, ...event }],
    });
  });

  test('a script may run out, or lack the faces', () => {
    const start = Table.create({ players: [{ id: 'ann', rail: 9 }], dice: scriptedDice([8]) });
    const roll = { type: 'roll' };
    expect(Table.check(Table.reduce(start, roll), roll).code).toBe('OUT_OF_DICE');
    expect(Table.reduce(play('hardway 8 $1', start), roll)).toMatchObject({
      dice: start.dice,
      events: [{ code: 'FACES_NEEDED' }],
    });
  });

  test('every code is shown', () => {
    const shown = new Set(['OUT_OF_DICE', ...refusals.map(([, , code]) => code)]);
    expect(shown).toEqual(new Set(REJECTION_CODES));
  });

  test.each(['hardway 6 $1; 8; 7', 'hardway 6 $1 off; 6', 'hop 1-2 $1; 3', 'hop 3-4 $1; 8'])(
    'a bare total will do where the faces make no difference: %s',
    (script) => expect(play(script).events[0]).toMatchObject({ type: 'rolled', totalOnly: true }),
  );
});

test('a player may open a table or join one with no money', () => {
  const table = Table.reduce(open({}, 0), { type: 'join', player: 'bob', rail: 0 });
  expect(Table.restore(Table.save(table)).players.map(({ rail }) => rail)).toEqual([0, 0]);
});

test.each([
  { kind: 'fire', amount: 5, hits: [4, 5, 6, 8, 9] },
  { kind: 'fire', amount: 5, min: 1, max: 9 },
  { kind: 'fire', amount: 5, on: undefined, number: undefined },
])('what comes along with a bet is passed over: %j', (bet) => {
  const action = { type: 'bet', player: 'ann', bet };
  for (const sent of [action, tablePlayerActionSchema.parse(action)]) {
    expect(Table.reduce(open(), sent).players[0].bets).toStrictEqual([{ kind: 'fire', amount: 5 }]);
  }
});

test("a client's actions have a JSON Schema", () => {
  expect(z.toJSONSchema(tablePlayerActionSchema).oneOf).toHaveLength(5);
});

describe('malformed input throws', () => {
  const bet = (fields) => ({ type: 'bet', player: 'ann', bet: fields });

  test.each([
    [null, /^action must be an object/],
    [{ type: 'shoot' }, /^action.type must be "bet", .*not "shoot"/],
    [{ type: 'roll', faces: [3, 4] }, /^action may hold only type or roll, not "faces"/],
    [{ type: 'leave', player: 0 }, /^action.player must be a string, not 0/],
    [{ type: 'join', player: 'bob' }, /^action.rail must be a number/],
    [{ type: 'setWorking', player: 'ann', bet: { kind: 'big6' } }, /^action.working must be/],
    [bet({ kind: 'toString', amount: 5 }), /^action.bet.kind must be "pass", .*not "toString"/],
    [bet({ kind: 'pass' }), /^action.bet.amount must be a number/],
    [bet({ kind: 'pass', amount: '5' }), /^action.bet.amount must be a number, not "5"/],
    [bet({ kind: 'place', number: 7, amount: 5 }), /^action.bet.number must be 2, .*not 7/],
    [bet({ kind: 'odds', on: 'place', number: 6, amount: 5 }), /^action.bet.on must be "pass"/],
    [bet({ kind: 'hop', faces: [0, 9], amount: 5 }), /^action.bet.faces\[0\] must be 1, .*not 0/],
    [bet({ kind: 'hop', faces: [1], amount: 5 }), /^action.bet.faces must be two faces/],
    [bet({ kind: 'field', number: 4, amount: 5 }), /not "number"/],
  ])('%j', (input, message) => {
    for (const method of [Table.reduce, Table.check]) {
      expect(() => method(open(), input)).toThrow(crapsError('INVALID_ACTION', message));
    }
    expect(tablePlayerActionSchema.safeParse(input).success).toBe(false);
  });

  test.each([[[0, 9]], [13], ['7']])('a roll of %j', (roll) => {
    expect(() => Table.reduce(open(), { type: 'roll', roll })).toThrow(crapsError('INVALID_ROLL'));
  });

  const ann = { id: 'ann', rail: 5 };
  test.each([
    [{ players: [ann, ann] }, /^options.players.1.id must be different/],
    [{ players: [{ id: 'ann', rail: -1 }] }, /^options.players\[0\].rail must be a whole number/],
    [{ players: [], rule: {} }, /not "rule"/],
    [{ rules: { variant: 'easy' } }, /^rules.variant must be "standard" or "crapless", not "easy"/],
    [
      { rules: { limits: { min: 9, max: 5 } } },
      /^rules.limits.min must be at most the maximum of 5/,
    ],
    [
      { rules: { limits: { max: 5 }, propLimits: { min: 9 } } },
      /^rules.propLimits.min must be at most/,
    ],
    [{ rules: { odds: 1.5 } }, /^rules.odds must be a whole number from 0 to 1000, or an object/],
    [{ rules: { odds: [3, 4, 5] } }, /^rules.odds must be/],
    [{ rules: { odds: { 7: 1 } } }, /^rules.odds may hold only 2, .*not "7"/],
    [{ rules: { barred: 3 } }, /^rules.barred must be 2 or 12, not 3/],
    [{ rules: { field: { 12: 2.5 } } }, /^rules.field.12 must be .* as in \[7, 6\], not 2.5/],
    [{ rules: { pays: { place: { 6: [7, 0] } } } }, /^rules.pays.place.6 must be/],
  ])('the options %j', (options, message) => {
    const create = () => Table.create({ players: [], ...options });
    expect(create).toThrow(crapsError('INVALID_CONFIG', message));
  });

  test('an argument of the wrong kind', () => {
    const simulation = Simulation.create({ balance: 5, bet: 5 });
    const wrong = crapsError('INVALID_ARGUMENT');
    expect(() => Table.reduce(simulation, { type: 'roll' })).toThrow(wrong);
    expect(() => Table.save(Table.save(open()))).toThrow(wrong);
    expect(() => legalBets(open(), 'bob')).toThrow(wrong);
    expect(() => Table.create({ players: [], dice: 42 })).toThrow(crapsError('INVALID_DICE'));
  });

  test('rules that were filled in pass as they are', () => {
    const { rules } = open(limits);
    expect(houseRulesSchema.parse(structuredClone(rules))).toEqual(rules);
  });
});
