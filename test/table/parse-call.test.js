import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseCall, spotName, Table, tablePlayerActionSchema } from '../../src/entries/table.js';
import { BET_WORDS, NICKNAMES } from '../../src/table/call/words.js';

const bet = (kind, amount, more) => ({
  type: 'bet',
  player: 'ann',
  bet: { kind, amount, ...more },
});
const place = (number, amount) => bet('place', amount, { number });
const roll = (...faces) => ({ type: 'roll', roll: faces });
const after = (actions, rules) =>
  actions.reduce(Table.reduce, Table.create({ players: [{ id: 'ann', rail: 5000 }], rules }));

const pointOf4 = [bet('pass', 10), roll(1, 3)];
const busy = [
  ...pointOf4,
  bet('come', 5),
  roll(4, 5),
  bet('odds', 20, { on: 'pass', number: 4 }),
  bet('odds', 10, { on: 'come', number: 9 }),
  place(6, 12),
  place(8, 18),
  bet('buy', 20, { number: 10 }),
  bet('hardway', 5, { number: 6 }),
  bet('hardway', 5, { number: 8 }),
];
const TABLES = {
  'the come-out': after([]),
  'a point of 4': after(pointOf4),
  'a busy layout': after(busy),
  'a winning 6': after([...busy, roll(2, 4)]),
  'a winning field': after([bet('field', 5), roll(1, 2)]),
  "the don't side": after([
    bet('dontPass', 10),
    roll(1, 3),
    place(6, 6),
    bet('lay', 24, { number: 6 }),
  ]),
  crapless: after([], { variant: 'crapless' }),
};

function inShort({ type, bet, working = bet?.working, always = bet?.always }) {
  if (!bet) return type;
  const amount = { bet: `${bet.amount} `, takeDown: `-${bet.amount ?? 'all'} `, setWorking: '' }[
    type
  ];
  const turn = working === undefined ? '' : ` ${working ? 'on' : 'off'}${always ? ' always' : ''}`;
  return amount + spotName(bet) + turn;
}

const rows = (text) =>
  text
    .trim()
    .split('\n')
    .map((row) => row.split('=>').map((part) => part.trim()));

