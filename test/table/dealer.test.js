import { describe, expect, test } from 'vitest';
import { houseEdge, isWorking, legalBets, narrateTable, payout } from '../../src/entries/table.js';
import { repeatOf, sameSpot, spotOf, Table, TableMetrics } from '../../src/entries/table.js';
import { assertTableLog, assertTableMatchesLog } from '../../src/entries/testing.js';
import { crapsError } from '../support/values.js';
import { action, open, play, spot, staked } from './play.js';

const betOf = (text) => action(text).bet;
const withBet = (table, text, extras) =>
  Table.reduce(table, { ...action(text), bet: { ...betOf(text), ...extras } });
const types = ({ events }) => events.map(({ type }) => type).join(' ');

describe('after a win', () => {
  const limited = { limits: { max: 20 } };
  // The bet, the instruction, the roll, and then the stake and the rail, from 1,000.
  test.each([
    ['place 6 $12', 'down', '6', 0, 1014],
    ['place 6 $12', 'same', '6', 12, 1002],
    ['place 6 $12', 'press', '6', 24, 990],
    ['place 6 $10', 'press', '6', 18, 993],
    ['place 6 $12', 'parlay', '6', 26, 988],
    ['place 6 $12', 'press', '6', 18, 996, limited],
    ['place 6 $12', 'parlay', '6', 20, 994, limited],
    ['place 6 $12', 'press', '6', 12, 993, { maxPayout: 5 }],
    ['buy 10 $20', 'same', '10', 20, 1018],
    ['buy 10 $20', 'press', '10', 40, 997],
    ['buy 10 $20', 'parlay', '10', 59, 980, { vigOnWin: true }],
    ['lay 10 $40', 'press', '7', 60, 957],
    ['hardway 8 $1', 'parlay', '4-4', 10, 999],
    ['field $5', 'same', '3', 5, 1000],
  ])(
    '%s, told "%s", and a roll of %s leave %i up and %i',
    (bet, afterWin, roll, stake, rail, rules) => {
      const table = play(roll, withBet(play('4', open(rules)), bet, { afterWin }));
      expect([staked(table), table.players[0].rail]).toEqual([stake, rail]);
      if (stake > 0) expect(table.players[0].bets[0].afterWin).toBe(afterWin);
    },
  );

  test('it shows as a win and then a bet, with its vig', () => {
    const table = play('4', withBet(play('4'), 'buy 4 $20', { afterWin: 'same' }));
    expect(types(table)).toBe('rolled betWon betPlaced pointMade');
    expect(table.events[2]).toMatchObject({ bet: { amount: 20 }, vig: 1, byDealer: true });
  });

  test('a parlay leaves enough for its vig', () => {
    const table = play(
      '10',
      withBet(play('4', open({}, 21)), 'buy 10 $20', { afterWin: 'parlay' }),
    );
    expect([staked(table), table.players[0].rail]).toEqual([57, 0]);
  });

  test('a bet that cannot be made again yet comes down', () => {
    expect(staked(play('2; 3; 4; 5; 6', withBet(open(), 'small $1', { afterWin: 'same' })))).toBe(
      0,
    );
  });

  test('a line bet takes no such word', () => {
    expect(withBet(open(), 'pass $5', { afterWin: 'press' }).events[0].code).toBe('NOT_OFFERED');
  });
});

test.each([
  [
    'placeToLose 4 $11',
    '7',
    'You bet $11 to place the 4 to lose.',
    'Your $11 place-to-lose bet against 4 wins $5, as 7 came before 4.',
  ],
  [
    'hornHigh 12 $5',
    '3',
    'You bet $5 on horn high 12.',
    'Your $5 horn high 12 bet wins $11, as it covers the 3.',
  ],
])('%s is narrated, and its least win is its payout', (bet, roll, made, won) => {
  const table = play(bet);
  const { events } = play(roll, table);
  expect(narrateTable([...table.events, ...events], { you: 'ann' })).toEqual([
    made,
    expect.any(String),
    won,
  ]);
  expect(payout(betOf(bet))).toBe(events[1].winnings);
  const { step } = legalBets(open(), 'ann').find((legal) => sameSpot(legal, betOf(bet)));
  expect(step).toBe(betOf(bet).amount);
});

