import { expect, test } from 'vitest';
import { sessionChances } from '../../../src/entries/analysis.js';
import { strategies, strategyOutlook } from '../../../src/entries/strategy.js';
import { formatChance } from '../../../src/text/figures.js';
import { runCli } from '../../support/cli.js';
import { refusalOf } from '../refusal.js';

test('without flags, it gives the chances of one game', async () => {
  const { status, stdout } = await runCli('chances');
  expect(status).toBe(0);
  expect(stdout).toMatch(/^Wins +244\/495 +49\.29%$/m);
});

test('it says in words what a session comes to', async () => {
  const { stdout } = await runCli('chances --balance 1000 --bet 100 --target 2000');
  expect(stdout)
    .toBe(`A session of $1,000 at $100 a game, until the money is gone or it reaches $2,000:

Goes broke      57.02%  about 57 in 100
Reaches $2,000  42.98%  about 43 in 100

On average, it lasts 99.3 games and ends with $859.51, a loss of $140.49.
`);
});

test('--json gives what the library does', async () => {
  const { stdout } = await runCli(
    'chances --balance 250 --bet 100 --floor 60 --max-games 30 --json',
  );
  const config = { balance: 250, bet: 100, stop: { floor: 60, maxGames: 30 } };
  expect(JSON.parse(stdout)).toEqual(sessionChances(config));
});

test('for a strategy, --json gives what the library does, on any number of threads', async () => {
  const args =
    'chances iron-cross --hours 1.5 --rolls-per-hour 60 --balance 300 --target 400 --seed 7 --sessions 300 --json';
  const [one, two] = await Promise.all([args, `${args} --threads 2`].map((each) => runCli(each)));
  expect(two).toEqual({ status: 0, stdout: one.stdout, stderr: '' });
  const stop = { maxRolls: 90, winGoal: 100 };
  const options = { rail: 300, stop, seed: 7, sessions: 300 };
  const { chances, bankroll } = strategyOutlook(strategies['iron-cross'], options);
  expect(JSON.parse(one.stdout)).toMatchObject({ stop, chances, bankroll });
});

test('for a strategy, it tells the chances, the bankroll and the overshoot', async () => {
  const { stdout } = await runCli(
    'chances iron-cross --hours 3 --win-goal 200 --loss-limit 300 --seed 7 --sessions 200',
  );
  expect(stdout).toContain('after 300 rolls');
  expect(stdout).toMatch(/^Reaches \$200 ahead +[\d.]+% +[\d.]+% to [\d.]+%$/m);
  expect(stdout).toMatch(/^ +95 times in 100 +\$\d+ +\$\d+ to \$\d+$/m);
  expect(stdout).toMatch(/sessions overshot the loss limit/);
});

test.each(['compare pass field --sessions 2', 'trace pass'])(
  '%s takes --hours too',
  async (args) => {
    expect((await runCli(`${args} --hours 0.1`)).stdout).toContain('after 10 rolls');
  },
);

test.each([
  ['--hours 3', /--hours needs a strategy/],
  ['pass --hours 0', /must be a number above 0/],
  ['pass --hours 3 --max-rolls 5', /cannot be used with/],
  ['pass --rolls-per-hour 60', /--rolls-per-hour needs --hours/],
  ['pass --max-games 5', /a strategy has no --max-games/],
  ['--target 2000', /give both --balance and --bet/],
  [
    '--balance 1000 --bet 1 --max-games 100000',
    /--max-games 100000 is too many .* with "simcraps batch"/,
  ],
])('%s is refused', async (flags, message) => {
  expect(await refusalOf(`chances ${flags}`)).toMatch(message);
});

test('a chance near 0 or 1 does not read as impossible or certain', () => {
  expect([0, 1.23e-6, 0.999999, 1].map(formatChance)).toEqual([
    '0%',
    '0.00012%',
    '>99.99%',
    '100%',
  ]);
});
