import { describe, expect, test } from 'vitest';
import { seededDice, Simulation } from '../../../src/entries/index.js';
import { formatStatistics } from '../../../src/entries/text.js';
import { fixture, runCli } from '../../support/cli.js';
import { refusalOf } from '../refusal.js';

const SESSION = '--balance 500 --bet 100';
const start = Simulation.create({ balance: 500, bet: 100, dice: seededDice(7) });

describe.concurrent('flags', () => {
  test('--json prints one event a line, then the metrics', async () => {
    const { stdout } = await runCli(`${SESSION} --seed 7 --json`);
    const lines = stdout.trimEnd().split('\n').map(JSON.parse);
    expect(lines).toEqual([...Simulation.stream(start), Simulation.run(start).metrics]);
  });

  test('--quiet prints only the statistics', async () => {
    const { stdout } = await runCli(`${SESSION} --seed 7 --quiet --fix-spelling`);
    const lines = formatStatistics(Simulation.run(start).metrics, { fixSpelling: true });
    expect(stdout).toBe(`${lines.join('\n')}\n`);
  });

  test('a fresh seed is shown, and repeats the run', async () => {
    const first = await runCli(`${SESSION} --max-games 20`);
    const [flag] = /--seed \d+/.exec(first.stderr);
    expect(await runCli(`${SESSION} --max-games 20 ${flag}`)).toEqual({ ...first, stderr: '' });
  });

  test('rolls that run out are noted, and the last balance is printed', async () => {
    const { stdout, stderr, status } = await runCli(`${SESSION} --rolls -`, { input: '7 4' });
    expect(stdout).toContain("Rolled a 4\nPlayer's balance: $600\n\n***");
    expect([status, stderr]).toEqual([0, expect.stringContaining('ran out after 1 game.')]);
  });

  test.each([
    ['--balanse 5', /unknown option '--balanse' \(Did you mean --balance\?\)/],
    ['--bet 1.5', /'1.5' is invalid. It must be a whole number from 1 to 1000000000000/],
    ['--balance 5 --bet 6', /--bet must be at most the balance of 5, not 6/],
    ['--balance 5 --target 5', /--target must be above the balance of 5, not 5/],
    ['--floor 9 --target 10', /no balance fits both --floor 9 and --target 10/],
    ['--json --bet 5', /needs --balance and --bet/],
    ['--session 3', /--session needs the --seed/],
    ['--seed 1 --rolls x', /cannot be used with/],
    ['--rolls missing.txt', /missing.txt: no such file/],
    ['--rolls .', /\.: it is a folder/],
    [['--rolls', fixture('sample/input.txt')], /input.txt: line 1: "Ada" is not a roll/],
  ])('%s is refused', async (args, message) => {
    expect(await refusalOf(args)).toMatch(message);
  });
});
