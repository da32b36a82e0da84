import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fixture, runCli } from '../../support/cli.js';

const ROLLS = ['--rolls', fixture('sample/rolls.txt')];
const INPUT = readFileSync(fixture('sample/input.txt'), 'utf8');
const OUTPUT = readFileSync(fixture('sample/output.txt'), 'utf8');

const rollsOf = (text) => text.match(/^Rolled a \d+$/gm);

describe.concurrent('the dialogue', () => {
  test.each([
    ['as typed', INPUT],
    ['from Notepad', `\ufeff${INPUT.trimEnd().replaceAll('\n', '\r\n')}`],
    ['from PowerShell', Buffer.from(`\ufeff${INPUT.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ])('is the sample, byte for byte, with answers %s', async (_, input) => {
    expect(await runCli(ROLLS, { input })).toEqual({ status: 0, stdout: OUTPUT, stderr: '' });
  });

  test('asks again for bad money, and reads amounts as people type them', async () => {
    const input = '\nten\n1.5\n0\n\n $1,000 \n100.00\n';
    const { stdout, status } = await runCli('--seed 1 --max-games 1 --no-echo', { input });
    const again =
      'Invalid amount! Please enter a whole number of dollars between $1 and $1000000000000: ';
    expect(stdout).toContain(
      `Hello !\nEnter the amount of money you will bring to the table: ${again.repeat(4)}` +
        'Enter the bet amount between $1 and $1000:  bets $100\n',
    );
    // The input ended at the replay question.
    expect(status).toBe(0);
  });

  test('asks again for a balance that clashes with a flag, and not for what flags give', async () => {
    const args = '--name Ada --bet 50 --target 100 --seed 1';
    const { stdout } = await runCli(args, { input: '49\n100\n50\nn\n' });
    expect(stdout.match(/between \$50 and \$99: /g)).toHaveLength(2);
    expect(stdout).toMatch(/^Welcome to SimCraps!\nHello Ada!\n/);
    expect(stdout).toContain(': 50\nAda bets $50\n');
  });

  test('replays a roll file from its start, with fresh statistics', async () => {
    const { stdout } = await runCli(ROLLS, { input: INPUT.replace(/n\n$/, 'maybe\n Y\n') + INPUT });
    const question = "Replay? Enter 'y' or 'n': ";
    expect(stdout).toBe(OUTPUT.replace(/n\n$/, `maybe\n${question} Y\n`) + OUTPUT);
  });

  test('replays a seed on its next stream', async () => {
    const input = 'A\n300\n100\ny\nB\n300\n100\nN\n';
    const [both, alone] = await Promise.all([
      runCli('--seed s --session 4', { input }),
      runCli('--seed s --session 5 --balance 300 --bet 100'),
    ]);
    expect(rollsOf(both.stdout.split('Hello B!')[1])).toEqual(rollsOf(alone.stdout));
  });

  test('keeps control sequences in a name from the terminal', async () => {
    const { stdout } = await runCli('--seed 1', { input: '\x1b]0;x\x07\x9b2J\n1\n1\n\x1b[2J\n' });
    expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
    expect(stdout).toContain('Hello �]0;x��2J!');
  });

  test.each([
    ['', 'the input ended before the name was given: type it, or pass --name'],
    ['Ada\n100\n101\n', 'the input ended before the bet was given: type it, or pass --bet'],
    ['y\n'.repeat(1100), 'gave up after 1,000 bad answers in a row'],
    ['1\n'.repeat(1100), 'gave up after 1,000 bad answers in a row'],
    ['\0'.repeat(60_000), 'an answer is over the limit of 10,000 characters'],
    ['x'.repeat(10_001), 'an answer is over the limit of 10,000 characters'],
  ])('gives status 2 for input that will not do (%#)', async (input, message) => {
    expect(await runCli('--seed 1', { input })).toMatchObject({
      status: 2,
      stderr: `simcraps: ${message}\n`,
    });
  });
});
