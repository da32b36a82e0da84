import { expect, test } from 'vitest';
import { Exam } from '../../../src/grader/checks/exam.js';
import { STATISTICS } from '../../../src/grader/checks/list/statistics.js';
import { judgeOwnDice } from '../../../src/grader/checks/own-dice.js';
import { oneGame, simulator } from './fake-program.js';

const OPTIONS = { assignment: 'simulation', strict: false, seed: 1 };
const verdictsOn = async (program) => judgeOwnDice(await Exam.open(program, OPTIONS));

test('a check of which a transcript says nothing is skipped, and never passed', async () => {
  const verdictOn = await verdictsOn(simulator({ dice: 'own' }));
  expect(['point', 'betRange'].map((id) => verdictOn(id).status)).toEqual(['pass', 'skip']);
});

const MONEY = ['balance', 'betCap'];
const printsCrash = ({ print, exit }, { money }) => {
  if (money > 0) return;
  print('Exception in thread "main" java.lang.ArithmeticException: / by zero');
  exit();
};

test.each([
  ['is right', simulator, {}, [...MONEY, ...STATISTICS, 'reset']],
  ['plays one game, for no money', oneGame, {}, []],
  ['prints no statistics', simulator, { words: { labels: [] } }, MONEY],
  [
    'prints neither money nor statistics',
    simulator,
    { words: { labels: [], bets: null, balance: null } },
    [],
  ],
  ['crashes before its statistics', simulator, { afterGame: printsCrash }, MONEY],
])('a program that %s passes only what it shows', async (_, make, changes, shown) => {
  const verdictOn = await verdictsOn(make({ dice: 'own', ...changes }));
  const passes = (id) => verdictOn(id).status === 'pass';
  expect([...MONEY, ...STATISTICS, 'reset'].filter(passes)).toEqual(shown);
});
