import { expect, test } from 'vitest';
import { scriptedDice } from '../../../src/entries/index.js';
import { combine, parseStrategy, playStrategy, takeOdds } from '../../../src/entries/strategy.js';
import { BET_WORDS } from '../../../src/strategy/definition/words.js';
import { transcript } from '../../table/play.js';

// A file, with " | " for its line ends, and its bets between the rolls, at a unit of 5.
// prettier-ignore
const plays = [
  ['place: { 5: $15, 6: 2 units, 8: 1.5 units }', 'place 5 $15; place 6 $12; place 8 $12'],
  ['amounts: units | field: 2 | any 7: $2', 'field $10; any7 $2'],
  ['place: $66 inside', 'place 5 $15; place 6 $18; place 8 $18; place 9 $15'],
  ['place: 32 across', 'place 4 $5; place 5 $5; place 6 $6; place 8 $6; place 9 $5; place 10 $5'],
  ['place: { outside: 5, 4 and 10: 10, 10: 15 }', 'place 4 $10; place 5 $5; place 9 $5; place 10 $15'],
  ['hardways: { across: 1 }', 'hardway 4 $1; hardway 6 $1; hardway 8 $1; hardway 10 $1'],
  ['when: point off | any craps: 1', 'anyCraps $1; 7; anyCraps $1; 4; 5; 4; anyCraps $1'],
  ['when: point on | pass: 5 | field: 5', 'pass $5; 4; field $5; 4; pass $5'],
  ['pass: 10 | odds: 2x', 'pass $10; 4; odds pass 4 $20'],
  ['when: point on | place: { 6: 6 } | lasts: 2 | after that: stop', '4; place 6 $6; 6; 5; down place 6 $6'],
  ['when: point on | place: { 6: 6 } | lasts: 2 | after that: stop | on win: start again', '4; place 6 $6; 6; 5; 5; down place 6 $6'],
  ['stages: | - { pass: 10, odds: full, lasts: 2 } | - pass: 10', 'pass $10; 4; odds pass 4 $30; 5; down odds pass 4 $30; 5'],
  ['stages: | - { pass: 10, odds: full, lasts: 2 } | - { pass: 10, odds: 1x }', 'pass $10; 4; odds pass 4 $30; 5; down odds pass 4 $20; 5'],
  ['odds: 1x | stages: | - { pass: 10, lasts: 2 } | - nothing', 'pass $10; 4; odds pass 4 $10; 5; 5'],
  ['dont pass: 10 | odds: 2x | lasts: 2 | after that: stop', 'dontPass $10; 4; odds dontPass 4 $20; 5; down odds dontPass 4 $20; 5'],
  ['put: { 6: 10 } | odds: 2x', '4; put 6 $10; odds put 6 $20; 6; put 6 $10; odds put 6 $20'],
  ['pass: 10 | odds: none', 'pass $10; 4; 4; pass $10'],
  ['after that: stop | stages: | - { field: 5, lasts: 1 }', 'field $5; 4; 5; 7; field $5'],
  ['pass: 10 | odds: 1-2-3', 'pass $10; 4; odds pass 4 $10; 4; pass $10; 9; odds pass 9 $20; 9; pass $10; 6; odds pass 6 $30'],
  ['pass: 5 | come: 5 | odds: { come: full } | max come bets: 1', 'pass $5; 4; come $5; 6; odds come 6 $25; 5; 6; come $5'],
  ['field: 5 | max times a shooter: 2', 'field $5; 4; field $5; 5; 6; 7; field $5'],
  ['when: point on | place: { 6 and 8: 6 } | not on the point: yes', '6; place 8 $6; 6; 8; place 6 $6; down place 8 $6'],
  ['field: [5, 10, 15]', 'field $5; 4; field $10; 5; field $10; 3; field $15; 3; field $15; 7; field $5'],
  ['pass: [5, 10, 20] | on loss: next | on win: start again', 'pass $5; 2; pass $10; 4; 7; pass $20; 2; pass $20; 7; pass $5'],
  ['pass: [5, 10] | on loss: next | after the last: start again', 'pass $5; 2; pass $10; 7; pass $10; 2; pass $5'],
  ['field: [5, 10] | after the last: stop', 'field $5; 4; field $10; 3; 3; 7; field $5'],
  ['field: [1, 2, 3, 4] | on win: forward 2 | on loss: back', 'field $1; 3; field $3; 7; field $2; 3; field $4'],
  ['field: [1, 2, 3] | on win: stage 3 | on loss: back 1', 'field $1; 3; field $3; 7; field $2'],
  ['pass: [5, 10] | on point made: next', 'pass $5; 7; pass $5; 4; 4; pass $10; 4; 7; pass $5'],
  ['pass: [5, 10] | on seven-out: stay', 'pass $5; 7; pass $10; 4; 7; pass $10'],
  ['when: point on | place: { 6: 6 } | on win: stop', '4; place 6 $6; 6; down place 6 $6; 5; 7; 4; place 6 $6'],
  ['when: point on | place: { 6: [6, 6, 0] }', '4; place 6 $6; 6; 6; down place 6 $6; 7; 4; place 6 $6'],
  ['on loss: start again | stages: | - field: 5 | - nothing', 'field $5; 4; 5; 7; field $5'],
  ['stages: | - lasts: 3 rolls | - come: 5', '7; 4; 5; come $5; 7; 4; 5; 6; come $5'],
  ['when: point on | place: { 6: 6 } | lasts: 2 | after that: stop', '7; 4; place 6 $6; 5; 5; down place 6 $6; 7; 4; place 6 $6'],
  ['when: point on | stages: | - { place: { 6: 12 }, field: 5 } | - field: 1', '4; place 6 $12; field $5; 8; field $5; 6; down place 6 $12; field $1'],
  ['parts: | - { field: [1, 2] } | - { pass: [5, 10], on loss: next }', 'field $1; pass $5; 11; field $2; pass $5; 2; field $2; pass $10'],
];

