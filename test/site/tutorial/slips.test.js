import { expect, test } from 'vitest';
import { findSlips } from '../../../docs/apps/tutorial/worker/slips.ts';
import { readTree } from '../../../docs/apps/tutorial/worker/tree.ts';
import { outlineOf, solutionOf } from '../../support/tutorial-code.js';

const slipsIn = (code, message) => findSlips(readTree(code), { message, line: 3 });
const onLine3 = (code) => `function play(total, point) {\n  // If (a = 1); 🎲\n  ${code}\n}`;

test.each([
  ['if (total = 7) return 1;', 'One = stores'],
  ['if ((total = 7) || (total = 11)) {}', 'One = stores'],
  ["if (event.type = 'gameEnded') {}", 'One = stores'],
  ['while (total = point) {}', 'One = stores'],
  ['for (let game = 0; balance = 0; game++) {}', 'One = stores'],
  ['return total = point;', 'One = stores'],
  ['while (total =! 7) {}', '!==, with the ! first'],
  ['if (balance => bet) {}', '>='],
  ['while (a !== x || a !== 7) {}', 'always true, since a cannot be x and 7'],
  ['while ((a != 7) || (a != x)) {}', 'write && in place of ||'],
  ['const goOn = 7 !== a || a !== x;', 'always true'],
  ['if (total === 7 && total === 11) {}', 'never true'],
  ['if (total === 7 || 11) {}', 'a === 1 || a === 2'],
  ['if (total === 2 || 3 || 12) {}', 'a === 1 || a === 2'],
  ["if (comeOut(total) === 'natural' || 'craps') {}", 'compared with nothing'],
  ['if (total === (7 || 11)) {}', 'compared with nothing'],
  ['if (total === 2, 3, 12) {}', 'compared with nothing'],
  ['if (total === 7 | 11) {}', 'compared with nothing'],
  ['if (total === (2, 3, 12)) {}', 'compared with nothing'],
  ["if (total === '7') {}", 'In quotes, 7 is only text'],
  ["if (event === 'gameEnded') {}", 'Look in event.type'],
  ["if (event.type === 'craps') {}", 'Look in event.outcome'],
  ['if (event.win) {}', 'event has no win'],
  ['if (total === [7, 11]) {}', 'compared with nothing'],
  ['while (total !== point && 7) {}', 'a !== 1 && a !== 2'],
  ['while (total !== 7); { total = roll(); }', 'The ; after while (…)'],
  ['while (total !== 7);\ntotal = roll();', 'is not repeated'],
  ['do {} while (a); while (b); {}', 'The ; after while (…)'],
  ['if (isOver(total));', 'The ; after if (…)'],
  ['for (let game = 0; game < 9; game++); {}', 'The ; after for (…)'],
  ['if (won) {} else; {}', 'The ; after else ends'],
  ['if (won) {} else (total === 2)\n{}', 'else if (…)'],
  ["return\n'craps';", 'on the same line'],
  ['total === roll();', 'write a single ='],
  ['next.winStreak == 0;', 'write a single ='],
  ['balance =+ stake;', 'write +='],
  ['balance =- stake;', 'write -='],
])('%j is told %j', (code, words) => {
  expect(slipsIn(onLine3(code))).toEqual([{ line: 3, cause: expect.stringContaining(words) }]);
});

test.each([
  ['Total', 'total'],
  ['True', 'true'],
  ['math', 'Math'],
  ['comeout', 'comeOut'],
])('%s, when it is not defined, is taken for %s', (name, meant) => {
  expect(slipsIn(onLine3(`return ${name};`), `ReferenceError: ${name} is not defined`)).toEqual([
    { line: 3, cause: expect.stringContaining(`write ${meant}, not ${name}`) },
  ]);
});

test.each([
  'if (total == 7 || total >= 11 || total <= 3 || total != 5) {}',
  'while ((total = roll()) !== point && total !== 7);',
  'while (total = roll(), total !== 7) {}',
  'if (won = playGame(nextRoll)) {}',
  'if ([7, 11].some((each) => each === total)) {}',
  'do { total = roll(); } while (total !== 7);',
  'do total = roll(); while (total !== 7);',
  'do { while (a) { b(); } } while (c);',
  'for (total = roll(); total !== 7; total = roll());',
  'for (let a = 0; a === 0; a++) {}',
  'for (\nlet a = 0;\na === 0;\na++\n) {}',
  'if (first !== 1 || second !== 1) {}',
  'if (a !== 7 || a !== 11 && b) {}',
  'if (roll() === 7 && roll() === 11) {}',
  "return total === 7 && 'natural' || 'pointSet';",
  'const best = record.best || 0;',
  'const roll = nextRoll(); total = roll;',
  'if (over) return\ntotal = roll()',
  'const won =\ntotal === point;',
  'total === 7 ? win() : lose();',
  'balance = -stake; balance=-stake; balance = + stake;',
  "const words = ['If (a = 1);', `Return`]; /* while (a); */",
  'const Case = { If: 1 }; return Case.If instanceof Function;',
])('%j is left in peace', (code) => {
  expect(slipsIn(onLine3(code))).toEqual([]);
});

test.each(['first-roll', 'game', 'session', 'fold', 'actor'])(
  '%s has no slip of its own',
  (step) => {
    expect([outlineOf(step), solutionOf(step)].flatMap((code) => slipsIn(code))).toEqual([]);
  },
);

test('the first three slips are told, in the order of their lines', () => {
  const code = 'function f() {\nif (a = 1) {\nb == 1; }\nwhile (a);\n}\nb =+ 1;';
  expect(slipsIn(code).map(({ line }) => line)).toEqual([2, 3, 4]);
});
