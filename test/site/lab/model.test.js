import { readFileSync } from 'node:fs';
import { seededDice } from 'simcraps';
import { playStrategy } from 'simcraps/strategy';
import { expect, test } from 'vitest';
import { BUILT_IN, readEntry, STARTER, strategyOf } from '../../../docs/apps/lab/model/entry.ts';
import { readFields, USUAL_FIELDS } from '../../../docs/apps/lab/model/fields.ts';
import { fingerprint } from '../../../docs/apps/lab/model/setup.ts';
import { indentFor } from '../../../docs/apps/lab/model/indent.ts';
import { comparisonOf, setupOf } from './setups.js';

const errorsOf = (fields) => readFields({ ...USUAL_FIELDS, ...fields }).errors;
const TWO_STAGES = 'stages: [{ come: 10 }, { come: 20 }]';
const [PASS, FIELD] = [{ builtIn: 'pass' }, { builtIn: 'field' }];

test('each wrong field has an error of its own, with the range that holds now', () => {
  expect(errorsOf({})).toEqual({});
  expect(errorsOf({ rail: '400', unit: '0', rolls: 'abc', winGoal: '-1', seed: ' ' })).toEqual({
    unit: 'Type a whole number from $5 to $400.',
    rolls: 'Type a whole number from 1 to 2,000.',
    winGoal: 'Type a whole number from $1 to $1,000,000,000, or leave it empty.',
    seed: 'Type any word or number.',
  });
  expect(Object.keys(errorsOf({ rail: '' }))).toEqual(['rail']);
});

test('respelling an amount changes no result, and changing it does', () => {
  const of = (rail) => fingerprint(setupOf([PASS], { rail }));
  expect(of(' $1000 ')).toBe(of('1,000'));
  expect(of('1001')).not.toBe(of('1,000'));
});

test('the file of a built-in plays as the built-in does', () => {
  const editable = BUILT_IN.filter((builtIn) => readEntry({ builtIn }).text);
  expect(BUILT_IN.length - editable.length).toBe(1);
  const options = { rail: 500, dice: seededDice(3), stop: { maxRolls: 30 } };
  const play = (entry) => playStrategy(strategyOf(entry, 15), options);
  for (const builtIn of editable) {
    expect(play({ text: readEntry({ builtIn }).text })).toEqual(play({ builtIn }));
  }
});

test('a mistake has its line, and the file keeps its name', () => {
  expect(readEntry({ text: 'name: Iron cross\nplase: $22 inside' })).toMatchObject({
    name: 'Iron cross, edited',
    mistake: { line: 2, message: expect.stringContaining('did you mean "place"') },
  });
});

test('a bet that this house can never take is a mistake', () => {
  const { rules } = readFields({ ...USUAL_FIELDS, tableMin: '10' }).table;
  expect(readEntry({ text: 'field: 10\npass: 5' }, rules).mistake).toEqual({
    line: 2,
    message: expect.stringContaining('under the table minimum of $10'),
  });
});

test.each([
  ['a setting', 'pass: 10\n', '', 0],
  ['a first stage', 'stages: # two\n', '', 2],
  ['another bet of a stage', 'stages:\n  - field: 5\n', '', 4],
  ['a dash', 'stages:\n  - field: 5\n', '    -', 2],
  ['a dash after two more spaces', 'stages:\n  - field: 5\n    come: 5\n\n', '      -', 2],
  ['a dash at the margin', STARTER, '-', 2],
  ['a stage of a part', 'parts:\n  - stages:\n      - field: 5\n', '        -', 6],
  ['another part', 'parts:\n  - stages:\n      - field: 5\n', '  -', 2],
])('the editor lines up %s', (_, above, line, indent) => {
  expect(indentFor(line, above)).toBe(indent);
});

test('every example on the page is sound', () => {
  const page = readFileSync('docs/apps/lab/index.html', 'utf8');
  const examples = Array.from(page.matchAll(/<(code|pre)>([^<]+)<\/\1/g), (match) => match[2]);
  expect(examples).toHaveLength(12);
  for (const example of [STARTER, ...examples]) {
    const text = /^(pass|stages):/m.test(example) ? example : `${TWO_STAGES}\n${example}`;
    expect(readEntry({ text }).mistake).toBeUndefined();
  }
});

test('histograms share their bins, and hold every session', () => {
  const { scores } = comparisonOf(setupOf([PASS, FIELD], { sessions: '150', rolls: '30' }));
  const [first, second] = scores.map(({ bins }) => bins);
  expect(first).toMatchObject({ start: second.start, width: second.width });
  for (const { counts, beyond } of [first, second]) {
    expect(counts.reduce((sum, count) => sum + count, beyond)).toBe(150);
  }
});

test('a strategy whose every bet was rejected does not do best', () => {
  const rejected = { text: 'name: Aces\nplace: { 2: 10 }' };
  const verdict = (...entries) =>
    comparisonOf(setupOf(entries, { sessions: '50', rolls: '50' })).verdict;
  expect(verdict(rejected, { text: 'any 7: 20' })).toMatch(
    /^My strategy \(B\) lost .* Aces \(A\) had its bets rejected, so it is not ranked\.$/,
  );
  expect(verdict(rejected)).toBe('Aces (A) had its bets rejected, so it is not ranked.');
});

test('the verdict names a winner only where the sessions show one', () => {
  const verdict = (entries, sessions) =>
    comparisonOf(setupOf(entries, { sessions, rolls: '50' })).verdict;
  expect(verdict([{ text: 'any 7: 20' }, PASS], '200')).toMatch(/^Pass line \(B\) did best/);
  expect(verdict([{ text: 'any 7: 20' }, PASS], '200')).not.toMatch(/cannot tell/);
  expect(verdict([PASS, PASS], '20')).toMatch(/cannot tell it apart/);
  expect(verdict([PASS, FIELD], '1')).toMatch(/cannot tell it apart/);
});
