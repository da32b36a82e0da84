import { describe, expect, test } from 'vitest';
import { notBuilt } from '../../../src/grader/checks/result.js';
import { checksOf, EXERCISES } from '../../../src/grader/assignment.js';
import { ciphered } from './cipher.js';
import { oneGame, programOf, simulator } from './fake-program.js';
import { check, expectFaults, grade, messages } from './verdicts.js';

const CHECK_IDS = checksOf(EXERCISES.simulation);

const SPANISH = {
  name: 'Nombre: ',
  money: 'Dinero: ',
  bet: 'Apuesta: ',
  badBet: 'Otra vez: ',
  replay: '¿Otra partida? (y/n) ',
  bets: (name, bet) => `${name} apuesta ${bet}`,
  rolled: (total) => `Sale un ${total}`,
  natural: 'Ganaste',
  made: 'Ganaste',
  craps: 'Perdiste',
  out: 'Perdiste',
  balance: (money) => `Saldo: ${money}`,
  labels: [
    'Partidas',
    'Ganadas',
    'Perdidas',
    'Tiros',
    'Sietes',
    'Pifias',
    'Racha buena',
    'Racha mala',
    'Cima',
    'Cuando',
  ],
};
const BARE = { bets: null, balance: null };
const yes = (ask, question) => ask(question) === 'y';
const off = (name, by) => ({ report: (all) => ({ ...all, [name]: all[name] + by }) });
const START_IN_GAME_1 = { report: (all) => ({ ...all, peakGame: all.peakGame || 1 }) };
const results = (win, loss) => ({ natural: win, made: win, craps: loss, out: loss });

const TOTALS_OF = { Naturals: ' (7 or 11)', Craps: ' (2, 3 or 12)' };

const STYLES = {
  'the words of the assignment': {},
  'another language': { words: SPANISH },
  'no line for the bet or the balance': { words: BARE },
  decimals: { words: { balance: (money) => `You have $${money.toFixed(2)}` } },
  'a result in unknown words': { words: { ...BARE, craps: 'Too bad.' } },
  'a change of the balance, and no balance': {
    words: { balance: (now, before) => `Your balance moved by $${Math.abs(now - before)}` },
  },
  ...Object.fromEntries(
    [
      ['name', 'Enter name to begin: '],
      ['money', 'Enter your betting budget: '],
      ['money', 'Would you please enter your balance? '],
      ['bet', 'Enter the bet to start with: '],
      ['replay', 'One more time? '],
      ['replay', 'Reset the statistics and play again? (y/n) '],
      ['replay', 'Would you like a different game? (y/n) '],
    ].map(([topic, question]) => [`"${question}"`, { words: { [topic]: question } }]),
  ),
  'a refusal that names nothing': { words: { badBet: 'Nope, try again: ' } },
  'a refusal that prints nothing': { words: { badBet: '' } },
  'Enter to roll': { beforeRoll: ({ ask }) => ask('Press Enter to roll...') },
  'a bare question before each roll': { beforeRoll: ({ ask }) => ask('Shoot? ') },
  'a word to roll': {
    beforeRoll: ({ ask }) => {
      while (ask("Type 'r' to roll: ") !== 'r');
    },
  },
  'an offer of the rules': { atStart: ({ ask }) => ask('Would you like to see the rules? (y/n) ') },
  'a menu': {
    atStart: ({ ask }) => {
      while (ask('1. How to play\n2. Play craps\n3. Quit\nYour choice: ') !== '2');
    },
  },
  ...Object.fromEntries(
    [
      ['Play again? (true/false) ', 'true', 'false'],
      ['Play again? (1 = yes, 2 = no) ', '1', '2'],
      ['Play again? Yes (1) or No (0): ', '1', '0'],
      ['Play again? Enter 1 for yes, any other number for no: ', '1', '0'],
    ].map(([question, go, stop]) => [
      `"${question}"`,
      { again: ({ ask }) => ({ [go]: () => true, [stop]: () => false })[ask(question)]() },
    ]),
  ),
  'a question after each game': {
    afterGame: ({ ask }) => yes(ask, 'Keep playing? (y/n) ') || 'stop',
  },
  'an offer to quit after each game': {
    afterGame: ({ ask }, { money }) =>
      money > 0 && yes(ask, 'Do you want to quit? (y/n) ') && 'stop',
  },
  'advice on the point': { onPoint: ({ print }, point) => print(`Now ${point} wins. A 7 loses.`) },
  'a running score': {
    afterGame: ({ print }, { won, lost }) => print(`Wins: ${won} Losses: ${lost}`),
  },
  'dice that roll when they are made': { beforeGame: twoDraws, atStart: twoDraws },
  'new dice for each roll': { beforeRoll: twoDraws },
  'a random cheer after a win': {
    afterGame: ({ print, random }, { isWon }) => isWon && print(['Nice', 'Wow'][random(2)]),
  },
  'a random cheer after some wins': { afterGame: cheerAmong(3) },
  '"did not win", and statistics in sentences': {
    words: {
      out: 'Sorry, you did not win.',
      figure: (label, value) =>
        label === 'Naturals' ? `You rolled ${value} naturals.` : `${label}: ${value}`,
    },
  },
  '"didn\'t win"': { words: { out: "You crapped out, sorry you didn't win." } },
  'a refusal that sounds like a yes or no': {
    words: { badBet: 'Invalid bet. Would you like to bet between $1 and your balance instead? ' },
  },
  'dice that tumble first': {
    beforeRoll: ({ print, random }) => print(`${random(6) + 1} ${random(6) + 1}`),
  },
  'totals in the labels, after the values': {
    words: { figure: (label, value) => `${value} ${label}${TOTALS_OF[label] ?? ''}` },
  },
  'a number to quit': {
    again: ({ ask }) => JSON.parse(ask('Play again? Enter any number, or -1 to quit: ')) !== -1,
  },
  'one draw among 36': {
    roll: ({ random }) => ((way) => Math.floor(way / 6) + (way % 6) + 2)(random(36)),
  },
  'the last game of a tie': { namesLastTie: true },
  'its own dice': { dice: 'own' },
  'dice that the loading does not reach': { isUnloaded: true },
};

