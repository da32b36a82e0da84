import { describe, expect, test } from 'vitest';
import { checkTranscript } from '../../src/entries/text.js';
import { dialogue, example, faultsOf, PLAIN, session } from './dialogue.js';

const swap = (pattern, by) => (text) => text.replace(new RegExp(pattern, 'gm'), by);
const all =
  (...changes) =>
  (text) =>
    changes.reduce((changed, change) => change(changed), text);
const eachLine = (by) => swap('^.+$', by);
const rolls = (word) =>
  swap('^Rolled a (\\d+)$', (_, total) => word(+total, total >> 1, total - (total >> 1)));
const bets = (by) => swap('^Ada bets \\$(\\d+)', by);
const balances = (by) => swap("^Ada's balance: \\$?(\\d+).*", by);
const results = (natural, craps, made, out) =>
  all(
    swap('^\\*+Natural!.*', natural),
    swap('^\\*+Craps!.*', craps),
    swap('^\\*+Rolled the point.*', made),
    swap('^\\*+Crap out.*', out),
  );
const opening = (by) => swap('^Welcome[^]*?\\$250: 100\\n', () => by);
/** $1 to $10 are played, won, lost, rolls, naturals, craps, the streaks, the maximum and its game. */
const statistics = (by) => swap(`^Games played${'\\D+(\\d+)'.repeat(10)}`, by);
const SPELT = ',,two,three,four,five,six,seven,eight,nine,ten,eleven,twelve'.split(',');

