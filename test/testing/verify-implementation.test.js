import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { scriptedDice, Simulation } from '../../src/entries/index.js';
import { verifyImplementation } from '../../src/entries/testing.js';
import { crapsError } from '../support/values.js';
import { FAULTS, STATISTIC_FAULTS } from './planted-faults.js';
import { functional, learner, objectOriented, returning, STATISTICS } from './programs.js';

const right = learner();
const FEW = { runs: 200 };
const totalsOf = ({ counterexample }) => counterexample.rolls.map(([a, b]) => a + b);

/** What a program makes of a counterexample, without the verifier. */
function replay(play, { balance, bet, rolls }) {
  const left = [...rolls];
  try {
    return { ...play({ balance, bet, rolls, nextRoll: () => left.shift() }), left };
  } catch {
    return 'ran out of rolls';
  }
}

async function expectCaught(play, options, fields) {
  const verdict = await verifyImplementation(fields ? returning(fields, play) : play, options);
  expect(verdict.ok).toBe(false);
  const { rolls, ...stakes } = verdict.counterexample;
  expect(rolls.length).toBeLessThanOrEqual(12);
  const end = Simulation.run(Simulation.create({ ...stakes, dice: scriptedDice(rolls) }));
  expect([end.finishReason, end.metrics.totalRolls]).toEqual(['broke', rolls.length]);
  expect(replay(play, verdict.counterexample)).not.toEqual(replay(right, verdict.counterexample));
  return verdict;
}

describe('correct programs', () => {
  test('a loop passes 1,000 runs, on every field', async () => {
    expect(await verifyImplementation(right, { strict: true })).toEqual({
      ok: true,
      checked: [...STATISTICS, 'winStreak', 'lossStreak', 'totalRolls', 'bets', 'balances'],
      runs: 1000,
      seed: 0,
    });
  });

  test('pure functions over the array pass', async () => {
    const verdict = await verifyImplementation(functional, { ...FEW, seed: 'other' });
    expect(verdict).toMatchObject({ ok: true, runs: 200, seed: 'other' });
  });

  test('an async class that eats its input passes', async () => {
    const verdict = await verifyImplementation(objectOriented, FEW);
    expect(verdict).toMatchObject({ ok: true, checked: ['gamesPlayed', 'naturals', 'bets'] });
  });

  test('the seed picks the sessions, and `runs` counts them', async () => {
    const sessionsFrom = async (seed) => {
      const seen = [];
      const spy = (input) => (seen.push(JSON.stringify(input)), right(input));
      await verifyImplementation(spy, { seed, runs: 9 });
      return seen;
    };
    expect(await sessionsFrom(1)).toHaveLength(9);
    expect(await sessionsFrom(1)).toEqual(await sessionsFrom('1'));
    expect(await sessionsFrom(1)).not.toEqual(await sessionsFrom(2));
  });
});

describe('planted faults are caught within 12 rolls', () => {
  test.each(Object.entries(FAULTS))('%s', async (_, steps) => {
    await expectCaught(learner(steps));
    await expectCaught(learner(steps), { seed: 1 }, STATISTICS);
  });

  test('every statistic has some', () => {
    const covered = new Set(Object.keys(STATISTIC_FAULTS).map((name) => name.split(' ')[0]));
    expect([...covered]).toEqual(STATISTICS);
  });

  test('a fault that only a long session shows is shrunk as far as it goes', async () => {
    const capped = learner({ gamesPlayed: (s) => Math.min(s.gamesPlayed + 1, 20) });
    const { counterexample, message } = await verifyImplementation(capped);
    expect(counterexample.rolls).toHaveLength(21);
    expect(message).toContain('Expected: 21\n  Got:      20');
  });
});

