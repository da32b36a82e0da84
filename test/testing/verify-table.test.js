import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { play } from '../../docs/examples/verify/adapter.js';
import { houseRulesSchema, Table } from '../../src/entries/table.js';
import { houseRulesArbitrary, verifyTable } from '../../src/entries/testing.js';
import { KINDS } from '../../src/table/bets/index.js';
import { shortTableCases } from '../../src/verify/table/short-cases.js';
import { crapsError } from '../support/values.js';
import { planted, tableEngine } from './engines.js';
import { OFF_OR_ON, PAYOUTS, ROUNDING, SHIPPED } from './table-faults.js';

const EFFORT = Number(process.env.TABLE_EFFORT ?? 1);
const house = (rules) => tableEngine(Table, houseRulesSchema.parse(rules));
const expectOk = ({ ok, message }) => void expect(ok, message).toBe(true);
const titles = ({ differences }) => differences.map(({ message }) => message.split('\n')[0]);

/** A kind has the same short cases alone as among all, so the others are left to a long run. */
function around(kind) {
  if (EFFORT > 1) return {};
  return {
    kinds: kind === 'odds' ? [kind, 'pass', 'dontPass', 'come', 'dontCome'] : [kind],
    runs: 50,
  };
}

/** The field is offered by every house here, so there is always something to bet. */
const someKinds = fc
  .subarray(KINDS, {
    minLength: EFFORT > 1 ? KINDS.length : 4,
    maxLength: EFFORT > 1 ? KINDS.length : 4,
  })
  .map((kinds) => ['field', ...kinds]);
const houses = houseRulesArbitrary({ kinds: ['field'] });

describe('a right engine', () => {
  test("the manual's has no difference, at any amounts", async () => {
    const verdict = await verifyTable(play, { oddAmounts: true });
    expect(verdict).toEqual({
      ok: true,
      message: expect.stringMatching(/^No difference in [\d,]+ cases\.$/),
      runs: expect.any(Number),
      differences: [],
    });
  });

  test('has none under any house rules, and is given only legal bets', async () => {
    const law = fc.asyncProperty(
      houses,
      someKinds,
      fc.boolean(),
      async (rules, kinds, oddAmounts) =>
        expectOk(await verifyTable(house(rules), { rules, kinds, oddAmounts, runs: 50 })),
    );
    await fc.assert(law, { numRuns: 8 * EFFORT, endOnFailure: true });
  });

  test('may sum in floating point, be async, and change its case', async () => {
    const inTenths = async (tableCase) => {
      const answer = play(tableCase).map((worth) => worth * 0.1 * 3 * (10 / 3));
      tableCase.steps.forEach(({ bets, roll }) => [bets[0]?.faces?.fill(0), roll.fill(0)]);
      return answer;
    };
    expectOk(await verifyTable(inTenths, { kinds: ['hop', 'lay'] }));
  });

  test('is tried on every kind, or on those given', async () => {
    const kindsIn = (cases) =>
      new Set(cases.flatMap(({ steps }) => steps.flatMap(({ bets }) => bets.map((b) => b.kind))));
    expect(kindsIn(shortTableCases())).toEqual(new Set(KINDS));
    const [kinds, seen] = [['come', 'odds'], []];
    await verifyTable((tableCase) => (seen.push(tableCase), play(tableCase)), { kinds });
    expect(kindsIn(seen)).toEqual(new Set(kinds));
  });

  test('is told which kinds could not be tried', async () => {
    const rules = { limits: { min: 1, max: 10 } };
    const { message } = await verifyTable(house(rules), { rules, kinds: ['pass', 'buy'] });
    expect(message).toMatch(/Not tried.*: buy\.$/);
  });
});

describe.each([
  ['that other engines shipped', SHIPPED, {}],
  ['in a payout', PAYOUTS, {}],
  ['in what is off', OFF_OR_ON, {}],
  ['in rounding', ROUNDING, { oddAmounts: true }],
])('a fault %s is found in the fewest rolls', (_, faults, options) => {
  test.each(Object.entries(faults))('%s', async (_, [kind, rolls, ...edits]) => {
    const engine = planted(...edits);
    const { differences, message } = await verifyTable(engine, { ...around(kind), ...options });
    expect(new Set(differences.map((found) => found.kind)), message).toEqual(new Set([kind]));
    const lengths = differences.map(({ counterexample }) => counterexample.steps.length);
    expect(Math.min(...lengths), message).toBe(rolls);
    for (const { counterexample, expected, actual } of differences) {
      expect([expected, actual]).toEqual([play(counterexample), engine(counterexample)]);
      expect(actual.slice(0, -1)).toEqual(expected.slice(0, -1));
    }
  });
});

