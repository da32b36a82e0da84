import { describe, expect, test } from 'vitest';
import { scriptedDice } from '../../src/entries/index.js';
import { checkTranscript } from '../../src/entries/text.js';
import { codesOf, dialogue, PLAIN } from './dialogue.js';

const fixedLimit = (text) => text.replace(/and \$\d+/g, () => 'and $1000');

describe.each([true, false])('a limit that is fixed text, with echo %s', (echo) => {
  const run = (config) =>
    fixedLimit(dialogue({ echo, balance: 250, bet: 100, refused: [0], ...config }));

  test.each([
    [250, 100],
    [100, 100],
    [900, 100],
    [5000, 2000],
  ])('is only a note for a player with %i who bets %i', (balance, bet) => {
    for (let seed = 0; seed < 4; seed++) {
      expect(checkTranscript(run({ balance, bet, seed })).findings).toMatchObject([
        { code: 'WRONG_LIMIT', severity: 'note', expected: balance, actual: 1000 },
      ]);
    }
  });

  test('needs no balance between games', () => {
    expect(codesOf(run().replace(/.*new game.*\n/g, ''))).toEqual([]);
  });

  test('hides no fault', () => {
    const text = run({ dice: scriptedDice([2, 2, 2]) });
    expect(codesOf(text.replace('250 during', '1000 during'))).toEqual(['WRONG_STATISTIC']);
    expect(codesOf(text.replace('bets $50', 'bets $100'))).toEqual(['WRONG_BET']);
  });
});

test('a bet within the limit but over the balance is out of range', () => {
  const text = dialogue({ balance: 500, bet: 500, dice: scriptedDice([2]) })
    .replace('table: 500', 'table: 250')
    .replace('balance: $0', 'balance: $-250')
    .replace('500 during', '250 during');
  expect(codesOf(fixedLimit(text))).toEqual(['BET_OUT_OF_RANGE']);
  expect(codesOf(fixedLimit(PLAIN))).toEqual([]);
});

test('a limit that moves from game to game is the balance', () => {
  const game = (limit) => `Enter a bet between $1 and $${limit}: 100\nRolled a 2\nYou lose.\n`;
  expect(codesOf(game(300) + game(250))).toContain('WRONG_BALANCE');
  expect(codesOf(game(300) + game(200))).toEqual(['CUT_OFF']);
});
