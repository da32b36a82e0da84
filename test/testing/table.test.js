import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { houseRulesSchema, spotName } from '../../src/entries/table.js';
import { assertTable, assertTableLog, assertTableMatchesLog } from '../../src/entries/testing.js';
import { betArbitrary, houseRulesArbitrary, playTableScenario } from '../../src/entries/testing.js';
import { tableArbitrary, tableInvariants, tableLogInvariants } from '../../src/entries/testing.js';
import { tableActionArbitrary, tableScenarioArbitrary } from '../../src/entries/testing.js';
import { crapsError } from '../support/values.js';
import { action } from '../table/play.js';

const script =
  'pass $10; 4; odds pass 4 $20; buy 6 $20; 6; 4; place 8 $12; down place 8 $6; 5; leave';
const { states, events: log } = playTableScenario({
  options: { players: [{ id: 'ann', rail: 100 }] },
  actions: script.split('; ').map(action),
});
const table = states[4];
const [ann] = table.players;
const [pass, odds] = ann.bets;

const broken = (law, how = '') =>
  crapsError('INVARIANT_BROKEN', RegExp(`^${law} is broken: .*${how}`));
const withAnn = (changes) => ({ players: [{ ...ann, ...changes }] });
const at = (type) => log.findIndex((event) => event.type === type);
const change = (type, changes) => log.with(at(type), { ...log[at(type)], ...changes });
const renumber = (events) => events.map((event, seq) => ({ ...event, seq }));
const drop = (index) => renumber(log.toSpliced(index, 1));

describe('table invariants', () => {
  const breaches = [
    ['railIsNeverNegative', withAnn({ rail: -1 }), 'the rail of "ann" is -1'],
    ['playersAreSeatedOnce', { players: [ann, ann] }, '"ann" has two seats'],
    ['theShooterIsSeated', { shooterId: 'bob' }, 'the shooter is "bob"'],
    ['pointIsOneOfThePoints', { point: 11 }, 'the point is 11 at a standard table'],
    ['betsAreOffered', withAnn({ bets: [{ kind: 'buy', number: 2, amount: 5 }] }), 'Buy 2, held'],
    ['eachSpotHoldsOneBet', withAnn({ bets: [pass, pass] }), 'is there twice'],
    ['eachSpotHoldsOneBet', withAnn({ bets: [pass, { ...pass }] }), 'is there twice'],
    ['oddsStandBehindAFlatBet', withAnn({ bets: [odds] }), 'has no flat bet'],
    ['betsAreWithinTheLimits', withAnn({ bets: [pass, { ...odds, amount: 31 }] }), 'from 1 to 30'],
    ['betsFitTheHand', { point: 5 }, 'Pass on 4, held by "ann", cannot stand with the point 5'],
  ];

  test.each(breaches)('%s fails (%#)', (law, changes, how) => {
    expect(tableInvariants[law](table)).toBeUndefined();
    expect(() => tableInvariants[law]({ ...table, ...changes })).toThrow(broken(law, how));
    expect(() => assertTable({ ...table, ...changes })).toThrow(broken(law));
  });

  test('every one is shown to fail', () => {
    expect([...new Set(breaches.map(([law]) => law))]).toEqual(Object.keys(tableInvariants));
  });

  test.each([null, {}, { ...table, ...withAnn({ bets: [{}] }) }])('%# is no table', (value) => {
    expect(() => assertTable(value)).toThrow(crapsError('INVALID_ARGUMENT', /^table must be/));
  });
});

