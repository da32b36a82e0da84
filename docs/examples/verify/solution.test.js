import { checkDice, verifyGame, verifyImplementation, verifyRules } from 'simcraps/testing';
import { expect, test } from 'vitest';
import { comeOut, playGame, playSession, rollTwoDice } from './solution.js';

/** A failure shows the verdict's message: the shortest play that goes wrong, and the rule. */
function expectOk(verdict) {
  expect(verdict.ok, verdict.message).toBe(true);
}

test('the first roll', () => expectOk(verifyRules({ comeOut })));

test('one game', async () => expectOk(await verifyGame(playGame)));

test('a whole session', async () => expectOk(await verifyImplementation(playSession)));

test('the dice', () => expectOk(checkDice(rollTwoDice)));
