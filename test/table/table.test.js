import { describe, expect, test } from 'vitest';
import { rollDice, seededDice } from '../../src/entries/index.js';
import { legalBets, spotName, Table, tablePlayerActionSchema } from '../../src/entries/table.js';
import { crapsError } from '../support/values.js';
import { action, open, play, spot } from './play.js';

describe('events', () => {
  test('a roll tells of itself, then of each bet in turn, then of the point', () => {
    const script = 'all $1; 4; come $10; 6; odds come 6 $20; 4; pass $5; horn $4; place 6 $6 on; 6';
    const bet = (text, amount, more) => ({
      player: 'ann',
      bet: { ...spot(text), amount, ...more },
    });
    expect(play(script).events).toStrictEqual(
      [
        { type: 'rolled', roll: [1, 5], total: 6, point: null, totalOnly: true },
        { type: 'betWon', ...bet('come 6', 10), winnings: 10, vig: 0, staysUp: false, rail: 974 },
        { type: 'betReturned', ...bet('odds come 6', 20), rail: 994 },
        { type: 'betMoved', ...bet('pass', 5), number: 6 },
        { type: 'betLost', ...bet('horn', 4), returned: 0, rail: 994 },
        {
          type: 'betWon',
          ...bet('place 6', 6, { working: true }),
          winnings: 7,
          vig: 0,
          staysUp: true,
          rail: 1001,
        },
        { type: 'pointSet', point: 6 },
      ].map((event, index) => ({ ...event, seq: 16 + index })),
    );
  });

  test('a seven-out passes the dice on, and a come-out 7 does not', () => {
    expect(play('7; 4; 4; 7')).toMatchObject({ shooter: 1, handRolls: 4, lastTotal: 7 });
    expect(play('4; 7')).toMatchObject({ shooter: 2, handRolls: 0, point: null });
  });

  test('the table rolls its dice, unless a roll is given', () => {
    const dice = seededDice(7);
    const table = Table.create({ players: [], dice });
    const { roll, dice: next } = rollDice(dice);
    expect(Table.reduce(table, { type: 'roll' })).toMatchObject({
      dice: next,
      events: { 0: { roll } },
    });
    expect(Table.reduce(table, { type: 'roll', roll: [3, 4] }).dice).toEqual(dice);
  });
});

describe('players', () => {
  test('join in mid-hand, in seating order, with any id, and buy in', () => {
    const actions = [
      { type: 'join', player: '__proto__', rail: 50 },
      { type: 'join', player: '', rail: 5 },
      { type: 'buyIn', player: '__proto__', amount: 25 },
    ];
    const { players, events } = actions.reduce(Table.reduce, play('4'));
    expect(players.map(({ id, rail }) => [id, rail])).toEqual([
      ['ann', 1000],
      ['__proto__', 75],
      ['', 5],
    ]);
    expect(events).toEqual([
      { type: 'boughtIn', seq: 6, player: '__proto__', amount: 25, rail: 75 },
    ]);
  });

  test('leave with their bets and their vig, and may come back', () => {
    const table = play('dontPass $10; 4; odds dontPass 4 $20; buy 10 $20; leave');
    expect(table.players).toEqual([]);
    expect(table.events).toMatchObject([
      { type: 'betTakenDown', bet: spot('dontPass 4') },
      { type: 'betTakenDown', bet: spot('odds dontPass 4') },
      { type: 'betTakenDown', bet: spot('buy 10'), vig: 1 },
      { type: 'left', amount: 1000 },
    ]);
    const back = Table.reduce(table, { type: 'join', player: 'ann', rail: 5 });
    expect(back.players).toEqual([{ id: 'ann', rail: 5, bets: [] }]);
  });
});

describe('legalBets', () => {
  const ranges = (table) =>
    Object.fromEntries(legalBets(table, 'ann').map((bet) => [spotName(bet), [bet.min, bet.max]]));

  test('counts the moment, the limits, what is on the spot, the rail and the vig', () => {
    const rules = { limits: { min: 10, max: 100 }, propLimits: { min: 1, max: 5 } };
    const legal = ranges(play('pass $10; 4; place 6 $90', open(rules, 184)));
    expect(legal).toMatchObject({
      Come: [10, 84],
      'Pass odds on 4': [1, 30],
      'Place 6': [1, 10],
      'Buy 4': [10, 80],
      'Hop 1-2': [1, 5],
    });
    for (const name of ['Pass', 'Fire', 'Place 2']) expect(legal).not.toHaveProperty(name);
  });

  test('is empty for an empty rail', () => {
    expect(legalBets(open({}, 0), 'ann')).toEqual([]);
  });

  test('gives entries that may be sent as they are, with an amount', () => {
    const [entry] = legalBets(open(), 'ann');
    const sent = tablePlayerActionSchema.parse({
      type: 'bet',
      player: 'ann',
      bet: { ...entry, amount: 5 },
    });
    expect(Table.reduce(open(), sent).players[0].bets).toStrictEqual([{ kind: 'pass', amount: 5 }]);
  });
});

describe('large amounts', () => {
  const TRILLION = 1e12;
  const withRail = (table, rail) => ({ ...table, players: [{ ...table.players[0], rail }] });

  test('are paid to the chip where the product is past the safe integers', () => {
    const rules = { pays: { any7: [999_999, 1000] } };
    const [, { winnings }] = play(`any7 $${TRILLION - 1}; 7`, open(rules, TRILLION)).events;
    expect(BigInt(winnings)).toBe((999_999_999_999n * 999_999n) / 1000n);
  });

  test('may fill the rail to the last safe integer, and survive a save', () => {
    const table = play('7', withRail(play('pass $10'), Number.MAX_SAFE_INTEGER - 20));
    expect(Table.restore(Table.save(table)).players[0].rail).toBe(Number.MAX_SAFE_INTEGER);
  });

  test.each([
    ['pass $10', action('7'), 19],
    ['dontPass $10', action('12'), 9],
    ['buy 4 $20', action('down buy 4'), 20],
    ['field $10', action('leave'), 9],
    ['', { type: 'buyIn', player: 'ann', amount: 10 }, 9],
  ])('throw past it: "%s", then %j', (script, next, room) => {
    const table = withRail(play(script), Number.MAX_SAFE_INTEGER - room);
    expect(() => Table.reduce(table, next)).toThrow(crapsError('UNSAFE_AMOUNT'));
  });

  test('throw for a payout past it', () => {
    const table = play(`two $${TRILLION}`, open({ pays: { two: 10_000 } }, TRILLION));
    expect(() => Table.reduce(table, action('2'))).toThrow(crapsError('UNSAFE_AMOUNT', /payout/));
  });
});