const WORDINGS = {
  'a record of wins and losses': swap(
    '^Games won: (\\d+)\\nGames lost: (\\d+)',
    'Record: $1 wins - $2 losses',
  ),
  'upper case': (text) => text.toUpperCase(),
  'lower case': (text) => text.toLowerCase(),
  'wide spacing': all(swap(' ', '  '), eachLine('\t$&  \n')),
  'no punctuation': swap("[*!.:$']", ''),
  'no space after a colon': swap(': ', ':'),
  'curly apostrophes': swap("'", '’'),
  'carriage returns': swap('\\n', '\r'),
  'cents and signs': all(bets('Ada bets $$$1.00'), balances("Ada's balance: $1.00$$")),
  colours: all(swap('\\d+', '\x1b[1;33m$&\x1b[0m'), eachLine('\x1b[32m$&\x1b[m')),
  'colours as text': eachLine('^[[32m$&^[[0m'),
  'ISO times': eachLine('2025-01-02T03:04:05.678Z $&'),
  'times in brackets': eachLine('[10:11:12] $&'),
  "Java's dates": eachLine('$& (Tue Mar 05 10:11:12 EST 2024)'),
  'American dates': eachLine('3/5/2024 1:02:03 PM - $&'),
  'epoch times': eachLine('1709633472345 $&'),
  logback: eachLine('10:11:12.345 [main] INFO  edu.craps.Game - $&'),
  "Python's logging": eachLine('INFO:craps:$&'),
  "Python's long logging": eachLine('2024-03-05 10:11:12,345 - craps - INFO - $&'),
  "Java's logging": eachLine('Mar 05, 2024 10:11:12 AM Craps play\nINFO: $&'),
  Ant: eachLine('     [java] $&'),
  Compose: eachLine('craps-1  | $&'),
  'shell and build noise': (text) =>
    `bo@lab:~/craps2$ javac Craps.java && java Craps 2\n[INFO] Building dice 1.0\n> Task :run\nrun:\n${text}` +
    'BUILD SUCCESSFUL (total time: 5 seconds)\nProcess finished with exit code 0\nPS C:\\craps> ',
  'the rules first': swap(
    '^Hello Ada!',
    'Hello Ada!\nRoll a 7 or 11 to win. If you roll 2, 3 or 12, you lose.\nA win pays your bet 1 to 1.',
  ),
  misspellings: all(
    swap('Rolled', 'Rollled'),
    swap('balance', 'balence'),
    swap('Natural', 'Natrual'),
    swap('Streak', 'Streek'),
    swap('Winning', 'Wining'),
    swap('Games', 'Gmaes'),
    swap('bets', 'betts'),
    swap('amount', 'ammount'),
    swap('STATISTICS', 'STATISTCS'),
  ),
  'answers on the next line': swap("(name|table|\\$250|'n'): ", '$1:\n'),
  'answers after a mark': swap("(name|table|\\$250|'n'): ", '$1\n> '),
  'other questions': opening(
    "What's your name? Ada\nHi, Ada.\nHow much money do you have? $250\nHow much would you like to bet? (1-250) 300\nSorry, that is too much. Try again: 100\n",
  ),
  'bare questions': opening('Name: Ada\nStarting balance: 250\nBet (1-250): 100\n'),
  'bare questions, not echoed': opening('Name: Bankroll: Bet: '),
  'no greeting, not echoed': opening('Enter your name: Enter your money: Enter your bet: '),
  'a refusal on its own line': opening(
    'Enter money: 250\nEnter bet: 0\nInvalid bet!\nEnter bet: 251\nBet must be between 1 and 250.\n100\n',
  ),
  'a first question that sounds like a refusal': opening(
    'Enter your money: 250\nEnter a valid bet: 0\nYou have to bet at least $1!\nPlace your bet (between $1 and $250)\n100\n',
  ),
  'questions that run into a log line': opening('Name: Bankroll: Bet: 10:11:12 INFO Go\n'),
  'a list of rules': swap('^Hello Ada!', '$&\n- Rolling a 7 before the point loses'),
  'the rolls of a game in a list': swap(
    '(?:^Rolled a \\d+\\n)+',
    (lines) => `Rolls: [${lines.match(/\d+/g).join(', ')}]\n`,
  ),
  'a list of faces': all(
    rolls((_, a, b) => `(${a}, ${b})`),
    swap('(?:^\\(.*\\n)+', (lines) => `Rolls: [${lines.trim().replaceAll('\n', ', ')}]\n`),
  ),
  'a count of rolls after each game': swap('^.*Playing a new game.*', 'Rolls: 3\n$&'),
  'puts and leaves': all(bets('You put $$$1 on the line.'), balances('That leaves you $$$1.')),
  jGRASP: eachLine('ÏÏ§Ï$&'),
  'Shooter rolls: 7': rolls((total) => `Shooter rolls: ${total}`),
  'risks, and a total': all(bets('Ada risks $$$1'), balances('Your total is now $$$1')),
  'Chips: 100': balances('Chips: $1'),
  'results among pleasantries': results(
    'Congratulations, a natural!',
    'Craps! Better luck next time.',
    'You made the point!',
    'Sorry you lose',
  ),
  'values under their labels': swap('^((?:Games|Max|Natural|Craps).*:) ', '$1\n'),
  'numbers in labels': all(
    swap('a single game', '1 game'),
    swap('during game 1', 'on the 1st game'),
  ),
  'another replay': swap('^Replay.*', 'Do you want to play again? (y/n): n\nThanks for playing!'),
  'no replay': swap('^Replay.*', ''),
  'You rolled an 8': rolls((total) => `You rolled ${total % 3 === 2 ? 'an' : 'a'} ${total}.`),
  'Ada rolls 7': rolls((total) => `Ada rolls ${total}`),
  'Rolled 3 + 4 = 7': rolls((total, a, b) => `Rolled ${a} + ${b} = ${total}`),
  'Rolled 7 (3, 4)': rolls((total, a, b) => `Rolled ${total} (${a}, ${b})`),
  'Rolled 3-4': rolls((_, a, b) => `Rolled ${a}-${b}`),
  'a 3 and a 4 for a total of 7': rolls(
    (total, a, b) => `Player threw a ${a} and a ${b} for a total of ${total}`,
  ),
  'Dice: [3, 4] -> 7': rolls((total, a, b) => `Dice: [${a}, ${b}] -> ${total}`),
  'Die 1, Die 2, Total': rolls((total, a, b) => `Die 1: ${a}, Die 2: ${b}, Total: ${total}`),
  'a die a line': rolls((total, a, b) => `Die 1: ${a}\nDie 2: ${b}\nTotal: ${total}`),
  'a total after the faces': rolls((total, a, b) => `You rolled ${a} and ${b}\nSum: ${total}`),
  '3 + 4 = 7': rolls((total, a, b) => `${a} + ${b} = ${total}`),
  'Ada: [3] [4] -> 7': rolls((total, a, b) => `Ada: [${a}] [${b}] -> ${total}`),
  'You got a 7': rolls((total) => `You got a ${total}`),
  'Come out: 7': swap('(bets.*\\n)Rolled a', '$1Come out:'),
  'the faces, then the roll': rolls((total, a, b) => `Die 1: ${a}, Die 2: ${b}\nRolled a ${total}`),
  'the roll, then the faces': rolls((total, a, b) => `Rolled a ${total}\n(${a} + ${b} = ${total})`),
  'a roll that is debugged': rolls((total) => `DEBUG: roll is ${total}\nRolled a ${total}`),
  'variables beside a roll': rolls((total) => `roll = ${total}\nRolled a ${total}\nrollCount: 2`),
  'sums and gains that are no rolls': swap('^.*You win.*', '$&\nYou got 100\n250 + 100 = 350'),
  'You are now at $350': balances('You are now at $$$1'),
  "You're down to $50": balances("You're down to $$$1."),
  'no space after the name': bets('Adabets $$$1'),
  'wins on the first roll': all(
    swap('Natural Count', 'Wins on the first roll'),
    swap('Craps Count', 'Come-out losses'),
  ),
  'Roll #2: 7': rolls((total) => `Roll #2: ${total}`),
  'Rolling the dice... 7': rolls((total) => `Rolling the dice... ${total}`),
  'Rolled a seven': rolls((total) => `Rolled a ${SPELT[total]}`),
  'the point, and advice': swap(
    'bets.*\\nRolled a (4|5|6|8|9|10)$',
    '$&\nThe point is $1\nRoll a $1 to win, or a 7 to lose.\nRolling again...',
  ),
  'the point beside the roll': swap('bets.*\\nRolled a (4|5|6|8|9|10)$', '$&. Point is $1.'),
  'numbered games': bets('--- Game 12 ---\nGame 12: betting $1 dollars'),
  'Bet: 100': all(bets('Bet: $1'), balances('Balance: $1')),
  'places a wager': all(bets('Ada places a wager of $$$1'), balances('Ada now has $$$1')),
  'You have $100 left': all(bets('You bet $$$1.'), balances('You have $$$1 left.')),
  'plain results': results('You win!', 'You lost!', 'Ada wins.', 'The house wins.'),
  'no win': results('You win!', 'Craps! No win this time.', 'You win!', 'No winner: you lose.'),
  'results with amounts': results(
    'Natural, you won your bet of $$100',
    'Craps, you lost $$100',
    'You made your point and win $$100',
    'Seven out! You crapped out and lose $$100',
  ),
  'results on two lines': results(
    'Natural!\nYou win!',
    'CRAPS!!\nYou lose',
    'Point made!\nWinner',
    '7 out\nLoser',
  ),
  'results that repeat the roll': swap(
    '^\\*+Crap out.*',
    'You rolled a 7 before the point. You lose.',
  ),
  'results beside the roll': swap('\\n\\*{5}(?=[A-Z])', ' - '),
  'the balance beside the result': swap("\\*\\nAda's", ' Your'),
  'a running score': swap('^.*Playing a new game.*', '$&\nWins: 3, Losses: 2'),
  'a farewell': swap('^.*balance: \\$0', '$&\nYou lost all your money. Game over!'),
  'no heading': swap('^.*STATISTICS.*', ''),
  'statistics in another order': statistics(
    'Highest balance: $$$9 (game $10)\nLongest losing streak = $8\nLongest win streak = $7\nNumber of craps: $6\nNaturals: $5\nLongest game: $4 rolls\nLosses: $3\nWins: $2\nTotal games: $1',
  ),
  'statistics in sentences': statistics(
    'You played $1 games.\nYou won $2 games.\nYou lost $3 games.\nThe most rolls in one game was $4.\nYou rolled $5 naturals.\nYou rolled craps $6 times.\nMost wins in a row: $7\nMost consecutive losses: $8\nYour balance peaked at $$$9 in game $10.',
  ),
  'statistics that share lines': statistics(
    '$1 games played, $2 won, $3 lost\nMax rolls: $4 | Naturals: $5 | Craps: $6\nmaxWinStreak=$7 max_loss_streak=$8\nMax balance ...... $9\nGame of max balance ...... $10',
  ),
  'statistics in clauses': statistics(
    'You played $1 rounds, winning $2 and losing $3.\nYour longest round took $4 rolls.\nYou got $5 naturals and $6 craps.\nYour best winning streak was $7 games and your worst losing streak was $8 games.\nHighest balance was $$$9, reached after $10 games',
  ),
  'statistics in a table with no heading': all(
    swap('^.*STATISTICS.*', ''),
    statistics(
      '| Games | $1 |\n| Wins | $2 |\n| Losses | $3 |\n| Max rolls | $4 |\n| Naturals (7 or 11) | $5 |\n| Craps (2, 3, 12) | $6 |\n| Best win run | $7 |\n| Worst loss run | $8 |\n| Peak bankroll | $9 |\n| Peak at game | $10 |',
    ),
  ),
  "statistics in Python's dictionary": statistics(
    "{'games_played': $1, 'wins': $2, 'losses': $3, 'max_rolls': $4, 'naturals': $5, 'craps': $6, 'max_win_streak': $7, 'max_loss_streak': $8, 'max_balance': $9, 'max_balance_game': $10}",
  ),
  'more statistics': statistics(
    'Starting balance: 250\nTotal rolls: 52\nWin rate: 43.75%\n$&\nSevens rolled: 12\nAverage rolls per game: 3.25\nBet: 100\nFinal balance: $$0',
  ),
};

