import { expect, test } from 'vitest';
import { Exam } from '../../../src/grader/checks/exam.js';
import { judgeOwnDice } from '../../../src/grader/checks/own-dice.js';
import { simulator } from './fake-program.js';

test('a check of which a transcript says nothing is skipped, and never passed', async () => {
  const options = { assignment: 'simulation', strict: false, seed: 1 };
  const verdictOn = await judgeOwnDice(await Exam.open(simulator({ dice: 'own' }), options));
  expect(['point', 'betRange'].map((id) => verdictOn(id).status)).toEqual(['pass', 'skip']);
});