function cheerAmong(count) {
  return ({ print, random }, { isWon, won }) =>
    isWon && won % 2 === 1 && print(`Nice${'!'.repeat(random(count))}`);
}

function twoDraws({ random }) {
  return random(6) + random(6);
}

const CAUGHT = 'java.lang.ArithmeticException: / by zero\n\tat Main.main(Main.java:9)\nBye';

const endsAtGameThree = (lastWords) => ({
  afterGame({ print, exit }, { played, money }) {
    if (played < 3 || money <= 0) return;
    print(lastWords);
    exit();
  },
});

const FAULTS = [
  ['runs', 'a crash with no wins', { report: (all) => (all.won === 0 ? all.none.crash : all) }],
  ['runs', 'a crash that is caught', endsAtGameThree(CAUGHT)],
  ['balance', 'a crash that is hushed up', endsAtGameThree('Something went wrong.')],
  ['betRange', 'a bet of 0', { takes: (bet, money) => bet >= 0 && bet <= money }],
  ['betRange', 'a first bet below 0', { takesFirst: (bet, money) => bet !== 0 && bet <= money }],
  ['betRange', 'a first bet over the balance', { takesFirst: (bet) => bet >= 1 }],
  ['comeOut', '11 sets a point, with a cheer', { naturals: [7], afterGame: cheerAmong(3) }],
  ['betRange', 'the whole balance', { takes: (bet, money) => bet >= 1 && bet < money }],
  ['betRange', 'a bet before every game', { asksEachGame: true }],
  ['dice', '1 to 12', { roll: ({ random }) => random(12) + 1 }],
  ['dice', '2 to 12', { roll: ({ random }) => random(11) + 2 }],
  ['dice', '0 to 6', { roll: ({ random }) => random(7) + random(7) }],
  ['dice', '0 to 5', { roll: twoDraws }],
  ['dice', '1 to 5', { roll: ({ random }) => random(5) + random(5) + 2 }],
  [
    'dice',
    'rounded',
    { roll: ({ random }) => Math.round(random() * 5) + Math.round(random() * 5) + 2 },
  ],
  ['dice', 'one die twice', { roll: ({ random }) => 2 * (random(6) + 1) }],
  ['dice', 'rolled again after printing', { rerolls: true }],
  ['dice', 'rolled anew for each comparison', { rollsToCompare: true }],
  ['comeOut', '11 sets a point', { naturals: [7] }],
  ['comeOut', '12 sets a point, with no balance line', { craps: [2, 3], words: BARE }],
  [
    'comeOut',
    '11 loses, in another language',
    { naturals: [7], craps: [2, 3, 11, 12], words: SPANISH },
  ],
  ['point', 'a 2 loses', { losesPoint: (total) => total === 7 || total === 2 }],
  ['point', 'a point gets one roll', { losesPoint: () => true }],
  ['balance', 'a win pays double', { pay: (won, bet) => (won ? 2 * bet : -bet) }],
  [
    'balance',
    'a win pays double, unseen',
    { pay: (won, bet) => (won ? 2 * bet : -bet), words: BARE },
  ],
  [
    'balance',
    'printed before it is paid',
    { words: { balance: (_, before) => `Balance: $${before}` } },
  ],
  [
    'balance',
    'a win pays double, and only bets are printed',
    { pay: (won, bet) => (won ? 2 * bet : -bet), words: { balance: null } },
  ],
  [
    'betCap',
    'never lowered, so $0 is missed',
    { stake: (chosen) => chosen, goesOn: (money) => money !== 0 },
  ],
  ['point', 'a made point is not told', { words: { ...BARE, made: '' } }],
  ['balance', 'play stops under the bet', { goesOn: (money, chosen) => money >= chosen }],
  ['balance', 'play goes on at $0', { goesOn: (money) => money >= 0 }],
  ['betCap', 'never lowered', { stake: (chosen) => chosen }],
  [
    'betCap',
    'never raised, unseen',
    { stake: (_, money, last) => Math.min(money, last), words: BARE },
  ],
  [
    'gamesPlayed',
    'losses are worked out from it',
    { report: (all) => ({ ...all, played: all.played + 1, lost: all.lost + 1 }) },
  ],
  ['gamesWon', 'one too many', off('won', 1)],
  ['gamesLost', 'one too many', off('lost', 1)],
  ['maxRolls', 'one short', off('rolls', -1)],
  ['naturals', 'not shown', { words: { labels: SPANISH.labels.with(4, null) } }],
  ['craps', 'one too many', off('craps', 1)],
  ['maxWinStreak', 'one too many', off('wins', 1)],
  ['maxLossStreak', 'one short', off('losses', -1)],
  ['maxBalance', 'a dollar over', off('peak', 1)],
  ['maxBalanceGame', 'a game late', off('peakGame', 1)],
  ['maxBalanceGame', 'the start taken for game 1', START_IN_GAME_1],
  ['replay', 'q ends it', { again: ({ ask }, words) => /^y/i.test(ask(words.replay)) }],
  ['replay', 'q ends it, in unknown words', { again: ({ ask }) => /^y/i.test(ask('Retry? ')) }],
  ['replay', 'not offered', { again: () => false }],
  ['reset', 'the counts stay', { keepsCounts: true }],
];