/** After `=>` stand the actions, or after `?` a part of the question. */
const CALLS = {
  'the come-out': `
    10 on the line => 10 Pass
    quarter on the line => 25 Pass
    Twenty-five dollars on the pass line, please. => 25 Pass
    Can I get $15 on the don’t pass? Thanks! => 15 Don't pass
    I'd like to bet 10 on the dont => 10 Don't pass
    pass 10 field 5 => 10 Pass, 5 Field
    ten on the line five in the field => 10 Pass, 5 Field
    10$ line; 1 c&e => 10 Pass, 1 C and E
    $1,000 on the line => 1000 Pass
    a hundred and twenty five on the line => 125 Pass
    one thousand two hundred field => 1200 Field
    two nickels in the field => 10 Field
    place a $5 bet on the field => 5 Field
    $12 six and eight => 12 Place 6, 12 Place 8
    twelve dollar six and eight => 12 Place 6, 12 Place 8
    twelve six and eight => 12 Place 6, 12 Place 8
    thirty six and eight => 30 Place 6, 30 Place 8
    twenty four six and eight => 24 Place 6, 24 Place 8
    6 each on the 6 & 8 => 6 Place 6, 6 Place 8
    $12 6/8 => 12 Place 6, 12 Place 8
    24 total on the 6 and 8 => 12 Place 6, 12 Place 8
    place the 6 and 8 for 12 each => 12 Place 6, 12 Place 8
    place 10 on the 5 => 10 Place 5
    put 10 on the 5 => 10 Place 5
    10 on the 4, 5 and 9 => 10 Place 4, 10 Place 5, 10 Place 9
    twelve on the six ten on the five => 12 Place 6, 10 Place 5
    12 on the 6 and 10 on the 5 => 12 Place 6, 10 Place 5
    $12 six and eight working => 12 Place 6 on, 12 Place 8 on
    44 inside => 10 Place 5, 12 Place 6, 12 Place 8, 10 Place 9
    sixty six inside => 15 Place 5, 18 Place 6, 18 Place 8, 15 Place 9
    inside for 22 => 5 Place 5, 6 Place 6, 6 Place 8, 5 Place 9
    20 outside => 5 Place 4, 5 Place 5, 5 Place 9, 5 Place 10
    $32 across => 5 Place 4, 5 Place 5, 6 Place 6, 6 Place 8, 5 Place 9, 5 Place 10
    10 each outside => 10 Place 4, 10 Place 5, 10 Place 9, 10 Place 10
    buy the 4 for 25 => 25 Buy 4
    buy the four and ten for a quarter each => 25 Buy 4, 25 Buy 10
    buy 20 on the 10 => 20 Buy 10
    lay the 10 for 40 => 40 Lay 10
    lay 40 against the 4 => 40 Lay 4
    forty no four => 40 Lay 4
    11 place to lose 4 => 11 Place to lose 4
    place to lose the 6 and 8 for 10 => 10 Place to lose 6, 10 Place to lose 8
    5 hard 6 => 5 Hard 6
    hard eight for a nickel => 5 Hard 8
    hard four nickel => 5 Hard 4
    $5 on the six the hard way => 5 Hard 6
    5 hard six and hard eight => 5 Hard 6, 5 Hard 8
    5 hard 6 and 10 hard 8 => 5 Hard 6, 10 Hard 8
    a dollar each on all the hardways => 1 Hard 4, 1 Hard 6, 1 Hard 8, 1 Hard 10
    $5 hard ways => 5 Hard 4, 5 Hard 6, 5 Hard 8, 5 Hard 10
    a nickel yo => 5 Eleven
    dollar yo eleven => 1 Eleven
    5 on the 12 => 5 Twelve
    2 each on aces and boxcars => 2 Two, 2 Twelve
    snake eyes for 1 => 1 Two
    five dollar any seven => 5 Any 7
    two dollar crap check => 2 Any craps
    4 horn and 5 whirl => 4 Horn, 5 World
    5 horn high yo => 5 Horn high 11
    nickel horn high ace-deuce => 5 Horn high 3
    horn high twelve for 10 => 10 Horn high 12
    hop 3-2 for 5 => 5 Hop 2-3
    two dollars five four on the hop => 2 Hop 4-5
    hop the sevens for 1 each => 1 Hop 1-6, 1 Hop 2-5, 1 Hop 3-4
    5 big 6 and big eight => 5 Big 6, 5 Big 8
    5 each on the small, tall and all => 5 Small, 5 Tall, 5 All
    5 on the fire bet => 5 Fire
    10 on the line and roll => 10 Pass, roll
    color me up => leave
    12 on the 6, then press the 6 => 12 Place 6, 12 Place 6
    5 field, take the field down => 5 Field, -all Field
    => ? What would you like
    thanks => ? What would you like
    10 on the lien => ? the word "lien"
    10 on the line unless it rains => ? the word "unless"
    -5 field => ? the word "-"
    5k field => ? the word "k"
    10 constructor => ? the word "constructor"
    $2.50 field => ? whole chips
    .5 field => ? whole chips
    0 field => ? whole chips
    fifty cents field => ? whole chips
    99999999999999999 field => ? whole chips
    place the 6 => ? How much
    six and eight => ? How much
    6 8 => ? How much
    eight six => ? How much
    ten five and nine => 10 Place 5, 10 Place 9
    1 on each hardway, thank you very much => 1 Hard 4, 1 Hard 6, 1 Hard 8, 1 Hard 10
    10 each across, no 4 => ? Is "no" a lay bet
    six the hard way => ? How much
    one ten inside => ? How much
    don't put 10 on the line => ? How much
    twenty five => ? don't follow
    12 six 10 five => ? How much
    5 on the 3-2 => ? Is that a hop
    5 each inside and outside => ? place bet on 5 twice
    12 on the 6 with the point => ? Which numbers
    50 inside => ? Do you mean $44, or $50 each
    20 hardways => ? $20 each, or $20 in all
    25 total on the 6 and 8 => ? evenly
    5 hard 5 => ? not on 5
    5 horn high => ? which number
    5 on all => ? Which bets
    10 on the point => ? no point yet
    buy 10 on the field => ? "buy" or "field"
    10 on the line with full odds => ? has its number
    press the 6 => ? no bet
    press it => ? Which bet
    same bet => ? has just won
    roll and 5 field => ? before you roll`,
  'a point of 4': `
    full odds => 30 Pass odds on 4
    take max odds => 30 Pass odds on 4
    double odds => 20 Pass odds on 4
    3x odds => 30 Pass odds on 4
    two times odds on the line => 20 Pass odds on 4
    20 odds => 20 Pass odds on 4
    odds 10 => 10 Pass odds on 4
    twenty behind the line => 20 Pass odds on 4
    10 odds, then full odds => 10 Pass odds on 4, 20 Pass odds on 4
    10 in the come => 10 Come
    5 field and come 10 => 5 Field, 10 Come
    10 on the don't => 10 Don't come
    10 on the point => 10 Place 4
    10 on the sister => 10 Place 10
    10 put bet on the 6 and full odds on the 6 => 10 Put on 6, 50 Put odds on 6
    27 across => 5 Place 5, 6 Place 6, 6 Place 8, 5 Place 9, 5 Place 10
    32 across => 5 Place 4, 5 Place 5, 6 Place 6, 6 Place 8, 5 Place 9, 5 Place 10
    60 outside including the point => 15 Place 4, 15 Place 5, 15 Place 9, 15 Place 10
    60 outside except the point => 20 Place 5, 20 Place 9, 20 Place 10
    60 outside, but not the point => 20 Place 5, 20 Place 9, 20 Place 10
    60 outside => ? with the point, or without
    10 each across => ? with the point, or without
    50 across => ? $64, $54 without the point
    odds => ? How much
    10 odds on the 6 => ? no such bet on 6
    lay 30 odds => ? no such bet`,
  'a busy layout': `
    press the 6 => 12 Place 6
    press my six and eight => 12 Place 6, 18 Place 8
    press the 10 => 20 Buy 10
    press the inside => 12 Place 6, 18 Place 8
    press everything => 12 Place 6, 18 Place 8, 20 Buy 10
    press the hard 8 => 5 Hard 8
    press the 6 by 6 => 6 Place 6
    press the 6 $6 => 6 Place 6
    press the 6 and 8 one unit => 6 Place 6, 6 Place 8
    press the 8 two units => 12 Place 8
    press the 6 a unit => 6 Place 6
    press the 6 up to 30 => 18 Place 6
    make my 6 and 8 look like 30 each => 18 Place 6, 12 Place 8
    make the 6 $18 => 6 Place 6
    add 6 to the 8 => 6 Place 8
    take the 8 down to 6 => -12 Place 8
    take $6 off the 8 => -6 Place 8
    take $6 from the 8 => -6 Place 8
    reduce the 8 by 6 => -6 Place 8
    pull the 8 => -all Place 8
    6 more on the 8 => 6 Place 8
    turn on the hardways => Hard 6 on, Hard 8 on
    reduce the 8 => ? By how much
    make the 6 $6 more => ? so much more
    take down the 6 and 8 => -all Place 6, -all Place 8
    place bets down => -all Place 6, -all Place 8
    take my odds down => -all Pass odds on 4, -all Come odds on 9
    take down the odds on the 9 => -all Come odds on 9
    take everything down => -all Pass odds on 4, -all Come odds on 9, -all Place 6, -all Place 8, -all Buy 10, -all Hard 6, -all Hard 8
    hardways off => Hard 6 off always, Hard 8 off always
    hardways off on the come-out => Hard 6 off, Hard 8 off
    turn off the 6 => Place 6 off always
    6 and 8 off => Place 6 off always, Place 8 off always
    come odds working => Come odds on 9 on
    my hardways are on => Hard 6 on, Hard 8 on
    the 6 always working => Place 6 on always
    6 off, 6 back on => Place 6 off always, Place 6 off
    full odds on the 9 => 10 Come odds on 9
    5 odds on the come 9 => 5 Come odds on 9
    full odds on everything => 10 Pass odds on 4, 10 Come odds on 9
    press the 6, take the 8 down and hardways off => 12 Place 6, -all Place 8, Hard 6 off always, Hard 8 off always
    full odds => ? the pass bet on 4, or the come bet on 9
    take the 6 off => ? don't follow
    press the 8 to 12 => ? up or down
    press the 5 and 6 => ? no bet for the 5
    press the 6, 8 and 10 down => 12 Place 6, -all Place 8, -all Buy 10
    12 on the 5, 6 and 8 off => ? one call at a time
    power press the 6 => ? has not just won
    don't press the 6 => ? How much`,
  'a winning 6': `
    press it => 12 Place 6
    power press => 18 Place 6
    half press the 6 => 6 Place 6
    parlay => 12 Place 6
    press it to 30 => 18 Place 6
    take it down => -all Place 6
    same bet =>
    5 field and press it => ? Which bet`,
  'a winning field': `
    same bet => 5 Field
    press it => 10 Field
    let it ride => 10 Field`,
  "the don't side": `
    lay 30 odds => 30 Don't pass odds on 4
    lay full odds => 60 Don't pass odds on 4
    lay the 4 for 40 => 40 Lay 4
    take down my don't pass => -all Don't pass on 4
    take down the lay 6 => -all Lay 6
    lay 40 on the 4 => ? odds on 4, or a lay bet
    double odds => ? to lay so much, or to win it
    take down the 6 => ? the place bet on 6, or the lay bet against 6`,
  crapless: `
    place the 12 for 10 => 10 Place 12
    5 midnight => 5 Twelve
    5 on the 12 => ? for one roll`,
};

