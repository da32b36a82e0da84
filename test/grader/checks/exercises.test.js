import { describe, expect, test } from 'vitest';
import { checksOf, EXERCISES, readExercise } from '../../../src/grader/assignment.js';
import { defaultRubric } from '../../../src/grader/rubric.js';
import { ciphered } from './cipher.js';
import { bankroll, manyGames, oneGame, programOf, simulator } from './fake-program.js';
import { check, expectFaults, grade, messages } from './verdicts.js';

const AUTO = { assignment: 'auto' };
const again = ({ ask }) => ask('Again? (y/n) ') === 'y';
const rate = ({ won, games }) => `Chance of winning: ${(won / games).toFixed(4)}`;
const rolled = (total) => `Rolled a ${total}`;
const fraction = (die) => ({ roll: ({ random }) => die(random()) + die(random()) });
const RULES_OPEN = ['comeOut', 'point'];

/** The exercise, what the program is like, its faults, and the checks that may be skipped. */
const PROGRAMS = [
  ['many-games', 'asks how many', {}],
  ['many-games', 'plays 100,000', { count: 100_000, report: rate }],
  ['many-games', 'plays five aloud', { count: 5, words: { rolled } }],
  ['many-games', 'prints every game', { count: 1000, words: { rolled } }],
  ['many-games', 'shows a game first', { count: 1000, demonstrates: true }],
  ['many-games', 'shows a game, and then asks', { demonstrates: true, report: rate }],
  ['many-games', 'offers another batch', { again }],
  ['many-games', 'makes dice of fractions', fraction((part) => Math.floor(6 * part) + 1)],
  [
    'many-games',
    'prints whole percents',
    { report: ({ won, games }) => `${Math.floor((100 * won) / games)}%` },
  ],
  [
    'many-games',
    'divides by its losses',
    { report: ({ won, lost }) => `Wins: ${won}\nWins a loss: ${BigInt(won) / BigInt(lost)}` },
  ],
  [
    'many-games',
    'prints a table',
    { report: (all) => `1 ${all.natural} ${all.craps}\n2 ${all.made} ${all.out}` },
  ],
  [
    'many-games',
    'lets 7 win a point',
    { winsPoint: (total, to) => [to, 7].includes(total) },
    'point',
  ],
  ['many-games', 'lets 11 lose', { naturals: [7], craps: [2, 3, 11, 12] }, 'comeOut'],
  ['many-games', 'lets 7 lose', { naturals: [11], craps: [2, 3, 7, 12], report: rate }, 'comeOut'],
  ['many-games', 'lets 2 set a point', { craps: [3, 12] }, 'comeOut'],
  [
    'many-games',
    'lets 12 lose a point',
    { losesPoint: (total) => total === 7 || total === 12 },
    'point',
  ],
  ['many-games', 'has dice of 0 to 5', fraction((part) => Math.floor(6 * part)), 'dice'],
  ['many-games', 'rounds its dice', fraction((part) => Math.round(5 * part) + 1), 'dice'],
  ['many-games', 'draws one of 11', { roll: ({ random }) => random(11) + 2 }, 'dice'],
  ['many-games', 'counts from 1', { report: ({ won, lost }) => `${won + 1} ${lost}` }, 'tally'],
  [
    'many-games',
    'divides whole numbers',
    { report: ({ won, games }) => `${won} won: ${Math.floor(won / games)}` },
    'tally',
  ],
  ['many-games', 'counts no naturals', { report: ({ made, out }) => `${made} ${out}` }, 'tally'],
  ['one-game', 'offers another', { again }],
  ['one-game', 'plays on for ever', { again: () => true }, 'runs'],
  ['one-game', 'never takes no', { again: (io) => again(io) || true }, 'runs'],
  ['bankroll', 'asks for the money', {}],
  ['bankroll', 'has $100', { money: 100 }],
  ['bankroll', 'has $1,000, and never asks to go on', { money: 1000, again: () => true }],
  ['bankroll', 'pays double', { pay: (won, bet) => (won ? 2 * bet : -bet) }, 'balance'],
  ['bankroll', 'pays no loss', { money: 500, pay: (won, bet) => (won ? bet : 0) }, 'balance'],
  [
    'bankroll',
    'pays no point',
    { money: 500, pay: (won, bet, how) => (how === 'made' ? 0 : won ? bet : -bet) },
    'balance',
  ],
  ['bankroll', 'takes any bet', { money: 100, takes: () => true }, 'betRange'],
  [
    'bankroll',
    'keeps its first limit',
    { money: 500, takes: (bet, _, start) => bet > 0 && bet <= start },
    'betRange',
  ],
  [
    'bankroll',
    'refuses all in',
    { money: 500, takes: (bet, money) => bet > 0 && bet < money },
    'betRange',
  ],
  ['bankroll', 'lets 11 lose', { naturals: [7], craps: [2, 3, 11, 12] }, 'comeOut'],
  ['simulation', 'is right', {}],
];
const MAKERS = { 'many-games': manyGames, 'one-game': oneGame, bankroll, simulation: simulator };