describe('a new afterWin, with no more chips', () => {
  const tell = (table, name, afterWin) => withBet(table, `${name} $0`, { afterWin });

  test('replaces the old one, and keeps the stake, the rail and the other instructions', () => {
    const before = withBet(play('4', open({ limits: { max: 20 } }, 21)), 'buy 10 $20 on', {
      afterWin: 'same',
    });
    const table = tell(before, 'buy 10', 'down');
    const bet = { ...betOf('buy 10 $20 on'), afterWin: 'down' };
    expect(table.players).toEqual([{ id: 'ann', rail: 0, bets: [bet] }]);
    expect(table.events).toMatchObject([
      { type: 'betPlaced', bet: { amount: 0, afterWin: 'down' }, vig: 0, rail: 0 },
    ]);
    expect(Table.restore(Table.save(table))).toEqual(table);
    assertTableMatchesLog(table, table.events, before);
    expect(staked(play('10', table))).toBe(0);
  });

  test('is told in words, and followed', () => {
    const table = tell(play('4; place 6 $12'), 'place 6', 'press');
    expect(narrateTable(table.events, { you: 'ann' })).toEqual([
      'You ask the dealer to press the place bet on 6 when it wins.',
    ]);
    expect(staked(play('6', table))).toBe(24);
  });

  test('may be given to a bet that takes no more chips, which keeps its hits', () => {
    expect(tell(play('small $1; 2; 3'), 'small', 'same').players[0].bets).toEqual([
      { kind: 'small', amount: 1, afterWin: 'same', hits: [2, 3] },
    ]);
  });

  test('needs a standing bet that takes one', () => {
    expect(tell(open(), 'place 6', 'press').events[0].code).toBe('NO_SUCH_BET');
    expect(tell(play('pass $5'), 'pass', 'press').events[0].code).toBe('NOT_OFFERED');
    expect(tell(play('field $5'), 'field', undefined).events[0].code).toBe('INVALID_AMOUNT');
  });

  test('is the only reason for a log to show a bet of nothing', () => {
    const [event] = tell(play('field $5'), 'field', 'same').events;
    expect(() => assertTableLog([{ ...event, seq: 2, rail: 1000 }], open())).toThrow(
      /holds nothing/,
    );
    expect(() => narrateTable([{ ...event, bet: betOf('field $0') }])).toThrow(
      crapsError('INVALID_EVENT', /amount must be above 0/),
    );
  });
});

describe('a bet that is called off', () => {
  const callOff = (table, name) => Table.reduce(table, { ...action(`off ${name}`), always: true });

  test('neither wins nor loses until it is turned on', () => {
    const off = play('6; 7; 5', callOff(play('4; place 6 $12'), 'place 6'));
    expect(off.players[0]).toMatchObject({ rail: 988, bets: [{ working: false, always: true }] });
    expect(isWorking(off, off.players[0].bets[0])).toBe(false);
    expect(play('place 6 $6; 6', off).players[0].rail).toBe(982);
    expect(play('on place 6; 6', off).players[0].rail).toBe(1002);
  });

  test('comes back with its flat bet, if it is odds', () => {
    const off = callOff(play('pass $10; 4; odds pass 4 $20'), 'odds pass 4');
    expect(play('7', off).players[0]).toMatchObject({ rail: 990, bets: [] });
  });
});

