import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Table } from '../../src/entries/table.js';
import { fixture } from '../support/cli.js';
import { open, play, staked, START } from './play.js';

const cases = JSON.parse(readFileSync(fixture('table.json'), 'utf8'));

test.each(cases)('agrees with crapssim at every step of case %#', ({ rules, rail, steps }) => {
  let table = open(rules, rail);
  const results = steps.map(({ takeDown, bets = [], roll }) => {
    const actions = [
      ...(takeDown ? [{ type: 'takeDown', player: 'ann', bet: takeDown }] : []),
      ...bets.map((bet) => ({ type: 'bet', player: 'ann', bet })),
      { type: 'roll', roll },
    ];
    const rejected = actions.flatMap((action) => {
      table = Table.reduce(table, action);
      return table.events.filter(({ type }) => type === 'rejected');
    });
    return { rejected, rail: table.players[0].rail, staked: staked(table) };
  });
  expect(results).toEqual(steps.map(({ rail, staked }) => ({ rejected: [], rail, staked })));
});

/** Rows of a script, the change in the rail, what is left on the layout, and any rules. */
function ends(title, rows) {
  describe(title, () => {
    test.each(rows)('%s', (script, change, left, rules) => {
      const table = play(script, open(rules));
      expect([table.players[0].rail - START, staked(table)]).toEqual([change, left]);
    });
  });
}

const FOUR_POINTS = '4; 4; 5; 5; 6; 6; 8; 8';
const crapless = { variant: 'crapless' };

ends('plays that other engines got wrong', [
  ['4; come $10; 6; odds come 6 $20; 4; 7', -10, 0],
  ['4; come $10; 6; odds come 6 $20; 4; 6', 10, 0],
  ['6; dontCome $10; 4; odds dontCome 4 $20; 6; 7', 20, 0],
  ['4; place 6 $12; 4; 7', -12, 12],
  ['dontPass $10; 12', 0, 0],
  ['6; lay 4 $40; 7', 19, 0],
  [`fire $1; ${FOUR_POINTS}; 9`, -1, 1],
  [`fire $1; ${FOUR_POINTS}; 9; 7`, 24, 0],
  [`fire $1; ${FOUR_POINTS}; 9; 7; fire $1; 9; 9; 4; 7`, 23, 0],
  ['small $1; 2; 3; 4; 5; 6', 30, 0],
  ['small $1; 2; 3; 4; 5; 6; 2; 7; small $1; 2', 29, 1],
  ['dontPass $1; 10; odds dontPass 10 $1; 7', 1, 0],
  ['pass $10; 4; odds pass 4 $10; 4', 30, 0],
  ['pass $10; 4; odds pass 4 $10; 7', -20, 0],
]);

ends('payouts round down', [
  ['4; place 6 $5; 6', 0, 5],
  ['4; place 5 $7; 5', 2, 7],
  ['pass $5; 5; odds pass 5 $5; 5', 12, 0],
  ['horn $5; 2', 33, 0],
  ['horn $1; 11', 3, 0],
  ['cAndE $3; 11', 21, 0],
  ['world $7; 12', 36, 0],
  ['world $7; 7', 0, 0],
  ['world $7; 7', -2, 0, { pays: { any7: 3 } }],
]);

ends('vig', [
  ['buy 4 $9', -9, 9],
  ['buy 4 $10', -11, 10],
  ['buy 4 $29', -30, 29],
  ['buy 4 $30', -32, 30],
  ['buy 4 $9; buy 4 $9; buy 4 $9; buy 4 $9', -38, 36],
  ['buy 4 $40; down buy 4 $9; down buy 4 $9', -23, 22],
  ['buy 4 $40; 5; 6; down buy 4', 0, 0],
  ['lay 4 $19', -19, 19],
  ['lay 4 $20', -21, 20],
  ['5; buy 4 $20; 4', 39, 0],
  ['5; buy 4 $20; 7', -21, 0],
  ['5; buy 4 $20; 4', 39, 0, { vigOnWin: true }],
  ['5; buy 4 $20; 7', -20, 0, { vigOnWin: true }],
  ['buy 4 $20; down buy 4', 0, 0, { vigOnWin: true }],
  ['buy 4 $100', -104, 100, { vigPercent: 4 }],
]);