describe('log invariants', () => {
  const chips = 'everyChipIsAccountedFor';
  const breaches = [
    ['seqRisesByOne', 'seq must be 3, not 4', log.toSpliced(3, 1)],
    [chips, 'rail must be 89, not 90', change('betPlaced', { vig: 1 })],
    [chips, 'rail must be 94, not 93', change('betWon', { winnings: 25 })],
    [chips, 'it names 10 on Pass on 4, which holds 0', drop(at('betMoved'))],
    [chips, 'Buy 6 is left behind', change('betWon', { staysUp: true, winnings: 44 })],
    [chips, 'amount must be 173, not 1', change('left', { amount: 1 })],
    [chips, '"ann" is not seated', drop(1)],
    [chips, '"ann" is seated already', renumber(log.toSpliced(1, 0, log[1]))],
    ['onlyRollsSettleBets', 'no roll has led to it', drop(at('betWon') - 1)],
    ['theDealerBetsOnlyWinners', 'does not follow a win', change('betPlaced', { byDealer: true })],
    ['rollsMoveThePoint', 'point must be 4, not 5', change('pointSet', { point: 5 })],
    ['rollsMoveThePoint', 'type must be "pointSet"', drop(at('pointSet'))],
    ['rollsMoveThePoint', 'type must be "pointMade"', change('pointMade', { type: 'sevenOut' })],
    ['rollsMoveThePoint', 'point must be null, not 6', change('rolled', { point: 6 })],
    ['rollsMoveThePoint', 'no roll has led to it', drop(at('rolled'))],
  ];

  test.each(breaches)('%s fails with: %s', (law, how, events) => {
    expect(tableLogInvariants[law](log)).toBeUndefined();
    expect(() => tableLogInvariants[law](events)).toThrow(broken(law, how));
    expect(() => assertTableLog(events.values())).toThrow(crapsError('INVARIANT_BROKEN'));
  });

  test('every one is shown to fail', () => {
    expect([...new Set(breaches.map(([law]) => law))]).toEqual(Object.keys(tableLogInvariants));
  });

  test('a log may end anywhere', () => {
    log.forEach((_, index) => expect(assertTableLog(log.slice(0, index + 1))).toBeUndefined());
  });

  test.each([
    [undefined, 'INVALID_ARGUMENT', /^events must be an array/],
    [log.slice(1), 'INVALID_ARGUMENT', /must be "started", not "joined"/],
    [change('betPlaced', { rail: -1 }), 'INVALID_EVENT', /^events\[2\].rail must be/],
  ])('what is no log is refused (%#)', (events, code, message) => {
    expect(() => assertTableLog(events)).toThrow(crapsError(code, message));
  });
});

test.each([
  [{ point: 5 }, 'point must be 4, not 5'],
  [{ shooter: 2 }, 'shooter must be 1, not 2'],
  [{ players: [] }, 'count of players must be 1, not 0'],
  [withAnn({ id: 'bob' }), 'id must be "ann", not "bob"'],
  [withAnn({ rail: 50 }), 'the rail of "ann" must be 49, not 50'],
  [withAnn({ bets: [pass, odds] }), 'Buy 6 of "ann" must be 20, not 0'],
  [withAnn({ bets: [...ann.bets, { kind: 'horn', amount: 4 }] }), 'Horn of "ann" must be 0, not 4'],
])('assertTableMatchesLog fails another table (%#)', (changes, how) => {
  const events = states.slice(0, 5).flatMap((state) => state.events);
  expect(assertTableMatchesLog(table, events)).toBeUndefined();
  expect(() => assertTableMatchesLog({ ...table, ...changes }, events)).toThrow(
    broken('tableFollowsFromTheEvents', how),
  );
});

describe('a resumed game', () => {
  const after = ({ events }, all) => all.slice(events.at(-1).seq + 1);

  test('is lawful from any of its states', () => {
    fc.assert(
      fc.property(tableScenarioArbitrary(), fc.nat(), (scenario, at) => {
        const { states, state, events } = playTableScenario(scenario);
        const from = states[at % states.length];
        assertTableLog(after(from, events), from);
        assertTableMatchesLog(state, after(from, events), from);
      }),
      { numRuns: 40 },
    );
  });

  test.each([
    ['seqRisesByOne', { events: [] }],
    ['everyChipIsAccountedFor', withAnn({ rail: ann.rail + 1 })],
    ['everyChipIsAccountedFor', withAnn({ bets: [pass] })],
    ['rollsMoveThePoint', { point: 5 }],
  ])('breaks %s from another table', (law, changes) => {
    const [rest, other] = [after(table, log), { ...table, ...changes }];
    tableLogInvariants[law](rest, table);
    expect(() => tableLogInvariants[law](rest, other)).toThrow(broken(law));
    expect(() => assertTableLog(rest, other)).toThrow(broken(law));
  });

  test('needs its table, and takes no index for one', () => {
    expect(() => assertTableLog(after(table, log))).toThrow(
      crapsError('INVALID_ARGUMENT', /started/),
    );
    expect(() => assertTableLog(log, {})).toThrow(crapsError('INVALID_ARGUMENT', /a table/));
    expect([log, log].map(assertTableLog)).toHaveLength(2);
  });
});

