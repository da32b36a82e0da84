import { describe, expect, test } from 'vitest';
import { comeOut, pointRoll } from '../../src/entries/index.js';
import { verifyGame, verifyRules } from '../../src/entries/testing.js';
import { crapsError } from '../support/values.js';
import { RULE_FAULTS } from './planted-faults.js';
import { learnerGame } from './programs.js';

describe('verifyRules', () => {
  test('passes types in objects, and bare', () => {
    expect(verifyRules({ comeOut, pointRoll })).toEqual({
      ok: true,
      checked: ['comeOut', 'pointRoll'],
      runs: 77,
    });
    expect(verifyRules({ comeOut: (total) => comeOut(total).type })).toMatchObject({ runs: 11 });
  });

  test('catches a wrong answer to any one roll', () => {
    for (const point of [null, 4, 5, 6, 8, 9, 10]) {
      for (let total = 2; total <= 12; total++) {
        const verdict = verifyRules({
          comeOut: (t) => (point === null && t === total ? 'wrong' : comeOut(t)),
          pointRoll: (p, t) => (p === point && t === total ? 'wrong' : pointRoll(p, t)),
        });
        expect(verdict.counterexample).toEqual({ point, total });
      }
    }
  });

  test('teaches the rule', () => {
    const elevenWins = (point, total) => (total === 11 ? 'pointMade' : pointRoll(point, total));
    expect(verifyRules({ pointRoll: elevenWins })).toEqual({
      ok: false,
      counterexample: { point: 4, total: 11 },
      expected: 'noDecision',
      actual: 'pointMade',
      message: `pointRoll(4, 11), a roll of 11 when the point is 4, is wrong.
  Expected: "noDecision"
  Got:      "pointMade"
  Rule:     Once a point is set, only the point or a 7 ends the game: after any other total, roll again.`,
    });
  });

  test('lists the answers to a program that gives none of them', () => {
    expect(verifyRules({ comeOut: () => 'lose' }).message).toContain(
      'Return "craps", "pointSet" or "natural".',
    );
  });

  test.each([
    [() => undefined, undefined],
    [() => ({ kind: 'craps' }), 'an object'],
    [() => Promise.reject(new Error('unseen')), 'a promise'],
    [() => JSON.parse('{'), expect.stringMatching(/^SyntaxError: /)],
  ])('gives a verdict on nonsense (%#)', (rule, actual) => {
    expect(verifyRules({ comeOut: rule })).toMatchObject({ ok: false, actual });
  });

  test.each([
    [{}, /must hold comeOut, pointRoll or both/],
    [{ comeOut, pointroll: pointRoll }, /not "pointroll"/],
    [{ comeOut: 7 }, /^rules.comeOut must be a function/],
    [undefined, /^rules must be an object/],
  ])('refuses %j', (rules, message) => {
    expect(() => verifyRules(rules)).toThrow(crapsError('INVALID_ARGUMENT', message));
  });
});

describe('verifyGame', () => {
  const counting = (count) => (nextRoll) => {
    const { won, totals } = learnerGame(nextRoll);
    return { won, rollCount: count(totals) };
  };

  test('passes a boolean, an object and a promise', async () => {
    expect(await verifyGame((nextRoll) => learnerGame(nextRoll).won)).toEqual({
      ok: true,
      checked: ['won'],
      runs: 1000,
      seed: 0,
    });
    const counted = counting((totals) => totals.length);
    expect(await verifyGame(async (nextRoll) => counted(nextRoll))).toMatchObject({
      checked: ['won', 'rollCount'],
    });
  });

  test.each(Object.entries(RULE_FAULTS))('catches: %s', async (name, steps) => {
    const { counterexample } = await verifyGame((nextRoll) => learnerGame(nextRoll, steps).won);
    expect(counterexample.rolls.length).toBeLessThanOrEqual(name.includes('eight') ? 9 : 3);
  });

  test('teaches the rule', async () => {
    const steps = RULE_FAULTS['7 wins with the point on'];
    expect(await verifyGame((nextRoll) => learnerGame(nextRoll, steps))).toEqual({
      ok: false,
      counterexample: {
        rolls: [
          [1, 3],
          [1, 6],
        ],
      },
      expected: { won: false },
      actual: { won: true },
      message: `With the rolls 4 (1+3), 7 (1+6):
"won" is wrong.
  Expected: false
  Got:      true
  Rule:     Once a point is set, a 7 loses, and ends the game.`,
    });
  });

  test.each([
    ['4 is craps', 'becomes the point'],
    ['11 wins with the point on', 'after any other total, roll again'],
    ['11 is no natural', '7 or 11 is a natural'],
  ])('gives the rule of the roll at which the program went astray: %s', async (name, rule) => {
    const { message } = await verifyGame((nextRoll) => learnerGame(nextRoll, RULE_FAULTS[name]));
    expect(message).toContain(rule);
  });

  test('shrinks a long game to the roll that matters, and abridges it', async () => {
    const verdict = await verifyGame(counting((totals) => Math.min(totals.length, 30)));
    expect(verdict).toMatchObject({ expected: { rollCount: 31 }, actual: { rollCount: 30 } });
    expect(verdict.message).toContain('… 7 more …');
  });

  test.each([
    ['never rolls', () => false, 'roll no dice of your own'],
    ['rolls once more', (nextRoll) => (learnerGame(nextRoll), nextRoll()), 'too many rolls'],
    ['answers 0 or 1', (nextRoll) => Number(learnerGame(nextRoll).won), 'Return true or false'],
    ['throws', () => JSON.parse('{'), 'SyntaxError'],
    ['never resolves', () => new Promise(() => {}), 'no result within 5 ms'],
  ])('gives a verdict on a game that %s', async (_, play, words) => {
    expect((await verifyGame(play, { timeoutMs: 5 })).message).toContain(words);
  });

  test('refuses an option that it does not have', async () => {
    await expect(verifyGame(() => true, { strict: true })).rejects.toThrow(
      crapsError('INVALID_ARGUMENT', /not "strict"/),
    );
  });
});
