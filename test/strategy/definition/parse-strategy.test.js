import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import {
  defineStrategy,
  formatStrategy,
  parseStrategy,
  strategies,
  strategyChances,
} from '../../../src/entries/strategy.js';
import { crapsError } from '../../support/values.js';

describe('a file as people save and type it', () => {
  const clean = `name: Ann's\ndon't pass: 10\nstages:\n  - place: { 6: $1200 }\n    field: 5\n  - nothing\n`;
  const definition = {
    name: "Ann's",
    "don't pass": 10,
    stages: [{ place: { 6: '$1200' }, field: 5 }, 'nothing'],
  };
  const json = JSON.stringify(definition, null, '\t');

  test.each([
    ['clean', clean],
    ['with a mark and CRLF', `\ufeff${clean.replaceAll('\n', '\r\n')}`],
    ['with CR', clean.replaceAll('\n', '\r')],
    ['in UTF-16', Buffer.from(`\ufeff${clean}`, 'utf16le')],
    ['in Windows-1252', Buffer.from(clean.replace("n't", 'n\x92t'), 'latin1')],
    ['with tabs', clean.replace(/^ {2}/gm, '\t').replaceAll(': ', ':\t')],
    ['with a tab for each level', clean.replaceAll('  ', '\t')],
    ['with tabs after dashes', clean.replaceAll('  - ', '-\t').replace('    ', '\t')],
    ['with a curly apostrophe', clean.replace("n't", 'n’t')],
    ['with no-break spaces', clean.replaceAll(' ', '\u00a0')],
    ['with bullets', clean.replaceAll('-', '•')],
    ['with no space after a colon', clean.replaceAll(': ', ':')],
    ['with no space after a dash', clean.replace('- n', '-n')],
    ['with commas at line ends', clean.replace(/(10|5|nothing)\n/g, '$1,\n')],
    ['with thousands', clean.replace('1200', '1,200')],
    ['with comments', clean.replaceAll('\n', ` # it's "so": {\n`)],
    ['in a fence', '```yaml\n' + clean + '```'],
    ['as JSON', json],
    ['as JSON with smart quotes', json.replace(/"(.*?)"/g, '“$1”')],
    ['as JSON with single quotes', json.replaceAll('"', "'")],
    ['as JSON with comments', `/* Ann's\n */${json.replaceAll('\n', ' // "so\n')}`],
    ['as JSON with last commas', json.replace(/(?=\n\s*[}\]])/g, ',')],
  ])('reads the same %s', (_, text) => {
    expect(parseStrategy(text).definition).toEqual(definition);
  });

  test.each([
    ['name: Ann’s “best”: $1,000 // 3:2', { name: 'Ann’s “best”: $1,000 // 3:2' }],
    ['name: My #1 system # so far', { name: 'My #1 system' }],
    ['name: 66', { name: '66' }],
    ['description: one,\n  two', { description: 'one, two' }],
    ['description: |\n  "a:b {\n\n  # c', { description: '"a:b {\n\n# c\n' }],
    ['$schema: https://example.com/a.json', { $schema: 'https://example.com/a.json' }],
    ['field: [100,200,400]', { field: [100, 200, 400] }],
    ['field: [500, 1,000, $1,500]', { field: [500, 1000, '$1500'] }],
    ['place: { 6: 1,200, 8: &a 6, 9: *a }', { place: { 6: 1200, 8: 6, 9: 6 } }],
  ])('keeps what %j says', (text, said) => {
    expect(parseStrategy(`${text}\npass: 5`).definition).toEqual({ ...said, pass: 5 });
  });

  test.each(['odds: 2\xbdx', 'field: 1 \xbd units'])('refuses %j in Windows-1252', (line) => {
    const bytes = Buffer.from(`pass: \xa310 # 10\x80\n${line}`, 'latin1');
    expect(() => parseStrategy(bytes)).toThrow(crapsError('INVALID_TEXT', /^line 2: .* as UTF-8/));
  });

  test('formatStrategy writes a file that reads back, and no other', () => {
    const awkward = { ...definition, name: 'Ann: the #1 “system”' };
    expect(formatStrategy({ place: { 6: 12 }, pass: [5, 10] })).toBe(
      'place: { 6: 12 }\npass: [ 5, 10 ]\n',
    );
    expect(parseStrategy(formatStrategy(awkward)).definition).toEqual(awkward);
    expect(() => formatStrategy({ feild: 5 })).toThrow(crapsError('INVALID_STRATEGY', /"field"/));
  });

  test('each built-in reads back from YAML', () => {
    for (const { definition } of Object.values(strategies).filter((each) => each.definition)) {
      expect(parseStrategy(stringify(definition, { lineWidth: 40 })).definition).toEqual(
        definition,
      );
    }
  });
});

