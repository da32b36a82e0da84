import { expect, test } from 'vitest';
import { termsFromFlags } from '../../src/cli/compare/terms.js';
import { configFromFlags } from '../../src/cli/flags.js';
import { runCli } from '../support/cli.js';

const config = (flags) => configFromFlags({ balance: 100, bet: 10, ...flags });
const terms = (flags) => termsFromFlags({ rail: 100, ...flags });

test.each(['batch --seed 7 --sessions 20', 'compare pass --seed 7 --sessions 20', 'chances'])(
  '%s takes either spelling',
  async (command) => {
    const run = (stops) => runCli(`${command} --balance 100 --bet 10 --json ${stops}`);
    const [absolute, relative] = await Promise.all(
      ['--target 150 --floor 70', '--win-goal 50 --loss-limit 30'].map(run),
    );
    expect(relative).toEqual({ status: 0, stdout: absolute.stdout, stderr: '' });
  },
);

test('both spellings may be given where they agree', async () => {
  const flags = { target: 150, winGoal: 50, floor: 0, lossLimit: 500 };
  expect(config(flags).stop).toEqual({ target: 150, floor: 0 });
  expect((await terms(flags)).stop).toMatchObject({ winGoal: 50, lossLimit: 500 });
});

test.each([
  [{ target: 150, winGoal: 60 }, '--win-goal 60 on the balance of 100 means --target 160, not 150'],
  [{ floor: 30, lossLimit: 30 }, '--loss-limit 30 on the balance of 100 means --floor 70, not 30'],
  [{ target: 100 }, '--target must be above the balance of 100, not 100'],
  [{ floor: 100 }, '--floor must be below the balance of 100, not 100'],
])('%j is refused', async (flags, message) => {
  expect(() => config(flags)).toThrow(message);
  await expect(terms(flags)).rejects.toThrow(message);
});