describe.each(Object.entries(WORDINGS))('%s', (_, reword) => {
  test('passes, with all of it checked', () => {
    expect(reword(PLAIN)).not.toBe(PLAIN);
    const report = checkTranscript(reword(PLAIN));
    expect(report.findings.filter(({ code }) => code !== 'UNREAD_LINES')).toEqual([]);
    expect(report).toMatchObject({ ok: true, sessions: 1, games: 16, rolls: 52 });
  });

  test('hides no fault', () => {
    const faults = (name) => faultsOf(reword(example(`wrong/${name}`).toString()));
    expect(faults('wrong-outcome')).toMatchObject([{ code: 'WRONG_RESULT', gameNumber: 4 }]);
    expect(faults('wrong-streak')).toMatchObject([{ expected: 3, actual: 2 }]);
    expect(faults('bet-not-restored')).toMatchObject([{ expected: 100, actual: 50 }]);
    const wrongBalance = reword(PLAIN.replace('balance: 150', 'balance: 160'));
    expect(faultsOf(wrongBalance)).toMatchObject([{ expected: 150, actual: 160 }]);
  });
});

test.each([
  ...['', ' ', '7', '100', 'R2 D2', "O'Neil", '$5', 'Rolled a 7', 'Rolled', 'bets', 'Natural'],
  ...['Craps', 'You win', 'Hello', 'Hello Bo!', 'Games', 'Maximum', 'Invalid bet!', 'y', 'INFO'],
  ...['x bets $5', "x's balance: 5", 'Replay?', 'Enter your bet: 5', 'Statistics', '10:11', '李'],
  ...['Welcome to SimCraps!', 'Enter your user name: ', 'a@b.c', '[x]', 'bet', 'Point', 'money'],
])('a player may be called %j', (name) => {
  const config = { name, balance: 250, bet: 100, seed: 3 };
  const { games, rolls } = checkTranscript(session({ ...config, name: 'Ada' }));
  const clean = { findings: [], games, rolls };
  expect(checkTranscript(session(config))).toMatchObject(clean);
  expect(checkTranscript(dialogue(config))).toMatchObject(clean);
  expect(checkTranscript(dialogue({ ...config, echo: false }))).toMatchObject(clean);
});