describe('a fault', () => {
  const editsOf = (...faults) => faults.flatMap((fault) => fault.slice(2));
  const layVig = SHIPPED["vig is on a lay's stake"];

  test('is told once, as a story with its rule', async () => {
    const { differences } = await verifyTable(planted(...editsOf(layVig)), { kinds: ['lay'] });
    expect(differences).toEqual([
      {
        kind: 'lay',
        counterexample: {
          rail: 1000,
          steps: [{ bets: [{ kind: 'lay', number: 4, amount: 40 }], roll: [1, 1] }],
        },
        expected: [999],
        actual: [998],
        message: expect.stringMatching(
          /^A fault.*You bet \$40 to lay the 4.*\$998.*5% of what the bet can win/s,
        ),
      },
    ]);
  });

  test('in which a bet is off is told once, for wins and losses alike', async () => {
    const engine = planted(...editsOf(OFF_OR_ON['hop is off']));
    expect((await verifyTable(engine, around('hop'))).differences).toHaveLength(1);
  });

  test('is told apart from other faults, and from a house rule beside it', async () => {
    const edits = editsOf(layVig, PAYOUTS['the field loses on 9'], OFF_OR_ON['hardway is off']);
    const { differences } = await verifyTable(planted(...edits), {
      kinds: ['lay', 'field', 'hardway'],
    });
    expect(differences.map(({ kind, rules }) => [kind, rules])).toEqual([
      ['lay', undefined],
      ['field', undefined],
      ['hardway', { worksOnComeOut: { hardway: false } }],
    ]);
  });

  test('that needs two bets is found at random, and shrunk', async () => {
    const engine = planted([
      'if (result === undefined)',
      "if (result === undefined || (bet.kind === 'field' && this.bets.some((b) => b.kind === 'place')))",
    ]);
    const kinds = ['pass', 'field', 'place'];
    expectOk(await verifyTable(engine, { kinds, runs: 0 }));
    const [{ counterexample }] = (await verifyTable(engine, { kinds })).differences;
    const made = counterexample.steps.map(({ bets }) => bets.map(({ kind }) => kind).sort());
    expect(made).toEqual([['field', 'place']]);
  });

  test('in the largest win is not taken for a cap', async () => {
    const engine = planted([
      'return race(number, total, trueOdds(number), LOSE);',
      'return race(number, total, Math.min(trueOdds(number), 1.8), LOSE);',
    ]);
    expect(titles(await verifyTable(engine, { kinds: ['pass', 'odds'] }))).toEqual([
      'A fault: no house rule explains this.',
    ]);
  });
});

describe('another house', () => {
  test.each([
    [{ worksOnComeOut: { lay: false } }, 'lay', 'lay bets were off on the come-out'],
    [{ worksOnComeOut: { hardway: false } }, 'hardway', 'hardways were off on the come-out'],
    [
      { worksOnComeOut: { placeToLose: false } },
      'placeToLose',
      'place-to-lose bets were off on the come-out',
    ],
    [{ worksOnComeOut: { comeOdds: true } }, 'odds', 'come odds were working on the come-out'],
    [{ barred: 2 }, 'dontPass', "the don't side tied on 2"],
    [{ variant: 'crapless' }, 'pass', 'the game were crapless craps'],
    [{ vigOnWin: true }, 'lay', 'the vig were taken only from a win'],
    [{ vigPercent: 4 }, 'lay', 'the vig were 4%'],
    [{ vigRounding: 'up' }, 'lay', 'the vig were rounded up', { oddAmounts: true }],
    [{ maxPayout: 5000 }, 'two', 'no bet won more than $5,000'],
    [{ field: { 12: 3 } }, 'field', 'the field paid 3 to 1 on 12'],
    [{ pays: { eleven: 14 } }, 'hornHigh', 'the eleven bet paid 14 to 1'],
    [
      { pays: { placeToLose: { 5: [3, 5] } } },
      'placeToLose',
      'the place-to-lose bet against 5 paid 3 to 5',
    ],
    [{ pays: { fire: { 3: 6 } } }, 'fire', 'the fire bet paid 6 to 1 with 3 points'],
  ])('%j is named', async (rules, kind, words, options) => {
    const verdict = await verifyTable(house(rules), { ...around(kind), ...options });
    const named = verdict.differences.filter(({ actual }) => typeof actual !== 'string');
    expect(titles({ differences: named }), verdict.message).toEqual([
      `A house rule: your engine plays as if ${words}.`,
    ]);
    expect([verdict.ok, named[0].rules, verdict.rules]).toEqual([false, rules, rules]);
  });

  test('keeps the rules that were given', async () => {
    const rules = { field: { 2: 3, 12: 3 } };
    const verdict = await verifyTable(house(rules), {
      kinds: ['field'],
      rules: { field: { 2: 3 } },
    });
    expect(verdict.differences.map((found) => found.rules)).toEqual([rules]);
  });

  test('has no fault, and passing its rules back makes each difference go', async () => {
    // These only say which bets are legal, which no answer shows.
    const legal = { limits: undefined, propLimits: undefined, odds: undefined, layOdds: undefined };
    const visible = houses.map((rules) => ({
      ...rules,
      ...legal,
      notOffered: [],
      variant: undefined,
    }));
    const law = fc.asyncProperty(visible, someKinds, async (rules, kinds) => {
      const engine = house(rules);
      const verdict = await verifyTable(engine, { kinds, runs: 50 });
      for (const { counterexample, actual, rules, message } of verdict.differences) {
        expect(rules, message).toBeDefined();
        expect(house(rules)(counterexample), message).toEqual(actual);
      }
      expectOk(await verifyTable(engine, { kinds, rules: verdict.rules, runs: 50 }));
    });
    await fc.assert(law, { numRuns: 8 * EFFORT, endOnFailure: true });
  });
});

