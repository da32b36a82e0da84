import { describe, expect, test } from 'vitest';
import { checkTranscript } from '../../src/entries/text.js';
import { codesOf, dialogue, PLAIN } from './dialogue.js';

const JAVA_FRAMES = `
\tat java.base/java.util.Scanner.nextInt(Scanner.java:2258)
\tat CrapsGame.roll(CrapsGame.java:12)`;

/** What the finding must quote, and the trace. */
const TRACES = [
  ['InputMismatch', `Exception in thread "main" java.util.InputMismatchException${JAVA_FRAMES}`],
  [
    'NumberFormat',
    `java.lang.NumberFormatException: For input string: "bet 5"${JAVA_FRAMES}
Caused by: java.io.IOException: Stream closed${JAVA_FRAMES}
\t... 2 more`,
  ],
  [
    'ZeroDivisionError',
    `Traceback (most recent call last):
  File "/home/ada/craps.py", line 40, in <module>
    balance = 5
  File "/home/ada/craps.py", line 7, in play
    bet = 100 / wins
          ~~~~^~~~~~
ZeroDivisionError: division by zero`,
  ],
  [
    'ReferenceError',
    `/home/ada/craps.js:12
bet = 100 + wins
            ^

ReferenceError: wins is not defined
    at play (/home/ada/craps.js:12:13)
    at Array.forEach (<anonymous>)
    at node:internal/main/run_main_module:28:49

Node.js v20.20.2`,
  ],
  [
    'FormatException',
    `Unhandled exception. System.FormatException: Input string was not in a correct format.
   at System.Int32.Parse(String s)
   at Craps.Program.Main(String[] args) in C:\\Craps\\Program.cs:line 14`,
  ],
  [
    'out of range',
    `panic: runtime error: index out of range [5] with length 5

goroutine 1 [running]:
main.roll(0x7)
\t/home/ada/craps.go:12 +0x1d
exit status 2`,
  ],
  ['panicked', "thread 'main' panicked at src/main.rs:4:5:\nnote: run with `RUST_BACKTRACE=1`"],
  [
    'invalid_argument',
    `terminate called after throwing an instance of 'std::invalid_argument'
  what():  stoi
Aborted (core dumped)`,
  ],
  [
    'ZeroDivision',
    "craps.rb:3:in `/': divided by 0 (ZeroDivisionError)\n\tfrom craps.rb:3:in `<main>'",
  ],
  ['Segmentation', 'Segmentation fault (core dumped)'],
  ['Segmentation', 'Segmentation fault: 11'],
  ['Segmentation', 'run.sh: line 3:  4242 Segmentation fault      ./craps'],
  ['segmentation', 'zsh: segmentation fault  ./craps'],
];

const upTo = (text) => PLAIN.slice(0, PLAIN.indexOf(text) + text.length);

describe.each(TRACES)('%s (%#)', (error, trace) => {
  test.each([
    ['before any game', upTo('to the table: ')],
    ['in a game', upTo('Rolled a 5\n')],
    ['between games', upTo('new game...\n')],
    ['among the statistics', upTo('Craps Count: 2\n')],
    ['at the last question', upTo("'y' or 'n': ")],
    ['after the end', PLAIN],
  ])('is the one finding %s', (_, before) => {
    const line = before.split('\n').length;
    expect(checkTranscript(`${before}${trace}\n`).findings).toMatchObject([
      { code: 'CRASHED', severity: 'fault', line, actual: expect.stringContaining(error) },
    ]);
  });

  test('what follows it is still judged', () => {
    const goesOn = PLAIN.replace('new game...\n', (line) => `${line}${trace}\n`);
    expect(codesOf(goesOn.replace('won: 7', 'won: 8'))).toEqual(['CRASHED', 'WRONG_STATISTIC']);
    expect(codesOf(`${upTo('Rolled a 5\n')}${trace}\n${PLAIN}`)).toEqual(['CRASHED']);
  });

  test('its first line may be a name, or a refused answer', () => {
    const [name] = trace.split('\n');
    expect(codesOf(dialogue({ name, refused: [name], balance: 200, bet: 100 }))).toEqual([]);
  });
});

test.each(['Error: that is not a number', 'No exception, no panic!', 'Started at Dec 3 10:15:02'])(
  '%j is no crash',
  (line) => {
    expect(codesOf(`${line}\n${PLAIN}${line}\n`)).toEqual([]);
  },
);
