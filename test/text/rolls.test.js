import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CrapsError } from '../../src/entries/index.js';
import { parseRolls } from '../../src/entries/text.js';
import { crapsError } from '../support/values.js';

const PAIRS = [
  [3, 4],
  [6, 6],
  [1, 2],
];
const TOTALS = [7, 12, 3];

test.each([
  '3-4 6-6 1-2',
  '3+4,6+6;1+2',
  '3/4\t6/6\r1/2',
  '3 - 4\n6 + 6\n1–2\n',
  '(3, 4), (6,6) ( 1 2 )',
  '(3,4)(6,6)(1,2)',
  '[3, 4] [6, 6]\n[1, 2]',
  '[3, 4],\n[6, 6],\n[1, 2],',
  '[[3, 4], [6, 6], [1, 2]]',
  '[\n  [\n    3,\n    4\n  ],\n  [6, 6],\n  [1, 2],\n]\n',
  '# one game\n3-4 # won\n\n6-6\n#2-2\n1-2',
  '"3-4","6-6","(1, 2)"',
  '3 4\n6 6\n1 2',
  '3,4,\r\n,,\r\n6,6,\r\n1,2,\r\n',
  '3;4;7\n6;6;12\n1;2;3',
  'sep=,\r\n3,4\r\n6,6\r\n1,2',
  'die1,die2\n3,4\n6,6\n1,2',
  'game,die1,die2\n#1,3,4\n#REF!,6,6\n#3,1,2',
  'D2\tD1\n4\t3\n6\t6\n2\t1',
  'Die 1 Die 2\n3 4\n 6   6 \n1 2',
  'sep=;\nFirst die;Second die;Sum\n3;4;7\n6;6;\n1;2;3',
  'Total rolls for lab 2,,\n,,\nRoll,Die #1,Die #2\n1,3,4\n,,\n2,6.0,6.0\n3,1,2\n4,,',
  '#,dice_1,dice_2\n1,3,4\n# a remark\n2,6,6 # boxcars\n3,1,2',
  '"die1","note","die2"\n"3","won, at last\n""really""","4"\n6,,6\n1,x,2',
  'die1,die2\n3,4\n\ufeffdie1,die2\n6,6\n1,2',
  '| die1 | die2 |\n|---|---|\n| 3 | 4 |\n| 6 | 6 |\n| 1 | 2 |',
  'roll,dice\n1,3-4\n2,(6, 6)\n3,"[1, 2]"',
  'Rolls\n3-4 6-6\n1-2',
])('pairs: %j', (text) => {
  expect(parseRolls(text)).toEqual(PAIRS);
});

test.each([
  '7 12 3',
  '7,12,3,\n',
  '7\r\n12\r\n03\r\n\x1a',
  '7\u00a012.0\n3',
  '[7, 12, 3]',
  '# a script\n[7, 12, 3]',
  'TOTAL\n7\n12\n3',
  'Dice rolls\n\n7, 12, 3',
  'game,total\n1,7\n2,12\n3,3',
  'Roll,Sum (2-12)\n1,7\n2,12\n3,3',
  'roll,result\n7,win\n12,lose\n3,lose',
  'die1,die2,total\n,,7\n,,12\n,,3',
])('totals: %j', (text) => {
  expect(parseRolls(text)).toEqual(TOTALS);
});

test.each([
  ['3 4', [3, 4]],
  ['[3, 4]', [3, 4]],
  ['4 4\n6 7', [4, 4, 6, 7]],
  ['7 3-4\n[2, 2]', [7, [3, 4], [2, 2]]],
  ['[7, [3, 4]]', [7, [3, 4]]],
])('%j has one reading', (text, rolls) => {
  expect(parseRolls(text)).toEqual(rolls);
});

describe('bytes', () => {
  const text = '# café\r\n3-4 6-6\r\n1-2\r\n';
  const utf16 = (source) => Buffer.from(source, 'utf16le');

  test.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
    ['UTF-16LE', utf16(text)],
    ['UTF-16LE with a mark', utf16(`\ufeff${text}`)],
    ['UTF-16BE', utf16(text).swap16()],
    ['UTF-16BE with a mark', utf16(`\ufeff${text}`).swap16()],
    ['Windows-1252', Buffer.from(text, 'latin1')],
    ['an ArrayBuffer', new TextEncoder().encode(text).buffer],
  ])('%s', (_, bytes) => {
    expect(parseRolls(bytes)).toEqual(PAIRS);
  });

  test('that are no text are refused', () => {
    expect(() => parseRolls(Buffer.from('PK\x03\x04...'))).toThrow(
      crapsError('INVALID_TEXT', /CSV/),
    );
    expect(() => parseRolls(Buffer.alloc(64))).toThrow(crapsError('INVALID_TEXT', /binary/));
    expect(() => parseRolls([7])).toThrow(crapsError('INVALID_ARGUMENT'));
  });
});

