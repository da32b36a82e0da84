import { describe, expect, test } from 'vitest';
import { check } from '../../../docs/apps/tutorial/worker/checks.ts';
import { changed, outlineOf, solutionOf } from '../../support/tutorial-code.js';

/** The verdict on one line, in the order of the page. */
async function verdictOn(step, code) {
  const {
    title,
    message,
    slips = [],
    advice,
    printed = [],
  } = await check({ step, code }, () => {});
  const causes = slips.map(({ line, cause }) => `Line ${line}: ${cause}`);
  return [title, message, ...causes, advice, ...printed].join(' ').replace(/\s+/g, ' ');
}

const tells = (step) => async (from, to, lesson) =>
  expect(await verdictOn(step, changed(step, from, to))).toMatch(lesson);

test.each([
  ['first-roll', /Expected: "craps" Got: "pointSet"/, 'all 11 totals'],
  ['game', /stopped too early.*roll again/, '1,000 games'],
  ['session', /Expected: a balance of \$0 Got: a balance of \$100/, '1,000 sessions'],
  ['fold', /"gamesLost" is wrong.*"maxLossStreak" is wrong/, '1,000 sessions'],
])('%s: the outline fails, and the solution passes', async (step, lesson, praise) => {
  expect(await verdictOn(step, outlineOf(step))).toMatch(lesson);
  expect(await verdictOn(step, solutionOf(step))).toMatch(new RegExp(`^Right .*${praise}`));
});

test.each([
  ['total === 11', '11', /a first roll of 2, is wrong.*Got: "natural".*compared with nothing/],
  ["'craps'", 'craps', /^An error on line 6 .* Line 6: Without quotes.* write 'craps'/],
  ["'pointSet'", 'pointset', /Line 8: Without quotes.* write 'pointSet'/],
  ["'craps'", 'lose', /Line 6: Nothing is called lose .* in quotes: 'lose'/],
  ["'natural'", "'Natural'", /Line 3: .* write 'natural', not 'Natural'/],
  ['total === 2', 'Total === 2', /Line 5: .* write total, not Total/],
  ["return 'craps'", "JSON.parse('{')", /^An error on line 6 /],
  ['comeOut', 'comeout', /^Your code does not define comeOut/],
])('the first roll: %j as %j', tells('first-roll'));

test.each([
  ['return total === point', 'return total === 7', /"won" is wrong/],
  ["=== 'craps'", '=== craps', /Line 9: Without quotes/],
  ['return true', "return 'true'", /Line 8: In quotes, true is only text/],
  ['    total = roll()', '    total = roll', /Line 13: roll is a function/],
  ['    total = roll', '    let total = roll', /Line 13: This declares a second total/],
  ['let total', 'const total', /^An error on line 13 .*constant/],
  ['comeOut(point)', 'comeOut()', /^An error on line 8 .* comeOut needs a total.* got undefined/],
  ['comeOut(point)', 'comeOut(roll)', /comeOut needs a total.* got a function/],
  ['point;\n}', 'point;\n}\nplayGame();', /nextRoll is not a function.* Line 17: The page calls/],
])('a game: %j as %j', tells('game'));

test.each([
  ['Math.min(bet, balance)', 'bet', /Game 2 is the first that differs/],
  ['stake = Math', 'stake = bet = Math', /Game 3 .* The full bet returns/],
  ['{ bets, balances }', '{ bets }', /"balances" is no list/],
  [
    'const stake = Math.min(bet, balance);',
    '{ let stake = bet; }',
    /Line 9: stake exists only inside/,
  ],
  ['Math.min', 'math.min', /Line 6: .* write Math, not math/],
  ['balance -= stake', 'balance - stake', /Line 9: .* write -=/],
  ['playGame(nextRoll)', 'playGame', /Line 7: playGame is a function/],
  ['playGame(nextRoll)', 'playGame(() => {})', /playGame needs two faces.* got undefined/],
  ...[
    ['', 'undefined'],
    ['nextRoll()', '\\[1,1\\]'],
    ['stake, nextRoll', '100'],
    ['{ nextRoll }', '\\{\\}'],
  ].map(([given, got]) => [
    'playGame(nextRoll)',
    `playGame(${given})`,
    new RegExp(`^An error on line 7 .* playGame needs the function nextRoll itself.* got ${got}`),
  ]),
])('a session: %j as %j', tells('session'));

test.each([
  ['next.winStreak = 0;', '', /"maxWinStreak" is wrong/],
  ['event.balance > stats', 'event.balance >= stats', /"maxBalanceGame" is wrong/],
  ['return stats;', 'return;', /count must return the statistics/],
  ['  return {', '  const stats = {', /start must return the first statistics/],
  ['next.naturals++', 'next.natural++', /Line 25: next has no natural/],
  ['next.craps++', 'craps++', /Line 26: .* next\.craps/],
  ["=== 'craps'", '=== craps', /Line 26: Without quotes/],
  ['event.won', 'won', /Line 16: .* event\.won/],
  ['event.rollCount', 'event.rollcount', /Line 28: .* write rollCount, not rollcount/],
])('the statistics: %j as %j', tells('fold'));

