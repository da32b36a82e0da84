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
  '[[3 4]\n [6 6]\n [1 2]]',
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
  '"die1" "die2"\n"1" 3 4\n"2" 6 6\n"3" 1 2',
  '"","die1","die2"\n"1",3,4\n"2",6,6\n"3",1,2',
  '   die1  die2\n0     3     4\n1     6     6\n2     1     2',
  'die1,die2\n3,4,7\n6,6,12\n1,2,3',
  'die1 die2 note\n3 4 won 100 dollars\n6 6 # 12 loses\n1 2',
  '3-4,7\n6-6,12\n1-2,3',
  '7 (3, 4)\n12 (6, 6)\n3 (1, 2)',
  '3,4 6,6 1,2',
  '3 4; 6 6; 1 2;',
  '"3,4","6,6"\n"1,2"',
  'Dice,Total\n3-4,7\n"6,6",12\n1-2,',
  '```csv\ndie1,die2\n3,4\n6,6\n1,2\n```\n',
  '~~~\n3-4 6-6 1-2\n~~~',
  'die1,die2,total\n(1-6),(1-6),(2-12)\n3,4,7\n6,6,12\n1,2,3',
  'game,die1,die2\nno.,pips,pips\n1,3,4\n2,6,6\n3,1,2',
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
  'Total\n(pips)\n7\n12\n3',
  '"total"\n"1" 7\n"2" 12\n"3" 3',
  ',total\n0,7\n1,12\n2,3',
  '```json\n[7, 12, 3]\n```',
  'Rolls for lab 2\n7\n12\n3',
  'Dice,,Total\n3,4,7\n6,6,12\n1,2,3',
  'Total Bet\n7 5\n12 5\n3 10',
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
  ['Game,Rolls\n1,7\n2,4,9,4', [7, 4, 9, 4]],
  ['Game,Rolls,,\n1,7,,\n2,4,9,4', [7, 4, 9, 4]],
  ['"die1" "die2"\n"1" 3 4', [[3, 4]]],
  [
    '3-4,7\n5-2,7',
    [
      [3, 4],
      [5, 2],
    ],
  ],
  ['3-4 7', [[3, 4], 7]],
  ['Dice,Total\n2-2,4', [[2, 2]]],
  ['#,Total\n1,7', [7]],
  ['4,4 6,7', [4, 4, 6, 7]],
  ['[3, 4]', [3, 4]],
  ['4 4\n6 7', [4, 4, 6, 7]],
  ['7 3-4\n[2, 2]', [7, [3, 4], [2, 2]]],
  ['[7, [3, 4]]', [7, [3, 4]]],
  ['["7", ["3", "4"], "5-2"]', [7, [3, 4], [5, 2]]],
  [`“3-4”, '7', ‘11’`, [[3, 4], 7, 11]],
  ['“die1”,“die2”\n“3”,“4”', [[3, 4]]],
  ['3\u20114 7', [[3, 4], 7]],
])('%j has one reading', (text, rolls) => {
  expect(parseRolls(text)).toEqual(rolls);
});

