import { describe, expect, test } from 'vitest';
import { scriptedDice } from '../../src/entries/index.js';
import { checkTranscript } from '../../src/entries/text.js';
import { crapsError } from '../support/values.js';
import { codesOf, dialogue, example, faultsOf, PLAIN, session } from './dialogue.js';
import { learnersRun } from './learner.js';

const scripted = (rolls, config) =>
  dialogue({ balance: 100, bet: 100, dice: scriptedDice(rolls), ...config });

describe('the examples', () => {
  test.each([
    ...['plain', 'answers-not-echoed', 'decimals', 'respelled'],
    ...['time-stamps', 'two-sessions', 'windows-utf16'],
  ])('%s passes', (name) => {
    expect(checkTranscript(example(`right/${name}`))).toMatchObject({ ok: true, findings: [] });
  });

  test.each([
    ['bet-not-restored', { line: 81, code: 'WRONG_BET', expected: 100, actual: 50 }],
    ['bet-over-balance', { line: 38, actual: 100, repeats: { count: 2, lines: [46, 59] } }],
    ['impossible-roll', { line: 7, code: 'IMPOSSIBLE_ROLL', gameNumber: 1, actual: 1 }],
    ['wrong-outcome', { line: 30, code: 'WRONG_RESULT', gameNumber: 4 }],
    ['wrong-streak', { line: 116, code: 'WRONG_STATISTIC', expected: 3, actual: 2 }],
  ])('%s has one fault', (name, fault) => {
    expect(checkTranscript(example(`wrong/${name}`))).toMatchObject({
      ok: false,
      findings: [fault],
    });
  });
});

describe('one slip is one fault', () => {
  test.each([
    ['ENDED_EARLY', 'Rolled a 5\nRolled a 7\n', 'Rolled a 5\n'],
    ['ENDED_EARLY', 'Rolled a 12\n', ''],
    ['ENDED_EARLY', 'Rolled a 7\n*****Crap out! You loose.*****\n', ''],
    ['ENDED_LATE', 'Rolled a 12\n', 'Rolled a 12\nRolled a 4\nRolled a 7\n'],
    ['IMPOSSIBLE_ROLL', 'Rolled a 12\n', 'Rolled a 13\n'],
    ['IMPOSSIBLE_ROLL', 'Rolled a 12\n', 'Rolled 5 + 7 = 12\n'],
    ['IMPOSSIBLE_ROLL', 'Rolled a 12\n', 'Rolled 5 + 6 = 12\n'],
    ['MISSING_RESULT', '*****Craps! You loose.*****\n', ''],
    ['WRONG_RESULT', 'Craps! You loose.', 'Craps! You win.'],
    ['WRONG_RESULT', 'Craps! You loose.', 'Craps!\nYou win.'],
    ['WRONG_STATISTIC', 'won: 7', 'won: NaN'],
    ['MISSING_STATISTIC', 'Craps Count: 2\n', ''],
    ['MISSING_STATISTIC', 'Craps Count: 2\n', 'Well done\n'],
    ['MISSING_STATISTIC', ' during game 1', ''],
    ['BET_REFUSED', '$250: 100', '$250: 250\nInvalid bet! Enter a bet: 100'],
  ])('%s for %j as %j', (code, from, to) => {
    expect(codesOf(PLAIN.replace(from, () => to))).toEqual([code]);
  });

  test('a wrong balance that the program goes on from', () => {
    let games = 0;
    const text = learnersRun({ pay: (bet, won) => (won ? bet : -bet) + (++games === 3 ? 730 : 0) });
    const faults = faultsOf(text, { stop: { maxGames: 300 } });
    expect(faults).toMatchObject([{ code: 'WRONG_BALANCE', gameNumber: 3 }]);
  });

  test('two slips are two faults', () => {
    const text = PLAIN.replace('balance: 350', 'balance: 999').replace(
      'balance: 150',
      'balance: 15',
    );
    expect(faultsOf(text)).toMatchObject([{ actual: 999 }, { actual: 15 }]);
  });

  test.each([
    [300, 300],
    [300, 250],
    [0, 0],
    [-5, -5],
  ])('a bet of %i is accepted, and %i is bet', (base, first) => {
    const text = learnersRun({ start: 250, base, games: 1, nextBet: () => first });
    const faults = faultsOf(text, { stop: { maxGames: 1 } });
    expect(faults).toMatchObject([{ code: 'BET_OUT_OF_RANGE', line: 2, actual: base }]);
  });

  test('a wrong start that nothing can settle leaves the maximum balance unchecked', () => {
    const text = dialogue({ balance: 200, bet: 100, echo: false, dice: scriptedDice([2, 3]) });
    const shown = text.replace(/Enter the amount.*\$200: /, 'Balance: 600\n');
    expect(checkTranscript(shown).findings).toMatchObject([
      { code: 'WRONG_BALANCE', gameNumber: 1 },
      { code: 'NOT_CHECKED', severity: 'note' },
    ]);
  });

  test('a wrong first bet that was not echoed does not hide a later slip', () => {
    const text = example('right/answers-not-echoed').toString();
    const twice = text.replace('bets $100', 'bets $90').replace('balance: $0', 'balance: $-5');
    expect(faultsOf(twice)).toMatchObject([{ gameNumber: 1 }, { expected: 0, actual: -5 }]);
  });

  test('a bet out of range is seen where answers are not echoed', () => {
    const text = dialogue({ balance: 500, bet: 500, echo: false, dice: scriptedDice([2]) });
    const over = text.replace('and $500', 'and $400').replace('balance: $0', 'balance: $-100');
    expect(codesOf(over.replace('balance: 500', 'balance: 400'))).toEqual(['BET_OUT_OF_RANGE']);
  });
});