describe('the shooter', () => {
  const seat = (...rails) =>
    Table.create({ players: rails.map((rail, at) => ({ id: ['ann', 'bob', 'cy'][at], rail })) });

  test('hands the dice round the seats, past anybody with nothing', () => {
    let table = seat(10, 0, 10);
    expect(table.shooterId).toBe('ann');
    table = play('4; 7', table);
    expect([table.shooterId, table.events.at(-1).nextShooter]).toEqual(['cy', 'cy']);
    expect(play('4; 7', table).shooterId).toBe('ann');
  });

  test('hands them on by leaving', () => {
    expect(play('leave', seat(10, 10))).toMatchObject({
      shooterId: 'bob',
      events: [{ nextShooter: 'bob' }],
    });
  });

  test('is nobody until somebody has money', () => {
    const idle = play('pass $10; 4; 7', seat(10));
    expect(idle.shooterId).toBe(null);
    expect(Table.reduce(idle, { type: 'buyIn', player: 'ann', amount: 5 }).shooterId).toBe('ann');
  });
});

test('a player who has gone forfeits their contract bets, and takes the rest', () => {
  const table = play('pass $10; 4; odds pass 4 $20; place 6 $12');
  const gone = Table.reduce(table, { type: 'leave', player: 'ann', forfeit: true });
  expect(types(gone)).toBe('betLost betTakenDown betTakenDown left');
  expect(gone).toMatchObject({
    players: [],
    events: [{ forfeited: true }, {}, {}, { amount: 990 }],
  });
});

test('a house may cap a win, and leave bets out', () => {
  const rules = { maxPayout: 100, notOffered: ['fire', 'come'] };
  expect(play('two $10; 2', open(rules)).events[1]).toMatchObject({ winnings: 100, capped: true });
  expect(payout(betOf('two $10'), rules)).toBe(100);
  const table = play('4', open(rules));
  expect(Table.check(table, action('come $5')).code).toBe('NOT_OFFERED');
  expect(legalBets(table, 'ann').map(({ kind }) => kind)).not.toContain('come');
  expect(() => houseEdge({ kind: 'fire' }, rules)).toThrow(crapsError('INVALID_ARGUMENT'));
});

test.each([
  ['pass', 1, 60],
  ['odds pass 5', 2, 90],
  ['place 6', 6, 70],
  ['place 9', 5, 84],
  ['buy 6', 5, 72],
  ['lay 5', 3, 40],
  ['field', 1, 60],
  ['horn', 4, 180],
  ['world', 5, 132],
  ['hardway 8', 1, 540],
  ['fire', 1, 1440],
  ['all', 1, 9000],
])('%s pays in full by steps of %i, and $60 wins at least %i', (name, step, win) => {
  const legal = [open(), play('pass $10; 5')].flatMap((table) => legalBets(table, 'ann'));
  expect(legal.find((entry) => sameSpot(entry, spot(name))).step).toBe(step);
  expect(payout({ ...spot(name), amount: 60 })).toBe(win);
});

test('a cap holds where the win without it would be too large to count', () => {
  const rules = { maxPayout: 100, pays: { two: 10_000 } };
  expect(play('two $1000000000000; 2', open(rules, 1e12)).events[1].winnings).toBe(100);
});

test('a win that comes to the cap is not cut, and vig takes no more than a win', () => {
  expect(play('4; place 6 $7; 6', open({ maxPayout: 8 })).events[1]).not.toHaveProperty('capped');
  const { events } = play('4; buy 6 $900; 6', open({ maxPayout: 8, vigOnWin: true }));
  expect(events[1]).toMatchObject({ winnings: 8, vig: 8, capped: true, rail: 1000 });
});

test.each([
  ['4; 4', 24],
  ['4; 4; 5; 5; 6; 6; 8; 8', 24],
  ['4; 4; 5; 5; 6; 6; 8; 8; 9; 9', 249],
])('after %s, a $1 fire bet wins at least %i', (rolls, win) => {
  expect(payout(play(`fire $1; ${rolls}`).players[0].bets[0])).toBe(win);
});

test('a lost bet is made again as it was first made', () => {
  const { events, ...rest } = play(
    'fire $1; pass $10; 4; 4; pass $10; 5; hop 6-2 $1 off; place 6 $6 on; 7',
  );
  const again = events.filter(({ type }) => type === 'betLost').map(({ bet }) => repeatOf(bet));
  expect(again).toEqual(['fire $1', 'pass $10', 'hop 2-6 $1 off', 'place 6 $6 on'].map(betOf));
  expect(
    again.map((bet) => Table.check({ ...rest, events }, { type: 'bet', player: 'ann', bet })),
  ).toEqual([null, null, null, null]);
  expect(again.map(spotOf)).toEqual(['fire', 'pass', 'hop 2-6', 'place 6'].map(spot));
});