ends('adding and taking down', [
  ['pass $10; pass $5; 7', 15, 0],
  ['pass $10; down pass', 0, 0],
  ['4; come $10; down come $4', -6, 6],
  ['hop 5-2 $1; hop 2-5 $2; down hop 5-2 $1; 5-2', 30, 0],
  ['4; place 6 $12; place 6 $6; down place 6 $12; 6', 1, 6],
  ['dontPass $10; 4; odds dontPass 4 $60; down dontPass 4', 0, 0],
  ['dontPass $10; 4; odds dontPass 4 $31; down dontPass 4 $4', -37, 37],
  ['pass $10; 4; odds pass 4 $30; down odds pass 4', -10, 10],
  ['fire $1; small $1; down fire; down small', 0, 0],
  ['7; all $1; down all', 0, 0],
  ['place 6 $10; place 6 $1', -11, 11, { limits: { min: 10 } }],
  ['hardway 6 $1', -1, 1, { limits: { min: 10 }, propLimits: { min: 1 } }],
  ['pass $10; 4; odds pass 4 $100', -110, 110, { limits: { max: 10 }, odds: 10 }],
]);

ends('the come-out roll', [
  ['place 6 $12; buy 6 $20; 6', -33, 32],
  ['place 6 $12 on; 6', 2, 12],
  ['place 6 $12 on; place 6 $6; down place 6 $12; 7', -6, 0],
  ['place 6 $12; on place 6; 7', -12, 0],
  ['4; place 6 $12 off; 6', 2, 12],
  ['hardway 6 $1; big6 $1; lay 4 $2; 7', -1, 0],
  ['hardway 6 $1 off; field $1 off; 7', -2, 2],
  ['4; come $10; 6; odds come 6 $20 on; 4; 6', 34, 0],
  ['4; put 6 $10; odds put 6 $20; 4; 7', -10, 0],
  ['6; dontCome $10; 4; odds dontCome 4 $20 off; 6; 7', 10, 0],
  ['place 6 $12; 7', -12, 0, { worksOnComeOut: { place: true } }],
  ['buy 6 $5; 7', -5, 0, { worksOnComeOut: { buy: true } }],
  ['lay 4 $2; 7', -2, 2, { worksOnComeOut: { lay: false } }],
  ['big8 $2; 7', -2, 2, { worksOnComeOut: { big: false } }],
  ['hardway 6 $1; 7', -1, 1, { worksOnComeOut: { hardway: false } }],
  ['4; come $10; 6; odds come 6 $20; 4; 7', -30, 0, { worksOnComeOut: { comeOdds: true } }],
  [
    '6; dontCome $10; 4; odds dontCome 4 $20; 6; 7',
    10,
    0,
    { worksOnComeOut: { dontComeOdds: false } },
  ],
]);

ends('the fire bet', [
  ['fire $2; 4; 4; 5; 5; 6; 6; 8; 7', -2, 0],
  ['fire $2; 4; 4; 4; 4; 4; 4; 4; 4; 8; 7', -2, 0],
  [`fire $2; ${FOUR_POINTS}; 7`, -2, 2],
  [`fire $2; ${FOUR_POINTS}; 9; 9; 4; 7`, 498, 0],
  [`fire $2; ${FOUR_POINTS}; 9; 9; 10; 10`, 1998, 0],
  ['fire $2; 4; 4; 5; 5; 6; 6; 8; 7', 12, 0, { pays: { fire: { 3: 6 } } }],
  [`fire $2; ${FOUR_POINTS}; 2; 2; 11; 11`, 1998, 0, crapless],
]);

ends('other house rules', [
  ['dontPass $10; 2', 0, 0, { barred: 2 }],
  ['dontPass $10; 12', 10, 0, { barred: 2 }],
  ['field $10; 2', 30, 0, { field: { 2: 3 } }],
  ['hardway 8 $2; 4-4', 19, 0, { pays: { hardway: { 8: [19, 2] } } }],
  ['horn $4; 12', 30, 0, { pays: { twelve: 33 } }],
  ['pass $10; 11', -10, 10, crapless],
  ['pass $10; 12; odds pass 12 $10; 12', 70, 0, crapless],
  ['4; place 3 $4; place 2 $2; 3; 2', 16, 6, crapless],
]);