describe('a fault of the program is one finding, however often it shows', () => {
  const natural = (total) => [7, 11].includes(total) && 'natural';
  test.each([
    ['WRONG_BET', /goes back up/, { nextBet: ({ bet, balance }) => Math.min(bet, balance) }],
    ['WRONG_BET', /more than the balance/, { nextBet: ({ base }) => base }],
    ['WRONG_BET', /chosen bet/, { nextBet: ({ balance }) => Math.min(90, balance) }],
    ['WRONG_BALANCE', /^Losing/, { pay: (bet, won) => (won ? bet : 0), games: 40 }],
    ['WRONG_BALANCE', /^Winning/, { pay: (bet, won) => (won ? 2 * bet : -bet), games: 40 }],
    ['ENDED_LATE', /is craps/, { comeOut: natural }],
    [
      'ENDED_EARLY',
      /11 decides nothing/,
      { pointRoll: (point, n) => (n === point || n === 11 ? 'pointMade' : n === 7 && 'sevenOut') },
    ],
    ['PLAYED_ON', /money is gone/, { goesOn: (balance) => balance > -500, nextBet: () => 100 }],
    ['STOPPED_EARLY', /\$50 is left/, { goesOn: (balance) => balance >= 100 }],
  ])('%s %s', (code, message, changes) => {
    const start = code === 'PLAYED_ON' ? 400 : 450;
    const stop = { maxGames: changes.games ?? 300 };
    const runs = [1, 2, 3, 4, 5, 6].map((seed) => learnersRun({ seed, start, ...changes }));
    const found = runs.map((run) => faultsOf(run, { stop })).filter(({ length }) => length > 0);
    expect(found.length).toBeGreaterThan(1);
    for (const faults of found) {
      expect(faults.length).toBeLessThanOrEqual(2);
      for (const fault of faults) expect(fault).toMatchObject({ code, message });
    }
  });

  test('findings stay few in a file that is wrong everywhere', () => {
    let count = 0;
    const text = learnersRun({ games: 50 })
      .concat('\n')
      .repeat(40)
      .replace(/\d+/g, () => String((count++ * 7919) % 23));
    const { ok, findings } = checkTranscript(text);
    expect(ok).toBe(false);
    expect(findings.length).toBeLessThan(80);
    expect(Math.max(...findings.map(({ repeats }) => repeats?.lines.length ?? 0))).toBe(10);
  });
});