test('the metrics count rolls, hands and money, and a peak only once a roll is settled', () => {
  let table = open();
  let metrics = TableMetrics.fold(table.events);
  for (const step of 'field $50; pass $50; 3; pass $10; 4; buy 6 $20; 4; 5; 7'.split('; ')) {
    table = play(step, table);
    metrics = TableMetrics.fold(table.events, metrics);
  }
  expect(metrics).toMatchObject({
    ...{ rolls: 5, hands: 1, handsByLength: { 5: 1 }, longestHand: 5, pointsMade: 1 },
    rollsByTotal: { 2: 0, 4: 2, 7: 1 },
    players: [{ id: 'ann', net: -11, peak: 9, wagered: 131, won: 60, lost: 70, vig: 1 }],
  });
  expect(metrics.players[0].byKind.pass).toEqual({ wagered: 60, won: 10, lost: 50, vig: 0 });
});

test.each([null, {}, open()])('the metrics go on only from metrics (%#)', (wrong) => {
  const { events } = play('4');
  const refusal = (field) => crapsError('INVALID_ARGUMENT', RegExp(`^${field} must be from`));
  expect(() => TableMetrics.fold(events, wrong)).toThrow(refusal('from'));
  expect(() => TableMetrics.reduce(wrong, events[0])).toThrow(refusal('metrics'));
});

describe('narration', () => {
  test.each([
    [
      'pass $10; 5-6',
      [
        'Eleven (5-6) on the come-out: a natural, and the pass line wins.',
        "ann's $10 pass bet wins $10, as its first roll was a natural.",
      ],
    ],
    [
      'dontPass $10; 12',
      [
        'Twelve on the come-out: craps, and the pass line loses.',
        "ann's $10 don't pass bet is a tie, and comes back.",
      ],
    ],
    [
      '4; hardway 6 $1; place 6 $6; 1-5',
      [
        'Six (1-5). The point is still 4.',
        "ann's $1 hard 6 bet loses, as 6 came the easy way.",
        "ann's $6 place bet on 6 wins $7, as 6 came before 7. The bet stays up.",
      ],
    ],
    [
      'pass $10; 4; 7',
      [
        'Seven before the point of 4: seven out.',
        "ann's $10 pass bet on 4 loses, as 7 came before 4.",
        'ann is the next shooter.',
      ],
    ],
  ])('%s', (script, lines) => expect(narrateTable(play(script).events)).toEqual(lines));

  test.each([
    ['pass $10', 'You bet $10 on the pass line.'],
    ['4; place 6 $6', 'You bet $6 to place the 6.'],
    ['field $5; 8', 'Your $5 field bet loses, as it does not cover the 8.'],
    ['4; 7', 'You are the next shooter.'],
  ])('%s, said to the player', (script, line) => {
    const { events } = play(script);
    expect(narrateTable(events, { you: 'ann' }).at(-1)).toBe(line);
    expect(narrateTable(events, { you: 'bob' })).toEqual(narrateTable(events));
  });

  test('an app that counts in cents has rejections in its own money', () => {
    const { events } = Table.reduce(open({ limits: { min: 500 } }), action('pass $250'));
    const formatMoney = (cents) => `$${(cents / 100).toFixed(2)}`;
    expect(events[0]).toMatchObject({ code: 'BELOW_MINIMUM', spot: { kind: 'pass' }, min: 500 });
    expect(narrateTable(events, { formatMoney })).toEqual(['Pass takes at least $5.00.']);
  });

  test("a player's id stays text in a terminal", () => {
    const { events } = Table.create({ players: [{ id: '\x1b[2J', rail: 5 }] });
    expect(narrateTable(events)[1]).toBe('\ufffd[2J joins the table with $5.');
  });
});
