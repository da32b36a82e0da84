// To keep this quick, faults in unrelated bets share an engine, and only their kinds are bet.
import { expect, test, vi } from 'vitest';
import { engineFolder, verdictOf } from './engine.js';

vi.setConfig({ testTimeout: 300_000 });

const DECIDE = '            result = self.decide(bet, dice, total)\n';
const PAY = 'floor(bet.amount * result)';
const IS_OFF = 'name in OFF_ON_COME_OUT';

/** Python that runs once a roll has given a bet its `result`. */
const then = (code) => [DECIDE, `${DECIDE}            ${code}\n`];
const each = (kinds, rolls) => Object.fromEntries(kinds.split(' ').map((kind) => [kind, rolls]));
const ONE_ROLL = 'field any7 anyCraps two three eleven twelve cAndE horn hornHigh world hop';

/** For each kind of bet that is blamed, the fewest rolls in which a difference is shown. */
async function found(engine, ...flags) {
  const { differences } = await verdictOf(engineFolder({ engine }), ...flags);
  const fewest = {};
  for (const { kind, counterexample, actual } of differences) {
    expect(actual).toBeInstanceOf(Array);
    fewest[kind] = Math.min(fewest[kind] ?? Infinity, counterexample.steps.length);
  }
  return fewest;
}

/** Odds are tried behind every flat bet. */
async function expectFound(engine, rolls, ...flags) {
  const kinds = Object.keys(rolls).join().replace('odds', 'odds,pass,dontPass,come,dontCome,put');
  expect(await found(engine, '--kinds', kinds, ...flags)).toEqual(rolls);
}

test('the engine as it stands has no difference, with odd amounts too', async () => {
  expect(await found([], '--odd-amounts')).toEqual({});
});

const FIRST_WIN = {
  ...each(`pass dontPass lay placeToLose big6 big8 hardway ${ONE_ROLL}`, 1),
  ...each('come dontCome put place buy', 2),
  ...{ small: 5, tall: 5, all: 10, fire: 10 },
};

test('a wrong payout on every bet but odds', async () => {
  const fault = then('if result and result > 0 and not bet.on: result += 1');
  await expectFound([fault], FIRST_WIN);
});

test('a wrong payout on odds', async () => {
  const fault = then('if result and result > 0 and bet.on: result = 1');
  await expectFound([fault], { odds: 2 });
});

test('every bet that is off on the come-out is on, and the others are off', async () => {
  const line = '("pass", "dontPass", "come", "dontCome", "put")';
  const fire = ['(total == 7 and self.point)', 'total == 7'];
  const turned = [IS_OFF, `name not in {*OFF_ON_COME_OUT, *${line}, "fire"}`];
  await expectFound([turned, fire], {
    ...each(`place buy lay placeToLose big6 hardway fire small tall all ${ONE_ROLL}`, 1),
    odds: 3,
  });
});

test('flat bets are off on the come-out', async () => {
  const fault = [IS_OFF, `(${IS_OFF} or name in ("come", "dontCome", "put"))`];
  await expectFound([fault], each('come dontCome put', 3));
});

test('wins are rounded up, which only odd amounts show', async () => {
  const fault = [PAY, '-floor(-bet.amount * result)'];
  expect(await found([fault], '--kinds', 'lay,horn')).toEqual({});
  await expectFound(
    [fault],
    {
      ...each('lay placeToLose horn hornHigh world', 1),
      ...each('odds place buy', 2),
    },
    '--odd-amounts',
  );
});

test('bets that pay whole chips have their wins rounded down to fives', async () => {
  const { pass, come, big6, hardway, field, small, fire } = FIRST_WIN;
  const rolls = { pass, come, big6, hardway, field, small, fire };
  const isHit = `result > 0 and bet.kind in ${JSON.stringify(Object.keys(rolls))}`;
  // Small pays 30 to 1, so its win is rounded to hundreds.
  const chip = '(100 if bet.kind == "small" else 5)';
  const fault = [PAY, `${PAY} // ${chip} * ${chip} if ${isHit} else ${PAY}`];
  await expectFound([fault], rolls, '--odd-amounts');
});

const ODDS_RETURNED = 'PUSH if bet.kind == "odds" else STAND';
const STAYS_UP = '(bet.kind == "place" and result > 0)';
const NEW_BET = '        new = Bet(**fields)\n';
const oddsWork = (when) => [ODDS_RETURNED, `result if bet.on and ${when} else ${ODDS_RETURNED}`];
const keepsHits = (kind) =>
  `        if new.kind == "${kind}": new.hits = vars(self).setdefault("${kind}", set())\n`;

/** Each has what is wrong, the edit that plants it, and the bet and the rolls that show it. */
const SHIPPED = [
  [
    ['come odds lose on a come-out 7', oddsWork('result < 0'), { odds: 3 }],
    [
      'a place bet loses on a come-out 7',
      ['is not STAND and self', 'is not STAND and (bet.kind, total) != ("place", 7) and self'],
      { place: 1 },
    ],
    [
      "don't pass wins on 12",
      ['total == BARRED', 'total == BARRED and kind != "dontPass"'],
      { dontPass: 1 },
    ],
    ["vig is on a lay's stake", ['if bet.kind == "buy" else', 'if True else'], { lay: 1 }],
    [
      'fire pays at the fourth point, and again later',
      [
        '                bet.hits.add(total)\n',
        '                bet.hits.add(total)\n                self.rail += bet.amount * FIRE.get(len(bet.hits), 0)\n',
      ],
      { fire: 8 },
    ],
    [
      'small pays again',
      [STAYS_UP, '(bet.kind in ("place", "small") and result > 0)'],
      { small: 6 },
    ],
  ],
  [
    ['come odds win on the come-out', oddsWork('result > 0'), { odds: 3 }],
    [
      'the next fire or small bet keeps the hits of the last',
      [NEW_BET, NEW_BET + keepsHits('fire') + keepsHits('small')],
      { fire: 12, small: 6 },
    ],
  ],
  [
    [
      "don't come odds are off on the come-out",
      ['"put odds"', '"put odds", "dontCome odds"'],
      { odds: 3 },
    ],
  ],
  [
    [
      'pass odds are not paid',
      then('if bet.on == "pass" and result and result > 0: result = PUSH'),
      { odds: 2 },
    ],
  ],
  [
    [
      'pass odds are not lost',
      then('if bet.on == "pass" and result == LOSE: result = PUSH'),
      { odds: 2 },
    ],
  ],
];

test.each(SHIPPED.map((faults) => [faults.map(([name]) => name).join('; '), faults]))(
  'as other engines shipped: %s',
  async (_, faults) => {
    const rolls = Object.assign({}, ...faults.map(([, , shown]) => shown));
    await expectFound(
      faults.map(([, edit]) => edit),
      rolls,
    );
  },
);

test('as other engines shipped: lay odds that win 0 do not come back', async () => {
  const fault = then('if bet.on and result and 0 < bet.amount * result < 1: result = LOSE');
  await expectFound([fault], { odds: 2 }, '--odd-amounts');
});
