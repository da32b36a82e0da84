import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  BUILT_IN,
  readEntry,
  STARTER,
  strategyOf,
  textOf,
} from '../../../docs/apps/lab/model/entry.js';
import { readFields, USUAL_FIELDS } from '../../../docs/apps/lab/model/fields.js';
import { fingerprint } from '../../../docs/apps/lab/model/setup.js';
import { verdictOn } from '../../../docs/apps/lab/model/verdict.js';
import { seededDice } from '../../../src/entries/index.ts';
import { playStrategy } from '../../../src/entries/strategy.ts';
import { reportOn, setupOf } from './setups.js';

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
  const editable = BUILT_IN.filter((builtIn) => textOf({ builtIn }) !== null);
  expect(BUILT_IN.length - editable.length).toBe(1);
  const options = { rail: 500, dice: seededDice(3), stop: { maxRolls: 30 } };
  const play = (entry) => playStrategy(strategyOf(entry, 15), options);
  for (const builtIn of editable) {
    expect(play({ text: textOf({ builtIn }) })).toEqual(play({ builtIn }));
  }
});

test('a mistake has its line, and the file keeps its name', () => {
  expect(readEntry({ text: 'name: Iron cross\nplase: $22 inside' })).toEqual({
    name: 'Iron cross, edited',
    mistake: { line: 2, message: expect.stringContaining('did you mean "place"') },
  });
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
  const { scores } = reportOn(setupOf([PASS, FIELD], { sessions: '150', rolls: '30' }));
  const [first, second] = scores.map(({ histogram }) => histogram);
  expect(first).toMatchObject({ start: second.start, width: second.width });
  for (const { counts, beyond } of [first, second]) {
    expect(counts.reduce((sum, count) => sum + count, beyond)).toBe(150);
  }
});

test('a strategy whose every bet was rejected does not do best', () => {
  const rejected = { text: 'name: Aces\nplace: { 2: 10 }' };
  const verdict = (...entries) =>
    verdictOn(reportOn(setupOf(entries, { sessions: '50', rolls: '50' })).scores);
  expect(verdict(rejected, { text: 'any 7: 20' })).toMatch(
    /^My strategy \(B\) lost .* Aces \(A\) had its bets rejected, so it is not ranked\.$/,
  );
  expect(verdict(rejected)).toBe('Aces (A) had its bets rejected, so it is not ranked.');
});

test('the verdict names a winner only where the sessions show one', () => {
  const verdict = (entries, sessions) =>
    verdictOn(reportOn(setupOf(entries, { sessions, rolls: '50' })).scores);
  expect(verdict([{ text: 'any 7: 20' }, PASS], '200')).toMatch(/^Pass line \(B\) did best/);
  expect(verdict([{ text: 'any 7: 20' }, PASS], '200')).not.toMatch(/cannot tell/);
  expect(verdict([PASS, PASS], '20')).toMatch(/cannot tell it apart/);
  expect(verdict([PASS, FIELD], '1')).toMatch(/cannot tell it apart/);
});