describe('the lesson', () => {
  test('names the money, the rolls, the first game that differs, and the rule', async () => {
    const overdrawn = learner({ wager: (s) => s.bet });
    expect(await verifyImplementation(overdrawn)).toEqual({
      ok: false,
      counterexample: {
        balance: 150,
        bet: 100,
        rolls: [
          [1, 1],
          [1, 1],
        ],
      },
      expected: { bets: [100, 50] },
      actual: { bets: [100, 100] },
      message: `With $150, a bet of $100 and the rolls 2 (1+1), 2 (1+1), the right play is:
  Game 1: bets $100, rolls 2: craps, loses. Balance $50.
  Game 2: bets $50, rolls 2: craps, loses. Balance $0.
Game 2 is the first that differs, in "bets".
  Expected: a bet of $50
  Got:      a bet of $100
  Rule:     Each game takes the chosen bet, or the whole balance where that is less. The full bet returns as soon as the balance covers it.`,
    });
    const { message } = await verifyImplementation(returning(['balances'], overdrawn));
    expect(message).toContain('Expected: a balance of $0\n  Got:      a balance of -$50');
  });

  const neverReturns = learner(FAULTS['the bet never returns to its full size']);

  test('traces running out of rolls back to the game that caused it', async () => {
    const { message } = await verifyImplementation(neverReturns);
    expect(message).toMatch(/Game 3 is the first that differs.*\$100.*\$50.*After that slip/s);
  });

  test('does so for a program that reads past the array too', async () => {
    const { message } = await verifyImplementation((input) =>
      neverReturns({ ...input, nextRoll: () => input.rolls.shift() }),
    );
    expect(message).toMatch(/Game 3 is the first that differs.*TypeError.*reads past the last/s);
  });

  test('gives the rules at stake where only statistics come back', async () => {
    const { message } = await verifyImplementation(returning(STATISTICS, neverReturns));
    expect(message).toMatch(/The full bet returns as soon as.*Return "bets" and "balances" too/s);
  });

  test.each([
    ['the balance before each game', ({ balance }) => ({ balances: [balance] }), 'not before it'],
    ['amounts as text', ({ bet }) => ({ bets: [`$${bet}`] }), 'a plain number'],
    ['an 11 that makes the point', learner(FAULTS['11 wins with the point on']), 'roll again'],
    [
      'a game that is left in the middle',
      returning(['naturals'], learner(FAULTS['craps loses with the point on'])),
      'Got:      2 rolls\n  Rule:     Once a point is set, only the point or a 7',
    ],
  ])('picks the rule that explains %s', async (_, play, rule) => {
    expect((await verifyImplementation(play)).message).toContain(rule);
  });

  test('says so when a fault comes and goes, though it comes several times running', async () => {
    let calls = 0;
    const { message } = await verifyImplementation(() => ({ gamesWon: ++calls < 6 ? 1 : 0 }));
    expect(message).toContain('or roll dice of its own?');
  });

  test('gives a wrong statistic with its rule', async () => {
    const verdict = await verifyImplementation(learner(FAULTS['craps counts seven-outs']));
    expect(verdict).toMatchObject({ expected: { craps: 0 }, actual: { craps: 1 } });
    expect(verdict.message).toContain('Craps is a 2, 3 or 12 on the first roll');
  });

  test('says so when statistics carry over from one call to the next', async () => {
    let gamesPlayed = 0;
    const { message } = await verifyImplementation((input) => ({
      gamesPlayed: (gamesPlayed += right(input).gamesPlayed),
    }));
    expect(message).toContain('Does it keep something from one call to the next');
  });
});

describe('the open readings of the maximum balance', () => {
  const lastOfATie = {
    maxBalanceGame: (s) => (s.balance >= s.maxBalance ? s.gamesPlayed : s.maxBalanceGame),
  };
  const startLeftOut = { start: () => ({ maxBalance: 0 }) };

  test.each([
    ['a tie names the last game', lastOfATie],
    ['the start does not count', startLeftOut],
    ['the same, from below zero', { start: () => ({ maxBalance: -1 }) }],
    ['both', { ...lastOfATie, ...startLeftOut }],
  ])('%s: accepted, unless strict', async (_, steps) => {
    expect(await verifyImplementation(learner(steps), FEW)).toMatchObject({ ok: true });
    await expectCaught(learner(steps), { strict: true });
  });

  test('a program that changes its reading fails, and is shown both sessions', async () => {
    const wavering = (input) => learner(input.balance === 200 ? lastOfATie : {})(input);
    const { message } = await expectCaught(wavering);
    expect(message).toMatch(/a tie names the last game, but your program does not keep to this/);
  });
});