// prettier-ignore
test.each([
  ['', /^line 1: the strategy makes no bet: name one, as in pass: 10$/],
  ['pass: 5\nfeild: 5', /^line 2: feild is not a word here: did you mean "field"\?$/],
  ['pass: 5\nconstructor: 5', /^line 2: constructor is not a word here: use .*pass, /],
  ['pass: 5\n__proto__: { field: 5 }', /^line 2: __proto__ is not a word here/],
  ['pass: 5\n"\\e[2J": 5', /^line 2: \ufffd\[2J is not a word/],
  ['hard 6: 5', /^line 1: .* as in hardway: { 6: 12 }$/],
  ['hard 5: 5', /^line 1: .* as in hardway: { 6: 12 }$/],
  ['buy 10: 20', /^line 1: .* as in buy: { 10: 12 }$/],
  ['place 7: 5', /^line 1: .* as in place: { 6: 12 }$/],
  ['buy: { 7: 5 }', /: use 4, 5, 6, 8, 9, 10, across, /],
  ['pass: 5\nodds: { 7: 2x }', /: use 4, 5, 6, 8, 9, 10, pass, /],
  ['horn high: { 7: 5 }', /: use 2, 3, 11 or 12$/],
  ['place:\n6: 12', /^line 2: 6 is not a word here: a number goes inside its bet/],
  ['place:\n  6: 12\n  field: 5', /^line 3: place › field .*: indent it less/],
  ['place:\n  6: 12\n  7: 12', /^line 3: place › 7 is not a word here: use 4, 5, 6, 8, 9, 10, across/],
  ['place: 12', /^line 1: place must name its numbers/],
  ['hardway: 5', /^line 1: hardway must be names with values, as in { 6: 12 }, not 5$/],
  ['place: $65 inside', /^line 1: place must be a multiple of \$22: did you mean "\$66 inside"/],
  ['place: { inside: 66 }', /^line 1: place › inside would put 66 on each number/],
  ['pass: ten', /^line 1: pass must be an amount such as 15.*, not "ten"$/],
  ['pass: -5', /^line 1: pass must be an amount/],
  ['pass:', /^line 1: pass .* but is empty$/],
  ['pass: 2.5', /^line 1: pass must be whole dollars/],
  ['field:\n- 5\n- x', /^line 3: field › entry 2 must be an amount/],
  ['stages:\n- field: 5\n- nothin', /^line 3: stage 2 .* did you mean "nothing"\?$/],
  ['pass: 5\nwhen: piont on', /^line 2: when .* did you mean "point on"\?$/],
  ['stages:\n  - pass: 5\n\tfield: 5', /^line 3: .* mixes tabs and spaces/],
  ['pass: 5\nfield: 1.000', /^line 2: 1.000 may be 1 or 1000: /],
  ['pass: 5\nfield: $1.000', /^line 2: field must be an amount/],
  ['pass: 5\non win: nxt', /^line 2: on win must be next, .* did you mean "next"\?$/],
  ['field: 5\nodds: full', /^line 2: odds have nothing to stand behind/],
  ['pass: 5\nstages:\n- lasts: 3', /^line 2: stages make no bet/],
  ['pass: 5\nstages:\n- pass: 10', /^line 3: stage 1 › pass is bet elsewhere too/],
  ['stages:\n- nothing\n- pass: 5', /^line 3: stage 2 is never reached/],
  ['pass: [5, 10]\non win: stage 3', /^line 2: on win goes to stage 3, but there are only 2$/],
  ['pass: [5, 10]\nafter that: stop', /^line 2: after that follows a count of rolls/],
  ['stages:\n- { pass: 5, after that: stop }\n- { pass: 9, lasts: 2 }', /^line 2: stage 1 › after that follows/],
  ['pass: 5\nlasts: 3', /^line 2: lasts leads to nothing/],
  ['pass: 5\non loss: next', /^line 2: on loss has no other stage to go to/],
  ['parts:\n- field: [1, 2]\n- { pass: 5, on point made: stage 2 }', /^line 3: part 2 › on point made has no other/],
  ['pass: 5\nafter the last: stop', /^line 2: after the last needs two stages/],
  ['stages:\n- { pass: 5, after the last: stop }\n- pass: 9', /^line 2: .* is not the last/],
  ['pass: [5, 10]\nafter the last: stage 3', /^line 2: after the last goes to stage 3/],
  ['pass: 5\nmax come bets: 2', /^line 2: max come bets has no bet to count/],
  ['pass: 5\nwhen: point on', /^line 2: when has no bet to hold back/],
  ['come: 5\nwhen: point off', /^line 2: when has no bet to hold back/],
  ['field: 5\nnot on the point: yes', /^line 2: .* write when: point off$/],
  ['pass: 10\nodds: 20', /^line 2: odds may be \$20 or 20 times/],
  ['pass: 10\nodds: { pass: "10" }', /^line 2: odds may be \$10 or 10 times/],
  ['hop: { 3-4: 1, 4-3: 1 }', /^line 1: hop › 4-3 and 3-4 both bet on/],
  ['place: { inside: 30, outside: 5 }', /^line 1: place › outside and inside both bet on Place 5/],
  ['pass: 5\nstop loss: 200', /^line 2: .* set the loss limit instead$/],
  ['pass: 5\nwin goal: 250', /^line 2: .* take this line out and set the win goal instead$/],
  ['Bankroll: 500\npass: 5', /^line 1: .* set the bankroll instead$/],
  ['stage 1:\n  pass: 5', /^line 1: .* start each stage with a dash$/],
  ['stages:\n  1. pass: 5', /^line 1: .* each after a dash$/],
  ['Place the 6 and 8: 12', /^line 1: .* as in place: { 6 and 8: 12 }$/],
  ['place: { 5 and 6: 12 }', /^line 1: place › 5 and 6 is not a word here: use 4, /],
  ['pass: 5\non loss: double', /^line 2: on loss raises the bet, but nothing says what a win does/],
  ['pass: 100,200', /^line 1: pass may be one amount or a list: write 100200, or \[100, 200\]/],
  ['place: { 6: $30,120, 8: 6 }', /write \$30120, or \[30, 120\]/],
  ['pass: 5,100,200', /write 5100200, or \[5, 100, 200\]/],
  ['pass: 5\nodds: 345', /write \$345, 3-4-5, or 345 times/],
  ['pass: 5\nodds: 123x', /write 1-2-3, or 123 times/],
  ['pass: 5\nodds: { 6: 25 }', /write \$25, or 25x/],
  ['pass: 5\nodds: { 6: 2x, pass: 1x }', /both bets and numbers/],
  ['place: { 6: 6 }\non win: press 6', /say what the number counts/],
  ['place: { 6: 6 }\nmax bet: 60', /has no bet that rises/],
  ['place: { 6: 6 }\non win: [repeat, press]', /repeat last/],
  ['pass: [5, 10]\non loss: next\non win: regress', /no pressed bet to regress/],
  ['pass: [5, 10]\nfield: 5\non hand ahead by $50: stop', /^line 3: .* go separate ways/],
  ['come: 5\nplace: { 6: [6, 12] }\nnot on come numbers: yes', /needs the come bet beside/],
  ['dont pass: 5\ntake down: dont pass', /would undo the bet beside it/],
  ['pass: 5\non hand ahead: { by: 5 }', /then is missing/],
  ['pass: 10, 20, 40', /^line 1: .* a list has brackets and commas/],
  ['pass: 10 with 2x odds', /^line 1: .* odds have a line of their own/],
  ['My system\npass: 5', /^line 1: .* a remark starts with #$/],
  ['pass: 5\npass: 6', /^line 2: "pass" stands twice/],
  ['pass: 5\nPass line: 6', /^line 2: pass stands twice/],
  ['pass 5', /^line 1: the strategy must be names with values/],
  ['field: 5\npass 5\ncome: 5', /^line 2: a comma or a colon is missing/],
  ['field: 5\nplace: { 6: 12 8: 12 }', /^line 2: a comma or a colon is missing/],
  ['field: 5\nplace: 6: 12', /^line 2: two names run together/],
  ['place:\n    6: 12\n  8: 12', /^line 3: it is not lined up/],
  ['place: { 6: 12\n\nfield: 5', /^line 1: its { must end with a }$/],
  ['name: "Ann\npass: 5\n', /^line 1: a quote is not closed$/],
  ['pass: 5\n---\npass: 6', /^line 2: a second document starts here/],
  ['pass: 5\nfield: *a', /^line 2: "\*a" repeats nothing/],
  ['field: [600, 1,200]', /^line 1: 1,200 may be one number or two/],
  ['/* a\nb */\ndescription: a\n  b\npass: x', /^line 5: pass must be/],
])('%j is a mistake', (text, message) => {
  expect(() => parseStrategy(text)).toThrow(crapsError('INVALID_STRATEGY', message));
});

test.each([
  ['pass: 10\n  odds: full', 2],
  ['pass:   10 # flat\n\n# behind it\n odds: full\nfield: 5', 4],
  ['pass: 5\n  stages:\n  - field: 5', 2],
  ['  pass: 10\nodds: full', 1],
  ['place:\n  6: 12\n   8: 12', 3],
  ['field:\n  - 5\n    - 10', 3],
  ['stages:\n  - field: 5\n     come: 6', 3],
  ['stages:\n  - field: 5\n    - field: 6', 3],
  ['stages:\n  - place: { 6: 6 }\n    - field: 6', 3],
  ['stages:\n  - field: 5\n      - field: 6', 3],
  ['stages:\n  - field: 5\n      - nothing', 3],
  ['stages:\n  - field: 5\n  - nothing\n    - field: 6', 4],
])('%j is indented too far in line %i', (text, line) => {
  const message = new RegExp(`^line ${line}: it is indented too far`);
  expect(() => parseStrategy(text)).toThrow(crapsError('INVALID_STRATEGY', message));
});

const laughs = Array.from(
  { length: 9 },
  (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]`,
);

test.each([
  ['65,536 characters', ' '.repeat(655_360)],
  ['20 levels', '['.repeat(60_000)],
  ['20 levels', '- '.repeat(30_000)],
  ['8 levels', 'parts: &a [*a]'],
  ['100 aliases', `pass: &a 5\nfield: [${'*a,'.repeat(1000)}]`],
  ['100 aliases', `a0: &a0 [1]\n${laughs.join('\n')}`],
  ['200 in a list', `stages:\n${'- pass: 5\n'.repeat(2000)}`],
  ['200 in a list', `pass: [${'5,'.repeat(201)}]`],
  ['50 in a list', `parts:\n${'- pass: 5\n'.repeat(500)}`],
  ['5000 values', `pass: [${'5,'.repeat(5000)}]`],
])('a file over the limit of %s is refused (%#)', (limit, text) => {
  expect(() => parseStrategy(text)).toThrow(crapsError('LIMIT_EXCEEDED', new RegExp(limit)));
});

test('a definition that holds itself is refused', () => {
  const definition = { pass: 5 };
  definition.parts = [definition];
  expect(() => defineStrategy(definition)).toThrow(crapsError('LIMIT_EXCEEDED', /levels/));
});

test('a wrong option is no mistake of the file', () => {
  expect(() => parseStrategy('pass: 5', { unit: 0 })).toThrow(
    crapsError('INVALID_ARGUMENT', /^opt/),
  );
});

test('a crowded layout has no exact answer', () => {
  const lines = ['place', 'buy', 'lay', 'hardway'].map((word) => `${word}: { across: 60 }`);
  const crowded = parseStrategy([...lines, 'small: 1', 'tall: 1', 'fire: 1'].join('\n'));
  expect(() => strategyChances(crowded)).toThrow(crapsError('LIMIT_EXCEEDED', /25,000 bets/));
}, 20_000);