describe.each([
  ['as it is', (program) => program],
  ['in a cipher', ciphered],
])('%s, the exercise is recognised, and judged', (_, dress) => {
  test.each(PROGRAMS)('%s that %s', async (exercise, _what, changes, fault) => {
    const { assignment, checks } = await grade(dress(MAKERS[exercise](changes)), AUTO);
    expect(assignment).toBe(exercise);
    expectFaults(checks, fault ? [fault] : []);
    if (!fault) expect(messages(checks, 'skip')).toEqual({});
  });
});

test('results in unknown words pass, and are quoted for the marker', async () => {
  const words = { natural: 'Hurra', made: 'Hurra', craps: 'Schade', out: 'Schade' };
  const checks = await check(oneGame({ words }), AUTO);
  expect(messages(checks, 'pass').comeOut).toMatch(/win: "Hurra".*loss: "Schade"/);
});

test('words that say the opposite withhold the pass, and are no fault', async () => {
  const words = { natural: 'You lose', made: 'You lose', craps: 'You win', out: 'You win' };
  const checks = await check(oneGame({ words }), AUTO);
  expectFaults(checks, []);
  expect(Object.keys(messages(checks, 'skip'))).toEqual(RULES_OPEN);
});

describe('on its own dice', () => {
  const options = { assignment: 'one-game' };

  test('a slip with a rare roll is played for until it comes', async () => {
    const program = oneGame({ dice: 'own', naturals: [7], craps: [2, 3, 11, 12] });
    expectFaults(await check(program, options), ['comeOut'], Infinity);
  });

  test.each([
    { words: { out: 'Seven out. The bank wins.' } },
    { onPoint: ({ print }) => print('You made a point.') },
    { onPoint: ({ print }) => print('thread 1 starts') },
  ])('no wording is a fault: %#', async (style) => {
    expectFaults(await check(oneGame({ dice: 'own', ...style }), options), []);
  });
});

describe("an instructor's exercise", () => {
  test('gives the answers that no search would find', async () => {
    const guarded = (io) => {
      while (io.ask('Password: ') !== 'open sesame');
    };
    const program = () => simulator({ atStart: guarded });
    const exercise = readExercise({ like: 'simulation', answers: ['open sesame'] }, 'exercise');
    expect(messages(await check(program()), 'skip').comeOut).toMatch(/"Password:"/);
    expect(messages(await check(program(), { exercise }), 'fail', 'skip')).toEqual({});
  });

  test('has the checks of its row, and points that come to 100', () => {
    const own = { like: 'simulation', asksName: false, statistics: ['craps'], replay: false };
    const ids = checksOf(readExercise(own, 'exercise'));
    expect(ids.join(' ')).toBe('builds runs betRange dice comeOut point balance betCap craps');
    for (const some of [ids, ...Object.values(EXERCISES).map(checksOf)])
      expect(Object.values(defaultRubric(some)).reduce((sum, points) => sum + points)).toBe(100);
  });

  test.each([
    [{ like: 'lab' }, /exercise.like must be/],
    [{ answer: ['y'] }, /may hold only .*answers/],
    [{ answers: ['a\nb'] }, /must be one line/],
    [{ like: 'bankroll', tally: true }, /bet must be "never"/],
    [{ replay: true }, /bet must be "once"/],
  ])('is refused with its cause: %j', (own, message) => {
    expect(() => readExercise(own, 'exercise')).toThrow(message);
  });
});

test('a crash on a guess at a numbered menu is no fault', async () => {
  const program = programOf(({ ask }) => JSON.parse(ask('Player name or table number: ')));
  expectFaults(await check(program), []);
});

test.each(['one-game', 'simulation'])(
  'dice that are drawn for ever fail %s',
  async (assignment) => {
    const program = programOf(({ random }) => {
      for (;;) random(6);
    });
    expect(messages(await check(program, { assignment }), 'fail').runs).toMatch(/without end/);
  },
);

test.each([
  ['one-game', oneGame],
  ['bankroll', bankroll],
])('a %s program in which every first roll wins is shown its fault', async (name, program) => {
  const naturals = { includes: () => true };
  const { assignment, checks } = await grade(program({ naturals }), AUTO);
  expect(assignment).toBe(name);
  expect(messages(checks, 'fail')).toEqual({ comeOut: expect.stringMatching(/same result/) });
});