describe('a right program', () => {
  test.each(Object.keys(STYLES))('is failed for nothing in a cipher, with %s', async (style) => {
    expectFaults(await check(ciphered(simulator(STYLES[style]))), []);
  });

  test.each(Object.keys(STYLES))('passes every check with %s', async (style) => {
    const checks = await check(simulator(STYLES[style]));
    expect(messages(checks, 'fail', 'skip')).toEqual({});
    expect(checks.map(({ id }) => id)).toEqual(CHECK_IDS);
  });

  test('is run fewer than fifty times', async () => {
    const program = simulator();
    await check(program);
    expect(program.runs).toBeLessThan(50);
  });

  test('whose other draws look like dice keeps its loaded dice', async () => {
    const { dice, checks } = await grade(simulator({ afterGame: cheerAmong(6) }));
    expect([dice, messages(checks, 'fail', 'skip')]).toEqual(['loaded', {}]);
  });

  test('whose own dice cannot be read is not said to refuse the bet of a replay', async () => {
    expectFaults(await check(simulator({ dice: 'own', words: { rolled: () => '[::] [.]' } })), []);
  });

  test('of one game may draw for its last word, and want "no" in full', async () => {
    const options = { assignment: 'one-game' };
    const inFull = ({ ask }) => {
      let answer = ask('Do you want to play again? ');
      while (answer !== 'yes' && answer !== 'no') answer = ask('Please answer yes or no: ');
      return answer === 'yes';
    };
    for (const again of [({ random }) => random(6) < 0, inFull])
      expect(messages(await check(oneGame({ again }), options), 'fail', 'skip')).toEqual({});
  });

  test('that prints no rolls passes on what it does', async () => {
    const checks = await check(simulator({ words: { rolled: null } }));
    expect(messages(checks, 'fail', 'skip')).toEqual({});
  });
});

describe('a question that is not understood', () => {
  test('is quoted if play cannot begin', async () => {
    const atStart = ({ ask }) => {
      while (ask('Seite? ') !== 'p');
    };
    const checks = await check(simulator({ atStart }));
    expectFaults(checks, []);
    expect(messages(checks, 'skip').comeOut).toMatch(/no answer to "Seite\?"/);
  });

  test('is no fault if it only pauses after the last game', async () => {
    expectFaults(await check(simulator({ afterGame: ({ ask }) => ask('Next? ') })), []);
  });

  test('is no fault if the guess at it crashes the program', async () => {
    const checks = await check(
      simulator({ again: ({ ask }) => JSON.parse(ask('Nochmal? ')) === 4711 }),
    );
    expectFaults(checks, []);
    expect(messages(checks, 'skip').replay).toMatch(/no answer to "Nochmal\?"/);
  });
});