describe('the end of a session', () => {
  test.each([{ maxGames: 3 }, { target: 1100 }, { floor: 900 }])('%j', (stop) => {
    const config = { balance: 1000, bet: 100 };
    const rolls = [7, 2, ...Array(10).fill(2)];
    expect(codesOf(scripted(rolls, { ...config, stop }), { stop })).toEqual([]);
    expect(codesOf(scripted(rolls, { ...config, stop }))).toEqual(['STOPPED_EARLY']);
    expect(codesOf(scripted(rolls, config), { stop, scripted: true })).toEqual(['PLAYED_ON']);
  });

  test('a run that is cut off after any line has that fault alone', () => {
    const lines = PLAIN.split('\n');
    for (let count = 6; count < 117; count++) {
      expect([count, ...codesOf(lines.slice(0, count).join('\n'))]).toEqual([count, 'CUT_OFF']);
    }
  });

  test('so has a replay that never comes', () => {
    expect(codesOf(PLAIN.replace(/n\n$/, 'y\n'))).toEqual(['CUT_OFF']);
  });

  test('rolls that run out leave one fault', () => {
    expect(faultsOf(scripted([7, 4, 5]))).toMatchObject([{ code: 'CUT_OFF', gameNumber: 2 }]);
    expect(codesOf(scripted([7]))).toEqual(['STOPPED_EARLY']);
  });

  test('a count that is always one too high is not carried over', () => {
    const once = (replay) => scripted([2], { replay }).replace('won: 0', 'won: 1');
    expect(codesOf(once('y') + once('n'))).toEqual(['WRONG_STATISTIC', 'WRONG_STATISTIC']);
  });

  test('statistics that carry over are one fault', () => {
    const first = scripted([7, 7, 2, 2, 2], { replay: 'y' });
    const both = scripted([7, 7, 2, 2, 2], { stop: { maxGames: 9 } })
      .replace('played: 5', 'played: 6')
      .replace('lost: 3', 'lost: 4')
      .replace('Craps Count: 3', 'Craps Count: 4');
    const second = scripted([3]).replace(/Games played[^]*/, both.slice(both.indexOf('Games pl')));
    expect(faultsOf(first + second, { scripted: true })).toMatchObject([
      { code: 'CARRIED_OVER', expected: 1, actual: 6 },
    ]);
  });
});

describe('the maximum balance', () => {
  const withMaximum = (rolls, said) =>
    scripted(rolls, { balance: 200, replay: 'y' }).replace(/\d+ during game \d+/, said);
  const tied = (said) => withMaximum([7, 2, 7, 2, 2, 2], said);
  const falling = (said) => withMaximum([2, 2], said);
  const check = (text, strict) =>
    checkTranscript(text.replace(/y\n$/, 'n\n'), { strict, scripted: true }).findings;

  test.each([tied('300 during game 3'), falling('100 during game 1')])(
    'another reading is a note, and a fault if strict (%#)',
    (text) => {
      expect(check(text)).toMatchObject([{ severity: 'note', code: 'OTHER_READING' }]);
      expect(check(text, true)).toMatchObject([{ severity: 'fault', code: 'WRONG_STATISTIC' }]);
    },
  );

  test('the amount and the game come from one reading', () => {
    expect(check(falling('200 during game 1'))).toMatchObject([{ expected: 0, actual: 1 }]);
  });

  test('every session follows the same reading', () => {
    expect(check(tied('300 during game 1') + tied('300 during game 3'))).toMatchObject([
      { severity: 'fault', expected: 1, actual: 3 },
    ]);
  });
});

describe('what is refused', () => {
  const quiet = session({ balance: 100, bet: 100 }).replace(/^[^]*\n\n/, '');
  test.each([
    '',
    'Dear diary, I rolled a 7.',
    quiet,
    PLAIN.slice(0, PLAIN.indexOf('Rolled')),
    '{"type":"betPlaced","bet":100}\n{"type":"rolled","roll":[3,4],"total":7}',
    'int bet = 100;\nint roll = 7;\nprintln("You win");',
  ])('text with no game (%#)', (text) => {
    expect(() => checkTranscript(text)).toThrow(crapsError('INVALID_TRANSCRIPT', /no game/));
  });

  test('a file over the limit', () => {
    const bytes = new Uint8Array(64 * 2 ** 20 + 1);
    expect(() => checkTranscript(bytes)).toThrow(crapsError('LIMIT_EXCEEDED', /64 MiB/));
  });

  test.each([
    [{ stict: true }, /options may hold only strict, scripted or stop/],
    [{ stop: { maxGames: 0 } }, /options.stop.maxGames must be a whole number from 1/],
  ])('the options %j', (options, message) => {
    expect(() => checkTranscript(PLAIN, options)).toThrow(crapsError('INVALID_ARGUMENT', message));
  });
});
