import { JSDOM } from 'jsdom';
import { describe, expect, test } from 'vitest';
import { classLines } from '../../../src/cli/grade/class-text.js';
import { gradebook } from '../../../src/cli/grade/csv.js';
import { explain } from '../../../src/cli/grade/evidence.js';
import { gradescopeResults } from '../../../src/cli/grade/gradescope.js';
import { page } from '../../../src/cli/grade/html.js';
import { junitXml } from '../../../src/cli/grade/junit.js';
import { studentLines } from '../../../src/cli/grade/student-text.js';
import { score } from '../../../src/grader/rubric.js';
import { fault, scoredOf, skip } from './grades.js';

const right = scoredOf('ada', {}, 'one-game');
const wrong = scoredOf(
  'bob',
  { comeOut: fault(), dice: skip('Why.'), point: skip('Why.') },
  'one-game',
);
const report = { grades: [right, wrong], ungraded: [{ path: 'cy', error: 'no JDK' }] };

const xmlOf = (text) => new JSDOM(text, { contentType: 'text/xml' }).window.document;
const htmlOf = (text) => new JSDOM(text).window.document;
const attributesOf = (node) =>
  Object.fromEntries([...node.attributes].map((a) => [a.name, a.value]));

test('a student reads each fault with its evidence, and each reason to skip once', () => {
  expect(studentLines(wrong)).toEqual([
    '✗ The first roll is decided rightly (comeOut)',
    '  A first roll of 11 should win.',
    '  Answers:  "Ada", "", "1"',
    '  Rolls:    11 (5+6)',
    '  Expected: a win',
    '  Got:      a loss',
    '  │ Rolled 11',
    '  │ You lose',
    '',
    '– Skipped dice, point',
    '  Why.',
    '',
    'Exercise: one-game.',
    'FAIL  bob: 2 passed, 1 failed, 2 skipped: 20 of 100 points, 50 untried',
  ]);
  expect(studentLines(right)).toEqual([
    'Exercise: one-game.',
    'PASS  ada: 5 passed: 100 of 100 points',
  ]);
});

test('long evidence keeps its start and its end, and says what is left out', () => {
  const output = `${Array.from({ length: 1000 }, (_, line) => line).join('\n')}\n${'x'.repeat(9999)}`;
  const lines = explain(fault('Long.', { output, rolls: Array(100).fill([1, 2]) }));
  expect(lines).toEqual(expect.arrayContaining(['│ 0', '│ [941 lines left out]', '│ 999']));
  expect(lines[2]).toMatch(/3 \(1\+2\) and 70 more$/);
  expect(lines.join('').length).toBeLessThan(1500);
});

test('a class gets a sentence for each fault, and a table', () => {
  expect(classLines(report).join('\n')).toContain(`bob
  comeOut: A first roll of 11 should win.

   Points  Submission  Checks
✓ 100/100  ada         all passed
✗  20/100  bob         failed comeOut; 2 skipped
?          cy          not graded

Failed most: comeOut (1)
`);
  expect(classLines(report).at(-1)).toBe(
    '3 submissions: 1 passed, 1 failed, 1 could not be graded',
  );
});

test('a program that was not seen to play is not said to have passed', () => {
  const unread = scoredOf('di', { comeOut: skip('Why.'), point: skip('Why.') }, 'one-game');
  expect(studentLines(unread).at(-1)).toMatch(/^SKIP {2}di: 3 passed, 2 skipped/);
  const lines = classLines({ grades: [right, unread], ungraded: [] });
  expect(lines.slice(0, 2)).toEqual(['di', '  skipped: Why.']);
  expect(lines.at(-1)).toBe('2 submissions: 1 passed, 0 failed, 1 to mark by hand');
});

test('the table fits 80 columns, with a long name and every check failed', () => {
  const long = 'lovelaceada_123456_7654321_craps_simulation-1.py';
  const faults = Object.fromEntries(scoredOf('').checks.map(({ id }) => [id, fault('No.')]));
  const grades = [
    scoredOf(long, faults),
    scoredOf('b', { maxBalanceGame: fault(), reset: skip() }),
  ];
  const lines = classLines({ grades, ungraded: [] });
  expect(lines.filter((line) => line.length > 80)).toEqual([]);
  expect(lines.join('\n')).toContain(`${long}\n${' '.repeat(48)}failed builds, runs and 19 more`);
  expect(lines.join('\n')).toContain('Failed most: maxBalanceGame (2), builds (1)');
});

describe.each([
  ['a student', ({ grades }) => studentLines(grades[0]).join('\n'), 'Gagné'],
  ['a class', (one) => classLines(one).join('\n'), 'all passed; 1 note'],
  ['the page', (one) => htmlOf(page(one)).body.textContent, 'Note on comeOut, point. Gagné'],
  ['Gradescope', gradescopeResults, '"output":"Gagné'],
])('the report for %s', (_, write, shown) => {
  const textOf = (grade) => write({ grades: [grade], ungraded: [] });

  test('names the exercise, and says if a program ran unconfined', () => {
    expect(textOf(right)).toContain('Exercise: one-game.');
    expect(textOf(right)).not.toContain('unconfined');
    expect(textOf({ ...right, confinement: 'wrap' })).not.toContain('unconfined');
    expect(textOf({ ...right, confinement: 'none' })).toContain('The program ran unconfined');
  });

  test('shows a note on a pass', () => {
    const note = { message: 'Gagné was taken for a win.' };
    expect(textOf(scoredOf('ada', { comeOut: note, point: note }, 'one-game'))).toContain(shown);
  });
});