describe.each(Object.entries(CALLS))('with %s', (name, calls) => {
  const table = TABLES[name];
  const [asked, done] = [true, false].map((asks) =>
    rows(calls).filter(([, answer]) => answer.startsWith('?') === asks),
  );

  test.each(done)('"%s" is %s, and the table takes it', (text, answer) => {
    const { actions, message } = parseCall(text, table, 'ann');
    expect(message ?? actions.map(inShort).join(', ')).toBe(answer);
    let now = table;
    for (const action of actions.filter(({ type }) => type !== 'roll')) {
      expect(Table.check(now, action)).toBeNull();
      now = Table.reduce(now, action);
    }
  });

  for (const [text, answer] of asked) {
    test(`"${text}" gets a question`, () => {
      expect(parseCall(text, table, 'ann')).toEqual({
        ok: false,
        message: expect.stringContaining(answer.slice(2)),
      });
    });
  }
});

test('every word that a strategy file has for a bet is a call', () => {
  for (const [word, { kind, spotsByKey }] of BET_WORDS) {
    const key = spotsByKey?.find(([one]) => /^\d+(-\d)?$/.test(one))[0] ?? '';
    for (const name of [word, ...(NICKNAMES[word] ?? [])]) {
      const text = `$5 on the ${name} bet ${key}`;
      expect(parseCall(text, TABLES['a point of 4'], 'ann'), text).toMatchObject({
        actions: [{ bet: { kind, amount: 5 } }],
      });
    }
  }
});

