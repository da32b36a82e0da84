import { expect, test } from 'vitest';
import { scriptedDice, seededDice } from '../../src/entries/index.js';
import { playStrategy, strategies, traceStrategy } from '../../src/entries/strategy.js';
import { crapsError } from '../support/values.js';

const passOdds = strategies['pass-odds'].create(10);

test('each roll comes with what was asked before it, and what it left', () => {
  const options = { rail: 100, dice: scriptedDice([[2, 2], 5, 4]), stop: { maxRolls: 2 } };
  const [first, second, playedOut, ...rest] = traceStrategy(passOdds, options);
  expect(first).toMatchObject({
    roll: [2, 2],
    point: 4,
    actions: [{ type: 'bet', bet: { kind: 'pass', amount: 10 } }],
    events: ['betPlaced', 'rolled', 'betMoved', 'pointSet'].map((type) => ({ type })),
    bets: [{ kind: 'pass', number: 4, amount: 10 }],
    rail: 90,
  });
  expect(second.rail).toBe(60);
  expect(playedOut).toMatchObject({ actions: [{ type: 'takeDown' }], bets: [], rail: 110 });
  expect(rest).toEqual([]);
});

test('it returns what playStrategy does', () => {
  const options = { rail: 500, dice: seededDice(3), stop: { maxRolls: 60 } };
  const trace = traceStrategy(passOdds, options);
  let [step, rolls] = [trace.next(), 0];
  for (; !step.done; step = trace.next()) rolls++;
  expect(step.value).toEqual(playStrategy(passOdds, options));
  expect(rolls).toBe(step.value.rolls + step.value.extraRolls);
});

test('bad options throw at once', () => {
  expect(() => traceStrategy(passOdds, { rail: 0 })).toThrow(crapsError('INVALID_CONFIG'));
});
