import { describe, expect, test } from 'vitest';
import { seededDice } from '../../src/entries/index.js';
import { keepBets, playStrategy } from '../../src/entries/strategy.js';
import { houseEdge, houseRulesSchema } from '../../src/entries/table.js';
import { spotName } from '../../src/entries/table.js';
import { definitionOf } from '../../src/table/bets/index.js';
import { offeredSpots } from '../../src/table/spot.js';
import { crapsError } from '../support/values.js';
import { EFFORT, spot } from './play.js';

const crapless = { variant: 'crapless' };
const vigOnWin = { vigOnWin: true };

test.each([
  ['pass, come', '7/495'],
  ['dontPass, dontCome', '3/220'],
  ['odds pass 4, odds come 5, odds put 6, odds dontPass 9, odds dontCome 10', '0'],
  ['place 4, place 10', '1/15'],
  ['place 5, place 9', '1/25'],
  ['place 6, place 8', '1/66'],
  ['buy 4, buy 5, buy 6, buy 8, buy 9, buy 10', '1/21'],
  ['lay 4, lay 10', '1/41'],
  ['lay 5, lay 9', '1/31'],
  ['lay 6, lay 8', '1/25'],
  ['buy 4, buy 10, lay 4, lay 10', '1/60', vigOnWin],
  ['buy 5, buy 9, lay 5, lay 9', '1/50', vigOnWin],
  ['buy 6, buy 8, lay 6, lay 8', '1/44', vigOnWin],
  ['field', '1/18'],
  ['field', '1/36', { field: { 12: 3 } }],
  ['hardway 6, hardway 8, big6, big8', '1/11'],
  ['hardway 4, hardway 10, anyCraps, three, eleven, cAndE, hop 2-5, hop 6-1', '1/9'],
  ['two, twelve, hop 3-3', '5/36'],
  ['any7', '1/6'],
  ['horn', '1/8'],
  ['hornHigh 2, hornHigh 12', '23/180'],
  ['hornHigh 3, hornHigh 11', '11/90'],
  ['placeToLose 4, placeToLose 10', '1/33'],
  ['placeToLose 5, placeToLose 9', '1/40'],
  ['placeToLose 6, placeToLose 8', '1/55'],
  ['world', '2/15'],
  ['pass, come', '373/6930', crapless],
  // The rest are worked out from the ways to roll each number.
  ['put 4, pass 4', '1/3'],
  ['dontCome 4', '-1/3'],
  ['place 2, place 12', '1/14', crapless],
  ['place 3, place 11', '1/16', crapless],
  ['dontPass', '3/220', { barred: 2 }],
  ['field', '0', { field: { 2: 3, 12: 3 } }],
  ['place 6', '1/11', { pays: { place: { 6: 1 } } }],
  ['buy 4, lay 6', '0', { vigPercent: 0 }],
  ['horn', '1/9', { pays: { two: 31, twelve: 31 } }],
])('the edge of %s is %s', (spots, fraction, rules) => {
  const [top, bottom = 1] = fraction.split('/').map(Number);
  for (const text of spots.split(', ')) {
    expect(houseEdge(spot(text), rules), text).toEqual({ fraction, value: top / bottom });
  }
});

test.each([
  ['fire', '20.763'],
  ['small', '18.303'],
  ['tall', '18.303'],
  ['all', '20.609'],
])('the edge of %s is %s per cent', (kind, percent) => {
  expect((100 * houseEdge({ kind }).value).toFixed(3)).toBe(percent);
});

test.each([
  [spot('place 2'), undefined, 'INVALID_ARGUMENT', /^Place 2 is not a bet under these rules/],
  [spot('dontPass'), crapless, 'INVALID_ARGUMENT', /^Don't pass is not a bet/],
  [spot('hardway 5'), undefined, 'INVALID_ARGUMENT', /^spot.number must be 4, 6, 8 or 10, not 5/],
  ['pass', undefined, 'INVALID_ARGUMENT', /^spot must be an object/],
  [spot('pass'), { vig: 5 }, 'INVALID_CONFIG', /not "vig"/],
])('houseEdge refuses %j under %j', (bet, rules, code, message) => {
  expect(() => houseEdge(bet, rules)).toThrow(crapsError(code, message));
});

describe('the simulated edge agrees with the exact one', () => {
  /** It pays whole chips on every spot, and its vig is whole. */
  const STAKE = 3600;
  const standard = offeredSpots(houseRulesSchema.parse({}));
  const cases = [
    // The usual fire bet pays too seldom for a sample of this size to say anything.
    ...standard.map((bet) => [bet, { pays: { fire: { 3: 5, 4: 9, 5: 14, 6: 20 } } }]),
    ...standard.filter(({ kind }) => /buy|lay/.test(kind)).map((bet) => [bet, vigOnWin]),
    ...offeredSpots(houseRulesSchema.parse(crapless))
      .filter(({ kind, number }) => /pass|come/.test(kind) || number < 4 || number > 10)
      .map((bet) => [bet, crapless]),
  ];

  /** The gain of each bet that was decided, over its cost. */
  function simulate(bet, rules) {
    const flat = bet.on && { kind: bet.on, ...(bet.on === 'put' && { number: bet.number }) };
    const strategy = keepBets(
      [...(flat ? [flat, bet] : [bet])].map((s) => ({ ...s, amount: STAKE })),
    );
    const isOnRarePoint = bet.on === 'pass' && (bet.number < 4 || bet.number > 10);
    const isRare = isOnRarePoint || definitionOf(bet).collects;
    const gains = [];
    let vig = 0;
    playStrategy(strategy, {
      rail: 1e9 * Math.min(EFFORT, 1000),
      rules,
      // By its name, so that a new bet leaves the dice of the others as they are.
      dice: seededDice(spotName(bet) + JSON.stringify(rules)),
      stop: { maxRolls: EFFORT * (isRare ? 10_000 : bet.on ? 1500 : 1000) },
      onEvent(event) {
        if (event.bet?.kind !== bet.kind) return;
        if (event.type === 'betPlaced') vig = event.vig;
        const cost = STAKE + vig;
        if (event.type === 'betWon') gains.push((event.winnings - event.vig - vig) / cost);
        if (event.type === 'betLost') gains.push(event.returned / cost - 1);
        if (event.type === 'betPushed') gains.push(0);
      },
    });
    return gains;
  }

  test(
    'for every bet, and over all of them',
    () => {
      const scores = cases.map(([bet, rules]) => {
        const gains = simulate(bet, rules);
        const mean = gains.reduce((sum, gain) => sum + gain) / gains.length;
        const squares = gains.reduce((sum, gain) => sum + (gain - mean) ** 2, 0);
        const score = (mean + houseEdge(bet, rules).value) / (Math.sqrt(squares) / gains.length);
        expect(Math.abs(score), `standard errors off on ${spotName(bet)}`).toBeLessThan(4);
        return score;
      });
      // Each has dice of its own, so a small error that all share shows in the sum.
      const sum = scores.reduce((all, score) => all + score);
      expect(Math.abs(sum) / Math.sqrt(scores.length)).toBeLessThan(3);
    },
    60_000 * EFFORT,
  );
});
