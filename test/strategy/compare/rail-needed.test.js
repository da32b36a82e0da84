import { expect, test } from 'vitest';
import { seededDice } from '../../../src/entries/index.js';
import * as library from '../../../src/entries/strategy.js';
import { railNeeded } from '../../../src/strategy/compare/rail-needed.js';

const { defineStrategy, keepBets, playStrategy, strategies } = library;

const STRATEGIES = {
  ...Object.fromEntries(Object.entries(strategies).map(([name, each]) => [name, each.create(10)])),
  'with vig': defineStrategy({ buy: { 4: 40 }, lay: { 10: 80 }, field: 5 }),
  'pressed by the dealer': keepBets([
    { kind: 'place', number: 6, amount: 12, afterWin: 'press' },
    { kind: 'field', amount: 5 },
  ]),
};

test.each(Object.keys(STRATEGIES))('%s bets in full on that rail, but no less', (name) => {
  for (let session = 0; session < 12; session++) {
    const terms = { dice: seededDice(name, session), stop: { maxRolls: 80 }, atStop: 'refund' };
    const betsOn = (rail) => {
      const bets = [];
      const onEvent = ({ type, bet }) => type === 'betPlaced' && bets.push(bet);
      const { rejected } = playStrategy(STRATEGIES[name], { ...terms, rail, onEvent });
      expect(rail < 1e9 || rejected === 0).toBe(true);
      return JSON.stringify(bets);
    };
    const [rail, inFull] = [railNeeded(STRATEGIES[name], terms), betsOn(1e9)];
    expect(betsOn(Math.max(rail, 1))).toBe(inFull);
    if (inFull === '[]') expect(rail).toBe(0);
    else expect(betsOn(rail - 1)).not.toBe(inFull);
  }
});