ends('small, tall and all', [
  ['tall $2; 8; 9; 10; 11; 12', 60, 0],
  ['tall $2; 8; 9; 10; 11; 11; 2', -2, 2],
  ['all $2; 2; 3; 4; 5; 6; 8; 9; 10; 11; 12', 300, 0],
  ['small $1; tall $1; all $1; 2; 3; 4; 5; 6; 7', 28, 0],
  ['small $2; 2; 3; 7', -2, 0],
  ['4; 7; small $1; small $1; 6; 5; 4; 3; 2', 68, 0, { pays: { small: 34 } }],
]);

ends('crapless numbers and other pay tables', [
  ['pass $10; 7', 10, 0, crapless],
  ['pass $10; 3; odds pass 3 $20; 3', 70, 0, crapless],
  ['4; come $10; 2; 7', -10, 0, crapless],
  ['4; buy 12 $20; 12', 119, 0, crapless],
  ['4; lay 11 $60; 7', 19, 0, crapless],
  ['4; put 2 $10; odds put 2 $10; 2', 70, 0, crapless],
  ['4; place 6 $10; 6', 2, 10, { pays: { place: { 6: [6, 5] } } }],
  ['hop 2-2 $1; hop 1-3 $1; 2-2', 32, 0, { pays: { hop: { hard: 33 } } }],
  ['hop 2-2 $1; hop 1-3 $1; 3-1', 15, 0, { pays: { hop: { easy: 16 } } }],
  ['6; lay 4 $40; 7', 19, 0, { vigOnWin: true }],
  ['6; lay 4 $40; 4', -40, 0, { vigOnWin: true }],
  [`fire $2; ${FOUR_POINTS}; 9; 7`, -2, 0, { pays: { fire: { 4: null } } }],
]);

ends('place to lose', [
  ['placeToLose 4 $11; 7', 5, 0],
  ['6; placeToLose 9 $16; 7', 10, 0],
  ['6; placeToLose 8 $7; 7', 5, 0],
  ['placeToLose 10 $11; 10', -11, 0],
  ['placeToLose 10 $11; 2; 4; 9', -11, 11],
  ['placeToLose 4 $11; 7', -11, 11, { worksOnComeOut: { placeToLose: false } }],
  ['placeToLose 6 $6; 7', 5, 0, { pays: { placeToLose: { 6: [5, 6] } } }],
  ['placeToLose 6 $5; 2; 7', 4, 0, { variant: 'crapless' }],
]);

ends('horn high', [
  ['hornHigh 12 $5; 12', 57, 0],
  ['hornHigh 12 $5; 2', 26, 0],
  ['hornHigh 12 $5; 11', 11, 0],
  ['hornHigh 11 $10; 11', 54, 0],
  ['4; hornHigh 3 $5; 9', -5, 0],
  ['hornHigh 2 $5; 7', -5, 0],
  ['hornHigh 2 $1; 2', 11, 0],
]);

ends('vig that rounds', [
  ['buy 4 $25', -26, 25],
  ['buy 4 $30', -32, 30],
  ['buy 4 $39', -40, 39, { vigRounding: 'down' }],
  ['buy 4 $19', -19, 19, { vigRounding: 'down' }],
  ['buy 4 $20', -21, 20, { vigRounding: 'up' }],
  ['buy 4 $21', -23, 21, { vigRounding: 'up' }],
  ['buy 4 $19; buy 4 $1', -21, 20, { vigRounding: 'down' }],
  ['buy 4 $21; down buy 4 $1', -21, 20, { vigRounding: 'up' }],
  ['lay 4 $50; 7', 23, 0, { vigRounding: 'up', vigOnWin: true }],
  ['lay 4 $78; 7', 38, 0, { vigRounding: 'down', vigOnWin: true }],
]);