describe('a fault', () => {
  test.each(FAULTS)('fails %s alone: %s', async (id, _, fault) => {
    expectFaults(await check(simulator(fault)), [id]);
  });

  test.each(FAULTS.filter(([id]) => /dice|comeOut|point|balance$|bet/.test(id)))(
    'of %s is found in a cipher too: %s',
    async (id, _, fault) => {
      expectFaults(await check(ciphered(simulator(fault))), [id]);
    },
  );

  test('in the name of a result only withholds the pass', async () => {
    const checks = await check(simulator({ words: { craps: 'Crap out! You lose.' } }));
    expect(messages(checks, 'fail', 'skip')).toEqual({ comeOut: expect.stringMatching(/by hand/) });
    expectFaults(checks, []);
  });

  test('does not hide two others', async () => {
    const faults = { roll: ({ random }) => random(11) + 2, naturals: [7], ...off('losses', 1) };
    expectFaults(await check(simulator(faults)), ['dice', 'comeOut', 'maxLossStreak']);
  });

  test('of rolling again after printing leaves the other checks to be tried', async () => {
    const checks = await check(simulator({ rerolls: true, ...off('losses', 1) }));
    expect(Object.keys(messages(checks, 'fail', 'skip'))).toEqual(['dice', 'maxLossStreak']);
  });

  test('comes with the answers, rolls and output that show it', async () => {
    const checks = await check(simulator({ naturals: [7], craps: [2, 3, 11, 12] }));
    expect(checks.find(({ id }) => id === 'comeOut')).toMatchObject({
      message: 'A first roll of 11 should win, but it loses.',
      counterexample: {
        answers: ['Ada', '460', '46'],
        rolls: [[5, 6]],
        expected: 'a win',
        actual: 'a loss',
        output: expect.stringContaining('Rolled a 11\nCraps! You lose.'),
      },
    });
  });

  test('under strict, is any other reading of the maximum balance', async () => {
    const checks = await check(simulator({ namesLastTie: true }), { strict: true });
    expectFaults(checks, ['maxBalanceGame']);
  });

  test.each([
    ['comeOut', { naturals: [7], craps: [2, 3, 11, 12] }],
    ['dice', { roll: ({ random }) => random(11) + 2 }],
    ['craps', off('craps', 1)],
    ['reset', { keepsCounts: true }],
  ])('of %s is found with its own dice', async (id, fault) => {
    expectFaults(await check(simulator({ ...fault, dice: 'own' })), [id], Infinity);
  });

  test('at the very start leaves the rest untried', async () => {
    const checks = await check(programOf(() => JSON.parse('{')));
    expectFaults(checks, ['runs']);
    expect(Object.keys(messages(checks, 'pass'))).toEqual(['builds']);
  });
});