test('the gradebook has a mark for Excel, and no points for a submission that was not graded', () => {
  expect(gradebook(report).split('\r\n')).toEqual([
    '\ufeffsubmission,points,possible,untried,builds,runs,dice,comeOut,point,failed,skipped,faults,error,assignment,confinement,notes',
    'ada,100,100,0,10,10,20,30,30,,,,,one-game,bubblewrap,',
    'bob,20,100,50,10,10,0,0,0,comeOut,dice point,A first roll of 11 should win.,,one-game,bubblewrap,',
    'cy,,,,,,,,,,,,no JDK,,,',
    '',
  ]);
});

test('the gradebook shows the doubt on which a pass rests', () => {
  const note = { message: 'Gagné was taken for a win.' };
  const grades = [scoredOf('ada', { comeOut: note, point: note }, 'one-game')];
  expect(gradebook({ grades, ungraded: [] })).toContain(
    ',bubblewrap,"comeOut, point: Gagné was taken for a win."\r\n',
  );
});

test.each([
  ['=1+1', "'=1+1"],
  ['+1', "'+1"],
  ['-1', "'-1"],
  ['@SUM(A1)', "'@SUM(A1)"],
  ['a;=1+1', '"a;=1+1"'],
  ['Zoë, "Z"', '"Zoë, ""Z"""'],
  ['a\n=1+1', 'a\ufffd=1+1'],
])('the name %j stays text in a spreadsheet', (path, cell) => {
  const [, row] = gradebook({ grades: [scoredOf(path)], ungraded: [] }).split('\r\n');
  expect(row.slice(0, row.indexOf(',100'))).toBe(cell);
});

test('JUnit has a suite for each submission', () => {
  const xml = xmlOf(junitXml(report));
  expect([...xml.querySelectorAll('testsuites, testsuite')].map(attributesOf)).toEqual([
    { name: 'simcraps grade', tests: '11', failures: '1', errors: '1' },
    { name: 'ada', tests: '5', failures: '0', errors: '0', skipped: '0' },
    { name: 'bob', tests: '5', failures: '1', errors: '0', skipped: '2' },
    { name: 'cy', tests: '1', failures: '0', errors: '1', skipped: '0' },
  ]);
  expect([...xml.querySelectorAll('[name=ada] > properties > *')].map(attributesOf)).toEqual([
    { name: 'assignment', value: 'one-game' },
    { name: 'confinement', value: 'bubblewrap' },
  ]);
  expect(xml.querySelector('[name=comeOut] failure').textContent).toContain('11 (5+6)\nExpected');
  expect(xml.querySelector('[name=dice] skipped').getAttribute('message')).toBe('Why.');
});

test("Gradescope's tests add up to the points", () => {
  const { tests } = JSON.parse(gradescopeResults({ grades: [wrong], ungraded: [] }));
  expect(tests.map((test) => `${test.score}/${test.max_score}`).join()).toBe(
    '10/10,10/10,0/20,0/30,0/30',
  );
  expect(tests[2]).toMatchObject({ name: 'Two fair dice make each roll', output: 'Skipped: Why.' });
  expect(tests[3].output).toContain('│ You lose');
});

test.each([
  [{ builds: 1 }, 'passed passed failed failed failed'],
  [{ dice: 1, point: 1, skipsEarn: true }, 'passed passed passed failed passed'],
])('with the rubric %j, Gradescope shows %s', (rubric, statuses) => {
  const { tests } = JSON.parse(gradescopeResults({ grades: [score(wrong, rubric)], ungraded: [] }));
  expect(tests.map(({ status }) => status).join(' ')).toBe(statuses);
});

test('on the page, a failed cell leads to its counterexample, and nothing is loaded', () => {
  const html = htmlOf(page(report));
  const target = html.querySelector(html.querySelector('td.fail a').getAttribute('href'));
  expect(target.querySelector('pre').textContent).toBe('Rolled 11\nYou lose\n');
  expect(html.body.textContent).toContain('Not graded: no JDK');
  expect(html.querySelector('tbody tr:last-child').textContent).toMatch(/cy\s+\?\s+not graded/);
  expect(html.querySelectorAll('script, link, [src]')).toHaveLength(0);
});

describe("a student's text stays text", () => {
  const MARKUP = '"></pre>]]><img src=x>&amp;';
  const text = `${MARKUP}\x1b[2J\x1b]0;title\x07\0\b\x9b\u202e\uffff\ud800`;
  const evidence = { answers: [text], expected: text, actual: text, output: text };
  const outcomes = { comeOut: fault(text, evidence), dice: skip(text), point: { message: text } };
  const grade = { ...scoredOf(text, outcomes), assignment: text };
  const hostile = { grades: [grade], ungraded: [{ path: text, error: text }] };

  test.each([
    ['one submission', () => studentLines(grade).join('')],
    ['a class', () => classLines(hostile).join('')],
    ['CSV', () => gradebook(hostile).replaceAll('\r\n', '')],
    ['Gradescope', () => gradescopeResults(hostile).trimEnd()],
  ])('in the report of %s', (_, write) => {
    expect(write()).not.toMatch(/[\p{Cc}\u202e]/u);
  });

  test.each([
    ['XML', () => xmlOf(junitXml(hostile)), 'failure'],
    ['HTML', () => htmlOf(page(hostile)), 'pre'],
  ])('in %s', (_, open, output) => {
    const document = open();
    expect(document.querySelector('img')).toBeNull();
    expect(document.querySelector(output).textContent).toContain(MARKUP);
  });
});

test('a choice between files is told in the page, and to the student on Gradescope', () => {
  const grades = [{ ...scoredOf('a', {}), note: 'It starts at craps.py.' }];
  for (const format of [page, gradescopeResults])
    expect(format({ grades, ungraded: [] })).toContain('It starts at craps.py.');
});