test.each([
  ['7\n\n13', /^line 3: "13" is not a roll/],
  ['1 4', /^line 1: "1" is not a roll/],
  ['7\r\nseven', /^line 2: "seven"/],
  ['7 -3', /^line 1: "-3"/],
  ['7\n#DIV/0!\n8', /^line 2: "#DIV\/0!"/],
  ['die1,die2\n3,4\n#N/A,4', /^line 3: "#N\/A" is not a face/],
  ['7.5', /^line 1: "7.5"/],
  ['3-7', /^line 1: "3-7"/],
  ['(3, 7)', /^line 1: "\(3, 7\)"/],
  ['3-4-5', /^line 1: "3-4-5"/],
  ['4-Mar', /looks like a date/],
  ['1,2\n3,7\n4,4', /^line 2: "3,7" is not two faces/],
  ['3 4\n5 6', /^line 1: each row could be .* header "die1,die2"/],
  ['[7,\n 8,\n [3, 9]]', /^line 3: "\[3, 9]" is not a roll/],
  ['[7, "8"]', /^line 1: .*8.* is not a roll/],
  ['[7,\n8', /^line 2: a "\[" is never closed/],
  ['Title\n\ntotal\n7\n13', /^line 5: "13"/],
  ['die1,die2\n3,4\n\n7,1', /^line 4: "7" is not a face/],
  ['die1,die2\n3,', /^line 2: an empty cell is not a face/],
  ['note,total\n"a\nb",7\nc,1', /^line 4: "1" is not a roll/],
  ['die1,die2,total\n3,4,8', /^line 2: the dice show 3 and 4, but the total is "8"/],
  ['die1,other\n3,4', /^line 1: the header names one die/],
  ['die1\n3\n2\n5', /^line 1: the header names one die/],
  ['total,sum\n3,4', /^line 1: columns 1 and 2 could each be the total/],
  ['7 8\ntotal\n9', /^line 2: "total"/],
  ['', /no rolls/],
  ['# nothing\n', /no rolls/],
  ['[]', /no rolls/],
  ['die1,die2\n', /no rolls/],
])('refuses %j', (text, message) => {
  expect(() => parseRolls(text)).toThrow(crapsError('INVALID_ROLL_FILE', message));
});

test('takes a million rolls, and no more', () => {
  expect(parseRolls('7 '.repeat(1e6))).toHaveLength(1e6);
  for (const text of ['7 '.repeat(1e6 + 1), `[${'7,'.repeat(2e6)}7]`]) {
    expect(() => parseRolls(text)).toThrow(crapsError('LIMIT_EXCEEDED', /1,000,000 rolls/));
  }
  expect(() => parseRolls(new Uint8Array(2 ** 26 + 1))).toThrow(
    crapsError('LIMIT_EXCEEDED', /64 MiB/),
  );
  expect(() => parseRolls('#\n'.repeat(5e6 + 1))).toThrow(
    crapsError('LIMIT_EXCEEDED', /5,000,000 lines/),
  );
});

test('any text gives rolls or a CrapsError', () => {
  const piece = fc.constantFrom(...'1347-,;\t "#()[]\n\r|', 'die1', 'die2', 'total', 'roll');
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 30, size: 'max' }), (text) => {
      try {
        return parseRolls(text).length > 0;
      } catch (error) {
        return error instanceof CrapsError;
      }
    }),
    { numRuns: 3000 },
  );
});

test('reads whole numbers in scientific notation, and no others', () => {
  expect(parseRolls('1.000000000000000000e+00 4.000000000000000000e+00\n6E+00 6E+00')).toEqual([
    [1, 4],
    [6, 6],
  ]);
  expect(parseRolls('total\n1.10e+01\n7e+00')).toEqual([11, 7]);
  expect(() => parseRolls('7.5e+00')).toThrow(crapsError('INVALID_ROLL_FILE', /"7.5e\+00" is not/));
});