test('a bet that the house refuses is left for the table to reject', () => {
  expect(parseCall('10 on the line', TABLES['a point of 4'], 'ann')).toEqual({
    ok: true,
    actions: [bet('pass', 10)],
  });
});

test('a long line is refused, and wrong arguments throw', () => {
  const table = TABLES['the come-out'];
  expect(parseCall('5 field '.repeat(1e5), table, 'ann').message).toMatch('at most 200');
  expect(() => parseCall(5, table, 'ann')).toThrow('text');
  expect(() => parseCall('5 field', table, 'bob')).toThrow('player');
  expect(() => parseCall('5 field', {}, 'ann')).toThrow('table');
});

describe('whatever is said', () => {
  const texts = Object.values(CALLS).flatMap((calls) => rows(calls).map(([text]) => text));
  const word = fc.constantFrom(...texts.flatMap((text) => text.split(' ')));
  const joined = (part, maxLength) => fc.array(part, { maxLength }).map((all) => all.join(' '));
  const text = fc.oneof(
    joined(word, 6),
    joined(fc.constantFrom(...texts), 3),
    fc.string({ unit: 'binary' }),
  );
  const table = fc.constantFrom(...Object.values(TABLES));

  test('it never throws, changes nothing, and gives only what a player may send', () => {
    const law = fc.property(text, table, (said, at) => {
      const before = JSON.stringify(at);
      const { actions = [] } = parseCall(said, at, 'ann');
      expect(JSON.stringify(at)).toBe(before);
      for (const action of actions) expect(tablePlayerActionSchema.parse(action)).toEqual(action);
    });
    fc.assert(law, { seed: 1, numRuns: 1500 });
  });

  test('a word that it does not know is never passed over', () => {
    const law = fc.property(fc.constantFrom(...texts), fc.nat(8), table, (said, at, where) => {
      expect(parseCall(said.split(' ').toSpliced(at, 0, 'never').join(' '), where, 'ann').ok).toBe(
        false,
      );
    });
    fc.assert(law, { seed: 1, numRuns: 300 });
  });
});

test('at a table that counts in cents, a dollar is 100', () => {
  const { actions } = parseCall('$12 six', after([]), 'ann', { unit: 'cents' });
  expect(actions).toEqual([place(6, 1200)]);
});