describe('a program that misbehaves gets a verdict', () => {
  const throwing = (value) => () => {
    throw value;
  };
  const oneMore = (input) => {
    const result = right(input);
    try {
      input.nextRoll();
    } catch {
      return result;
    }
  };

  test.each([
    ['throws', throwing(new RangeError('no luck')), 'RangeError: no luck'],
    ['throws what is no error', throwing(Object.create(null)), 'an object'],
    ['throws control codes', throwing(new Error('\x1b[2J')), 'Error: \ufffd[2J'],
    ['rejects', () => Promise.reject(new Error('later')), 'Error: later'],
    [
      'has a getter that throws',
      () => Object.defineProperty({}, 'craps', { get: throwing(7) }),
      'threw',
    ],
    ['never stops rolling', learner({ goesOn: () => true }), 'asked for too many rolls'],
    ['catches the error of one roll too many', oneMore, 'asked for too many rolls'],
    ['stops too early', ({ nextRoll }) => (nextRoll(), { craps: 1 }), 'stopped too early'],
    ['returns nothing', () => undefined, 'returned no results'],
    ['returns an array', () => [1], 'returned no results'],
    ['returns text for a number', () => ({ gamesPlayed: '1' }), 'Got:      "1"'],
    ['returns NaN', () => ({ maxBalance: NaN }), 'Got:      NaN'],
    ['returns a function for a number', () => ({ craps: () => 1 }), 'a function'],
    ['returns a number for a list', () => ({ bets: 100 }), '"bets" is no list'],
    ['returns too few games', () => ({ bets: [] }), 'Got:      no such game'],
    ['returns too many games', () => ({ balances: [0, 0] }), 'Expected: no such game'],
    ['drops a field', (input) => (input.balance === 100 ? right(input) : {}), 'undefined'],
  ])('it %s', async (_, play, words) => {
    const verdict = await verifyImplementation(play);
    expect(verdict.message).toContain(words);
    expect(verdict.counterexample.rolls.length).toBeLessThanOrEqual(2);
    expect(structuredClone(verdict)).toEqual(verdict);
  });

  test('it spoils its input, but not the counterexample', async () => {
    const verdict = await verifyImplementation(({ rolls, nextRoll }) => {
      nextRoll().fill(9);
      rolls.pop().fill(9);
      return { gamesPlayed: rolls.length };
    });
    expect(verdict.counterexample).toEqual({ balance: 100, bet: 100, rolls: [[1, 1]] });
  });

  describe('in time', () => {
    async function timed(play, options) {
      vi.useFakeTimers();
      onTestFinished(() => vi.useRealTimers());
      const start = Date.now();
      const verdict = verifyImplementation(play, options);
      await vi.runAllTimersAsync();
      return { ...(await verdict), ms: Date.now() - start };
    }

    test('it never resolves, which costs one timeout', async () => {
      const verdict = await timed((input) =>
        right(input).gamesWon ? new Promise(() => {}) : { gamesWon: 0 },
      );
      expect(verdict).toMatchObject({ actual: 'no result within 1000 ms', ms: 1000 });
      expect(totalsOf(verdict)).toEqual([7, 2, 2]);
    });

    test('a slow program passes as long as it keeps rolling', async () => {
      const slow = async ({ rolls, nextRoll }) => {
        for (let left = rolls.length; left > 0; left--) {
          await new Promise((resolve) => setTimeout(resolve, 40));
          nextRoll();
        }
        return { totalRolls: rolls.length };
      };
      expect(await timed(slow, { runs: 4, timeoutMs: 50 })).toMatchObject({ ok: true });
      expect(await timed(slow, { runs: 4, timeoutMs: 30 })).toMatchObject({ ok: false });
    });

    test('no timer is left behind', async () => {
      expect(await timed(objectOriented, { runs: 4 })).toMatchObject({ ok: true, ms: 0 });
    });
  });
});

test.each([
  [() => ({ gamesPlayed: 1, wins: 0 }), {}, /may hold only gamesPlayed, .*, not "wins"/],
  [() => ({}), {}, /must hold at least one of gamesPlayed/],
  ['play', {}, /^play must be a function, not "play"/],
  [right, { runs: 0 }, /^options.runs must be a whole number from 1, not 0/],
  [right, { seed: NaN }, /^options.seed must be a string or a finite number/],
  [right, { timeoutMs: Infinity }, /^options.timeoutMs must be/],
  [right, { numRuns: 5 }, /not "numRuns"/],
])('a wrong call is an error, not a verdict (%#)', async (play, options, message) => {
  await expect(verifyImplementation(play, options)).rejects.toThrow(
    crapsError('INVALID_ARGUMENT', message),
  );
});

test("fast-check's global settings do not change a verdict", async () => {
  const play = learner(FAULTS['the balance is a 32-bit integer']);
  const usual = await verifyImplementation(play);
  const settings = fc.readConfigureGlobal();
  onTestFinished(() => fc.configureGlobal(settings));
  fc.configureGlobal({ seed: 1, numRuns: 1, endOnFailure: true, baseSize: 'xsmall' });
  expect(await verifyImplementation(play)).toEqual(usual);
});