describe('bytes', () => {
  const text = '# café\r\n3-4 6-6\r\n1-2\r\n';
  const utf16 = (source) => Buffer.from(source, 'utf16le');

  test.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
    ['UTF-16LE with a mark', utf16(`\ufeff${text}`)],
    ['UTF-16BE with a mark', utf16(`\ufeff${text}`).swap16()],
    ['Windows-1252', Buffer.from(text, 'latin1')],
    ['an ArrayBuffer', new TextEncoder().encode(text).buffer],
  ])('%s', (_, bytes) => {
    expect(parseRolls(bytes)).toEqual(PAIRS);
  });

  test.each([
    'Name,Die1,Die2,Bet\nRen\xe9e,3,4,\xa35\nO\x92Neil,6,6,5\x80\nZo\xeb,1,2,5',
    'Lab \x96 caf\xe9\nD\xe9\xa01;D\xe9\xa02\n3;4\n6;6\n1;2',
    'Die1 Die2\n3 4 # Ren\xe9e\n6 6\n1 2',
    '# faces 1\x966\n3-4 6-6 1-2',
  ])('Windows-1252 reads where no roll depends on it: %j', (source) => {
    expect(parseRolls(Buffer.from(source, 'latin1'))).toEqual(PAIRS);
  });

  test.each([
    '# 1\x966\n7 3\x964',
    '7\n3 \x96 4',
    '\n5\xa04, 6\xa03, 3\xa04',
    '1 2\n3\xa04\n6 6',
    '[7,\n3\x964]',
    '\n3\x964\ntotal\n7',
    'die1;die2\n3\xa0;4',
    'Dice,Total\n3\x964,7',
    'Game Bet Total Point\n1\xa05 7 4',
    '7\r\n1\x001\x00\r\x00\n\x00',
  ])('a character that cannot be read is refused among the rolls: %j', (source) => {
    expect(() => parseRolls(Buffer.from(source, 'latin1'))).toThrow(
      crapsError('INVALID_TEXT', /^line 2: .* save it as UTF-8/),
    );
  });

  test.each([
    ['UTF-16 without its mark', utf16(text)],
    ['a workbook', Buffer.from('PK\x03\x04\x14\0')],
    ['a packed file', Buffer.from('1f8b0800a1b2c3f4ff9e', 'hex')],
  ])('%s is refused', (_, bytes) => {
    expect(() => parseRolls(bytes)).toThrow(crapsError('INVALID_TEXT', /UTF-8, in plain text/));
  });

  test('are not an array of rolls', () => {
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
  ['6 8 7-out', /a seven-out is a plain 7$/],
  ['6 8H 7', /as its faces$/],
  ['6-8-5-7', /put spaces between rolls$/],
  ['Friday at the casino\n6 8 7', /^line 1: "Friday" .* on a line of its own, after a #/],
  ['4-Mar', /looks like a date/],
  ['1,2\n3,7\n4,4', /^line 2: "3,7" is not two faces/],
  ['3 4\n5 6', /^line 1: each row could be .* header "die1,die2"/],
  ['[7,\n 8,\n [3, 9]]', /^line 3: "\[3, 9]" is not a roll/],
  ['["3,4", "5,2"]', /^line 1: .*3,4.* is not a roll/],
  ['[7, , 8]', /^line 1: ", ," is not a roll/],
  ['[3 4, 5 2]', /^line 1: "3 4" is not a roll/],
  ['[7, "x"]', /^line 1: .*x.* is not a roll/],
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
  ['Dice,Total\n3-4,8', /^line 2: the dice show 3 and 4, but the total is "8"/],
  ['Dice,Total\n3-7,10', /^line 2: "3-7" is not a roll/],
  ['3,4 5,2', /^line 1: each .* could be the faces/],
  ['Game,Rolls\n1,3,4\n2,5,2', /^line 2: each .* could be the faces/],
  ['3-4,7\n5-2,8\n2-2,4', /^line 2: "5-2,8" is not two faces/],
  ['3-4,7\n5-2,8', /^line 2: "5-2,8"/],
  ['Game,Total\n1,7\n2,4,9,4', /^line 3: "9" would be lost/],
  ['Game,Total\n1,7\n,,8', /^line 3: "8" would be lost/],
  ['Game Total\n1 7\n9', /^line 3: "9" would be lost/],
  ['die1,die2\n3,4,5,2', /^line 2: "5" would be lost/],
  ['die1,die2,die3\n3,4,5', /^line 2: "5" would be lost/],
  ['Game,Total\n1,4\n2,7\nSum,11', /^line 4: the row "Sum"/],
  ['Rolls from Monday\n7 8 9', /^line 1: "from" could head a column/],
  ['Rolls: 7 8\n9', /^line 1: "7" is in the header/],
  ['7 13\ntotal\n9', /^line 1: "13"/],
  ['total\nseven\n8', /^line 2: "seven"/],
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

test('every number is used or is in a column for something else, or its line is named', () => {
  const face = fc.integer({ min: 1, max: 6 });
  const cellsOf = {
    die1: ([first]) => first,
    die2: ([, second]) => second,
    Total: ([first, second]) => first + second,
    Dice: (faces) => faces.join('-'),
    Rolls: (faces) => faces.join('+'),
    Bet: () => 5,
  };
  const headers = [
    'die1 die2',
    'die1 die2 Total',
    'Bet Total',
    'Total Bet',
    'Dice Total',
    'Bet Rolls',
  ];
  const table = fc.record({
    names: fc.constantFrom(...headers.map((header) => header.split(' '))),
    delimiter: fc.constantFrom(...',;\t| '),
    rows: fc.array(
      fc.record({
        faces: fc.tuple(face, face),
        extra: fc.option(fc.integer({ min: 2, max: 12 }), { freq: 2 }),
      }),
      { minLength: 1, maxLength: 4 },
    ),
  });
  fc.assert(
    fc.property(table, ({ names, delimiter, rows }) => {
      // A last number that repeats the total is another form, with tests of its own.
      fc.pre(rows.every(({ faces, extra }) => extra !== cellsOf.Total(faces)));
      const lines = rows.map(({ faces, extra }) => [
        ...names.map((name) => cellsOf[name](faces)),
        extra ?? '',
      ]);
      const read = () =>
        parseRolls([names, ...lines].map((cells) => cells.join(delimiter)).join('\n'));
      const stray = rows.findIndex(({ extra }) => extra !== null);
      if (stray >= 0 && !names.includes('Rolls')) {
        expect(read).toThrow(crapsError('INVALID_ROLL_FILE', new RegExp(`^line ${stray + 2}: `)));
        return;
      }
      const hasFaces = names.some((name) => name !== 'Bet' && name !== 'Total');
      const rolls = rows.flatMap(({ faces, extra }) => [
        hasFaces ? faces : cellsOf.Total(faces),
        ...(extra ? [extra] : []),
      ]);
      expect(read()).toEqual(rolls);
    }),
    { numRuns: 500, seed: 11 },
  );
});

test('a stray quotation mark swallows no row, and lines are counted through every batch', () => {
  const rows = '3,4,"two\nlines"\n\n'.repeat(5000);
  const table = `die1,die2,note\n1,1,"oops\n2,2,\n# he said, "hi\n5,5,\n`;
  expect(parseRolls(table).map(String)).toEqual(['1,1', '2,2', '5,5']);
  expect(() => parseRolls(`die1,die2,note\n${rows}9,1,\n`)).toThrow(/^line 15002: "9"/);
});

test('a row of a table has a limit', () => {
  expect(() => parseRolls(`die1,die2\n3,4\n${','.repeat(2e6)}`)).toThrow(/^line 3: .* limit/);
});