describe('arbitraries', () => {
  test("know only the user's own players, if given some", () => {
    const players = ['north', 'south', 'east', 'west'];
    const idsIn = (arbitrary, read) => new Set(fc.sample(arbitrary({ players }), 60).flatMap(read));
    const actor = ({ player = [] }) => player;
    const seated = (state) => state.players.map(({ id }) => id);
    expect([
      idsIn(tableActionArbitrary, actor),
      idsIn(tableScenarioArbitrary, ({ actions }) => actions.flatMap(actor)),
      idsIn(tableArbitrary, seated),
    ]).toEqual(Array(3).fill(new Set(players)));
  });

  test.each([[[]], [['a', 'a']], [[1]], ['a']])('refuse the players %j', (players) => {
    expect(() => tableArbitrary({ players })).toThrow(crapsError('INVALID_ARGUMENT', /players/));
  });

  test('house rules are valid, and vary every rule', () => {
    const sample = fc.sample(houseRulesArbitrary(), 40);
    const all = Object.keys(houseRulesSchema.parse({}));
    expect(new Set(sample.flatMap(Object.keys))).toEqual(new Set(all));
    expect(sample.filter((rules) => !houseRulesSchema.safeParse(rules).success)).toEqual([]);
  });

  test('bets are well formed, and of every kind', () => {
    const sample = fc.sample(betArbitrary(), 300);
    expect(sample.every(spotName)).toBe(true);
    expect(new Set(sample.map(({ kind }) => kind)).size).toBe(29);
  });

  test('keep to the kinds and the rules that are given', () => {
    const options = { kinds: ['come', 'odds', 'place'], rules: { variant: 'crapless', odds: 2 } };
    const scenarios = fc.sample(tableScenarioArbitrary(options), 20);
    const betsOf = (actions) => actions.flatMap(({ bet }) => bet ?? []);
    for (const bets of [
      fc.sample(betArbitrary(options), 100),
      betsOf(fc.sample(tableActionArbitrary(options), 100)),
      betsOf(scenarios.flatMap(({ actions }) => actions)),
      fc.sample(tableArbitrary(options), 30).flatMap((t) => t.players.flatMap((p) => p.bets)),
    ]) {
      const kinds = bets.flatMap(({ kind, on }) => [kind, on ?? kind]);
      expect(new Set(kinds)).toEqual(new Set(options.kinds));
    }
    expect(scenarios.map((each) => each.options.rules)).toEqual(Array(20).fill(options.rules));
    for (const rules of fc.sample(houseRulesArbitrary(options), 50)) {
      expect(rules).toMatchObject(options.rules);
      expect(options.kinds.filter((kind) => rules.notOffered?.includes(kind))).toEqual([]);
    }
  });

  test.each([0, 1, 2, 3, 4, 5, 6, 7, 8, 9])('reach a win on come odds, with seed %i', (seed) => {
    const scenarios = tableScenarioArbitrary({ kinds: ['come', 'odds'], rules: {} });
    const isPaid = ({ type, bet }) => type === 'betWon' && bet.on === 'come';
    const neverPaid = fc.property(
      scenarios,
      (each) => !playTableScenario(each).events.some(isPaid),
    );
    expect(fc.check(neverPaid, { seed, endOnFailure: true }).failed).toBe(true);
  });

  test('most tables have bets up', () => {
    const busy = fc.sample(tableArbitrary(), 30).filter((t) => t.players.some((p) => p.bets[0]));
    expect(busy.length).toBeGreaterThan(15);
  });

  test('a scenario shrinks to the few actions that matter', () => {
    const neverLoses = (scenario) =>
      playTableScenario(scenario).events.every(({ type }) => type !== 'betLost');
    const [{ actions }] = fc.check(
      fc.property(tableScenarioArbitrary(), neverLoses),
    ).counterexample;
    expect(actions.length).toBeLessThanOrEqual(4);
  });
});