describe('an engine that gives no answer', () => {
  const fail = (message) => {
    throw new TypeError(message);
  };

  test.each([
    ['throws', () => fail('no table'), /threw.*TypeError: no table/s],
    ['rejects', async () => fail('no table'), /threw.*TypeError: no table/s],
    ['hangs', () => new Promise(() => {}), /never finished.*within 20 ms/s],
    ['returns nothing', () => {}, /no array.*undefined/s],
    ['returns text', (each) => play(each).map(String), /no number.*"\d+"/s],
    ['returns NaN', (each) => play(each).fill(NaN), /no number.*NaN/s],
    ['returns too few', (each) => play(each).slice(1), /wrong length.*1 number.*array of 0/s],
    ['returns too many', (each) => [0, ...play(each)], /wrong length.*1 number.*array of 2/s],
  ])('as it %s, is told so once', async (_, engine, cause) => {
    const verdict = await verifyTable(engine, { timeoutMs: 20 });
    expect(verdict).toMatchObject({ ok: false, message: expect.stringMatching(cause) });
    expect(verdict.differences).toEqual([expect.objectContaining({ kind: 'pass' })]);
  });

  test('for one kind of bet is still tried on the others', async () => {
    const engine = planted(['  hop,\n', ''], PAYOUTS['tall pays 34'][2]);
    const { differences } = await verifyTable(engine, { kinds: ['hop', 'tall'] });
    const found = differences.map(({ kind, counterexample }) => [
      kind,
      counterexample.steps.length,
    ]);
    expect(found).toEqual([
      ['hop', 1],
      ['tall', 5],
    ]);
  });

  test('from some case on is asked no further', async () => {
    let calls = 0;
    const verdict = await verifyTable((each) => (++calls > 99 ? fail('gone') : play(each)));
    expect([verdict.runs, verdict.differences.length, calls]).toEqual([100, 1, 101]);
  });
});

test.each([
  [{ kind: ['pass'] }, /may hold only/],
  [{ kinds: ['passs'] }, /kinds\[0\]/],
  [{ kinds: [] }, /kinds/],
  [{ kinds: ['odds'] }, /flat bet/],
  [{ runs: -1 }, /runs/],
])('the options %j are refused', async (options, message) => {
  await expect(verifyTable(play, options)).rejects.toThrow(crapsError('INVALID_ARGUMENT', message));
});

test('a difference ends at its first wrong roll, even if the engine then hangs', async () => {
  let hasErred = false;
  const right = house({});
  function engine(tableCase) {
    if (hasErred) return new Promise(() => undefined);
    const answer = right(tableCase);
    hasErred = answer.length > 2;
    return hasErred ? answer.with(0, answer[0] + 1) : answer;
  }
  const { differences } = await verifyTable(engine, { kinds: ['pass'], timeoutMs: 20 });
  const wrong = differences.filter(({ actual }) => Array.isArray(actual));
  expect(wrong.map(({ actual, expected }) => [actual.length, actual[0] - expected[0]])).toEqual([
    [1, 1],
  ]);
});