test.each(['Rolled a 7', 'bets', 'Natural', 'R2 D2', 'Win', 'Rolled', '7'])(
  'a player may be called %j in other words too',
  (name) => {
    const text = dialogue({ name, balance: 250, bet: 100, seed: 3 });
    const reworded = text
      .replace(/ bets \$(\d+)$/gm, ' wagers $1')
      .replaceAll("'s balance:", ' balance');
    expect(checkTranscript(reworded).findings).toEqual([]);
  },
);

test('a replay that is not echoed runs on into the next greeting', () => {
  const unechoed = (name) => dialogue({ name, balance: 1, bet: 1, echo: false });
  expect(checkTranscript(unechoed('Ada') + unechoed('who?@home')).findings).toEqual([]);
});

test('thousands may be grouped', () => {
  const text = dialogue({ balance: 2_500_000, bet: 1_000_000 }).replace(/\B(?=(\d{3})+\b)/g, ',');
  expect(checkTranscript(text).findings).toEqual([]);
  expect(faultsOf(text.replace('bets $1,000,000', 'bets $1,000'))).toMatchObject([
    { expected: 1_000_000, actual: 1000 },
  ]);
});

test.each(['-$50', '$-50', '-50.0', '−$50'])('%s is below zero', (amount) => {
  const text = PLAIN.replace('balance: $0', () => `balance: ${amount}`);
  expect(faultsOf(text)).toMatchObject([{ code: 'WRONG_BALANCE', expected: 0, actual: -50 }]);
});

test.each([
  ['the bets', /^Ada bets.*/gm, ''],
  ['the bets', /(?<=game\.\.\.\n)Ada bets.*/g, ''],
  ['the balances', /Ada's balance/g, 'Loot'],
  ['games lost', /Games won.*\n.*/, 'Wins/losses: 7/9'],
])('a note says so if %s could not be read', (what, pattern, by) => {
  const { ok, findings } = checkTranscript(PLAIN.replace(pattern, by));
  expect(ok).toBe(true);
  expect(findings.find(({ code }) => code === 'NOT_CHECKED').message).toContain(what);
});

test('lines that mean nothing are counted, in one note', () => {
  const text = PLAIN.replaceAll('Ada bets', 'Shaking \x07the cup\nAda bets');
  expect(checkTranscript(text)).toMatchObject({
    ok: true,
    unreadLines: 16,
    findings: [
      {
        line: 5,
        severity: 'note',
        code: 'UNREAD_LINES',
        message: '16 lines could not be read. The first is "Shaking \\u0007the cup"',
      },
    ],
  });
});