const fileOf = (lines) => parseStrategy(lines.replaceAll(' | ', '\n'), { unit: 5 });

test.each(plays)('%s', (lines, script) => {
  expect(transcript(fileOf(lines), script)).toBe(script);
});

test('a bet that works on the come-out wins there', () => {
  const play = (working) =>
    transcript(fileOf(`place: { 6: [6, 12] } | working on the come-out: ${working}`), '6');
  expect(play('yes')).toBe('place 6 $6; 6; place 6 $6');
  expect(play('no')).toBe('place 6 $6; 6');
});

test('a later stage that does not say so works as the house has it', () => {
  const file =
    'stages: | - { place: { 6: 6 }, working on the come-out: yes, lasts: 2 } | - place: { 6: 6 }';
  expect(playStrategy(fileOf(file), { rail: 100, dice: scriptedDice([4, 4, 7]) }).net).toBe(0);
});

test('a file that takes no odds leaves those of another strategy alone', () => {
  const script = 'pass $10; 4; odds pass 4 $20; 5; 5';
  expect(transcript(combine(fileOf('pass: 10'), takeOdds(2)), script)).toBe(script);
});

test.each([...BET_WORDS])('%s makes its bet', (word, { kind, spotsByKey }) => {
  const amount = spotsByKey ? `{ ${{ hop: '3-4', hornHigh: 12 }[kind] ?? 6}: 20 }` : 20;
  const played = transcript(fileOf(`${word}: ${amount}`), '4');
  expect(played).toMatch(new RegExp(`\\b${kind}( 6| 12)? \\$20`));
});

test.each([
  ['Pass Line: 10 dollars | odds: 3x4x5x', { pass: '$10', odds: '3-4-5' }],
  ['dontPass: $ 10 | Odds: Double', { "don't pass": '$10', odds: '2x' }],
  ['yo: 1 | C&E: 2 | when: come-out', { eleven: 1, 'c and e': 2, when: 'point off' }],
  ['place: { 6 & 8: 12 } | on a hit: take down', { place: { '6 and 8': 12 }, 'on win': 'stop' }],
])('%s is respelled', (lines, definition) => {
  expect(fileOf(lines).definition).toEqual(definition);
});