describe('a loop that never ends', () => {
  const NO_WAY_OUT = { winsPoint: () => false, losesPoint: () => false };
  const NO_NEW_ROLL = { onNoDecision: ({ loop }, total) => loop(`Rolled a ${total}`) };
  const failed = async (...how) => messages(await check(...how), 'fail');

  test.each([
    ['English', {}],
    ['another language', SPANISH],
  ])('is a fault of the point alone if it rolls on, in %s', async (_, words) => {
    const checks = await check(simulator({ ...NO_WAY_OUT, words }));
    expectFaults(checks, ['point']);
    expect(messages(checks, 'fail').point).toMatch(/^With a point of .*, but the game goes on/);
    expect(messages(checks, 'pass')).toHaveProperty('balance');
  });

  test('is a fault of the point in the one-game exercise too', async () => {
    expectFaults(await check(oneGame(NO_WAY_OUT), { assignment: 'one-game' }), ['point']);
  });

  test('is named, placed and shown for three rounds if it floods', async () => {
    const checks = await check(simulator(NO_NEW_ROLL));
    expectFaults(checks, ['runs']);
    const { message, counterexample } = checks.find(({ id }) => id === 'runs');
    expect(message).toMatch(/prints "Rolled a \d+" over and over.*the point must roll again/);
    expect(counterexample.output).toMatch(/\$46\nRolled a \d+\n(Rolled a \d+\n){3}\[and so on/);
  });

  test('is placed if it prints nothing', async () => {
    const { runs } = await failed(simulator({ onNoDecision: ({ loop }) => loop() }));
    expect(runs).toMatch(/^Over a limit.*the point must roll again/);
  });

  test('does not blur a wrong bet', async () => {
    const { betCap } = await failed(simulator({ ...NO_NEW_ROLL, stake: (chosen) => chosen }));
    expect(betCap).toMatch(/the bet should be \$\d+, but the bet is \$46/);
  });

  test('is not called an end or a crash when it follows an answer', async () => {
    const onBadBet = ({ loop }) => loop('Invalid bet!');
    const again = ({ ask, loop }, words) => {
      const answer = ask(words.replay).toLowerCase();
      return answer === 'q' ? loop('y or n!') : answer === 'y';
    };
    expect(await failed(simulator({ onBadBet, again }))).toEqual({
      betRange: expect.stringContaining('a loop that reads no new bet'),
      replay: expect.stringContaining('a loop that never ends'),
    });
  });
});

describe('a read that never ends', () => {
  const reading = (first, later) =>
    programOf(({ ask }) => {
      for (ask(first); ;) ask(later);
    });

  test.each([
    ['', '', /goes on reading/],
    ['Welcome to craps!\n', '', /goes on reading/],
    ['Name: ', '', /goes on reading/],
    ['Name: ', 'Name: ', /the name over and over/],
  ])('fails runs: %j, and then %j', async (first, later, message) => {
    for (const assignment of ['simulation', 'one-game']) {
      const checks = await check(reading(first, later), { assignment });
      expect(messages(checks, 'fail')).toEqual({ runs: expect.stringMatching(message) });
    }
  });

  test.each(['Seite? ', 'Type the secret word\n'])(
    'is no fault after %j, which may have an answer',
    async (question) => {
      expectFaults(await check(reading(question, '')), []);
    },
  );
});

describe('the one-game exercise', () => {
  const options = { assignment: 'one-game' };
  const again = ({ ask }) => yes(ask, 'Play again? (y/n) ');

  test.each([{}, { again }, { again, dice: 'own' }])('passes when right: %o', async (style) => {
    const checks = await check(oneGame(style), options);
    expect(checks.map(({ status }) => status)).toEqual(Array(5).fill('pass'));
  });

  test.each(["You didn't win.", 'Bank wins.', 'I win!'])('takes "%s" for a loss', async (loss) => {
    const checks = await check(oneGame({ words: results('You win!', loss) }), options);
    expect(messages(checks, 'fail', 'skip')).toEqual({});
  });

  test.each([
    ['You win', 'You lose', { losesPoint: () => true }],
    ['You win $5', 'You lose $5', { winsPoint: (total) => total !== 7 }],
    ['You win $5', 'You lose $5', { winsPoint: (total, to) => [to, 7].includes(total), again }],
    ['Hooray!', 'Too bad.', { losesPoint: () => false }],
  ])('fails a wrong point alone, with "%s" and "%s" for all games', async (win, loss, fault) => {
    expectFaults(await check(oneGame({ words: results(win, loss), ...fault }), options), ['point']);
  });

  test.each([
    ['a question in unknown words', 'Einsatz: ', (bet) => bet > 0 || JSON.parse('{')],
    ['limits of its own', 'Your bet: ', (bet) => bet >= 10 && bet <= 20],
  ])('passes when each game opens with a bet, with %s', async (_, question, takes) => {
    const beforeRoll = ({ ask }) => {
      while (!takes(Number(ask(question))));
    };
    const checks = await check(oneGame({ beforeRoll, again: () => true }), options);
    expect(messages(checks, 'fail', 'skip')).toEqual({ runs: expect.stringMatching(/ends it/) });
  });

  test('fails one check if it never says who won', async () => {
    const words = { natural: '', craps: '', made: '', out: '' };
    expectFaults(await check(oneGame({ words }), options), ['comeOut']);
  });

  test.each([{}, { again }])('fails the check of its fault: %o', async (style) => {
    expectFaults(await check(oneGame({ ...style, craps: [2, 12] }), options), ['comeOut']);
    expectFaults(await check(oneGame({ ...style, losesPoint: () => true }), options), ['point']);
  });
});

test('what does not build fails that, and skips the rest', () => {
  const [builds, ...rest] = notBuilt(EXERCISES['one-game'], 'loaded', {
    message: 'It does not compile.',
    detail: 'Main.java:3',
  }).checks;
  expect(builds).toMatchObject({ status: 'fail', counterexample: { output: 'Main.java:3' } });
  expect(rest.map(({ status }) => status)).toEqual(Array(4).fill('skip'));
});