describe('too many rolls are traced to their cause', () => {
  test.each([
    [
      '&&',
      '||',
      /always true.* Line 13 rolls again after the 4 has ended the game. The loop on line 12/,
    ],
    [' && total !== 7', '', /Line 13 rolls again after the 7 has ended the game/],
    [
      "comeOut(point) === 'natural'",
      "comeOut(roll()) === 'natural'",
      /Line 8 rolls again .* store a total/,
    ],
    [
      'first + second',
      'first + nextRoll()[1]',
      /Line 4: Each call of nextRoll throws both dice anew/,
    ],
    ['    total = roll', '    roll', /Line 13: What roll gives is thrown away/],
    ['    total = roll', '    total = nextRoll', /Line 13: nextRoll\(\) gives two faces/],
    ['total !== 7', 'roll() !== 7', /Line 13: Each call of roll throws both dice anew/],
  ])('a game: %j as %j', tells('game'));

  test.each([
    [
      'balance > 0',
      'balance >= 0',
      /Line 7 rolls again after the money is gone. The loop on line 5/,
    ],
    [
      'else balance',
      'else if (!playGame(nextRoll)) balance',
      /Line 9: Each call of playGame plays a new game/,
    ],
  ])('a session: %j as %j', tells('session'));
});

test.each([
  ['int point = total;', 'looks like Java'],
  ['if (total === 7 or total === 11) return;', '|| for "or"'],
  ['if total === 7 { }', 'round brackets'],
  ['if (total === 7) || (total === 11) {}', 'one pair of brackets'],
  ['if (total === 7 || === 11) {}', 'each comparison in full'],
  ['if (7 = total) return;', 'write ==='],
  ['if (total === 7 || total = 11) {}', 'write ==='],
  ['if (total <> 7) {}', '"is not" as !=='],
  ['if (balance =< bet) {}', '<='],
  ['if (won) {} else (total === 2) {}', 'else if (…)'],
  ['if (won) {} elseif (total === 2) {}', 'else if (…)'],
  ['for (let a = 0, a < 9, a++) {}', 'not by commas'],
  ["retrun 'craps';", 'the spelling of retrun'],
  ['class A { function act() {} }', 'leave out function'],
  ['# a note', 'starts with //'],
  ['return 1a;', 'a missing or a stray character'],
  ['let point; let point;', 'only the first time'],
  ['} return total; {', 'closes the function too early'],
  ['If (total === 7) {}', 'write if, not If'],
  ["Return 'craps';", 'write return, not Return'],
  ['WHILE (a) {}', 'write while, not WHILE'],
  ['if (a) {} Else {}', 'write else, not Else'],
  ['Function roll() {}', 'write function, not Function'],
  ['Let a = 1;', 'write let, not Let'],
  ['return ‘natural’;', 'curly quotes'],
  ["return 'natural;", 'never closed'],
  ['if (total === 7 { }', 'The ( on line 3 is still open'],
  ["return 'this or that (' + `If ${/[(]/}` +;", 'a missing or a stray character'],
])('the syntax error in %j is told %j', async (line, advice) => {
  const verdict = await verdictOn('first-roll', `function comeOut(total) {\n  // é 🎲\n${line}\n}`);
  expect(verdict).toMatch(/^A syntax error on line 3 SyntaxError: /);
  expect(verdict).toContain(advice);
});

test.each([
  ['function comeOut() {\nif (a) {\n}', 'The { on line 1 is never closed'],
  ['function comeOut() {\n  if (a) {\n}', 'The { on line 2 is never closed'],
  ['function comeOut() {\n}\n}', 'The } on line 3 has nothing to close'],
  ['export function comeOut() {}', 'Leave out import and export'],
  ['', 'does not define comeOut'],
  ['('.repeat(50_000), 'A syntax error on line 1'],
])('a program that cannot run is explained (%#)', async (code, advice) => {
  expect(await verdictOn('first-roll', code)).toContain(advice);
});

test.each([
  'for (const all = []; ; ) all.push({});',
  'do {} while (1)',
  'do turn: while (1) continue turn; while (1)',
  'const all = [1]; for (const one of all) all.push(one);',
])('the endless loop %j is named by its line', async (loop) => {
  expect(await verdictOn('game', `\n${loop}`)).toMatch(/^The loop on line 2 does not end/);
});

test('what a stuck loop logs is shown, and cut short', async () => {
  const stuck = changed('game', '    total = roll();', '    console.log(total);');
  expect(await verdictOn('game', stuck)).toMatch(/^The loop on line 12 does not end.*( 2){20} …$/);
});

test('right code is right with loops in its words, and with a comeOut of its own', async () => {
  const words = `// while (\nconst words = ['for (;;)', /while (x)/]; for (const word of words);`;
  const code = [words, solutionOf('first-roll'), solutionOf('game'), '// the end'].join('\n');
  expect(await verdictOn('game', code)).toMatch(/^Right/);
});
