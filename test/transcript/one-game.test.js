import { expect, test } from 'vitest';
import { codesOf } from './dialogue.js';

const WON = 'You rolled 3 + 5 = 8\nPoint is 8\nYou rolled 4 + 4 = 8\nYou win\n';
const LOST = 'You rolled 1 + 1 = 2\nYou lose\n';
const again = (answer) => `Play again (y/n)? ${answer}\n`;

test.each([
  WON,
  `Welcome to Craps!\nWhat is your name? Bo\n${LOST}Thanks for playing\n`,
  `Welcome to Craps!\n${WON}Welcome to Craps!\n${LOST}`,
  WON + again('y') + LOST + again('n'),
  `${WON}${again('y')}${LOST}${again('n')}Games won: 1\nGames lost: 1\n`,
  `${WON}Wins: 1, Losses: 0\n${again('y')}${LOST}Wins: 1, Losses: 1\n${again('n')}`,
])('games with no money owe no statistics (%#)', (text) => {
  expect(codesOf(text)).toEqual([]);
});

test.each([
  ['WRONG_RESULT', WON.replace('win', 'lose')],
  ['WRONG_STATISTIC', `${WON}${LOST}Games won: 2\nGames lost: 1\n`],
  ['CUT_OFF', `${WON}${again('y')}You rolled 3 + 5 = 8\n`],
  ['CUT_OFF', WON + again('y')],
  ['CUT_OFF', `Bo bets $5\n${WON}`],
  ['CUT_OFF', `${WON}Balance: $105\n`],
])('%s is still found (%#)', (code, text) => {
  expect(codesOf(text)).toEqual([code]);
});
