import { describe, expect, test } from 'vitest';
import { version } from '../../package.json';
import { runCli } from '../support/cli.js';
import { refusalOf } from './refusal.js';

describe.concurrent('the program', () => {
  test('--version and --help', async () => {
    expect(await runCli('--version')).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
    expect(await runCli('--help')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Examples:'),
    });
  });

  test.each([
    ['--seed --json', /--seed needs a value before --json/],
    ['batch --balance 5 --bet 5 --svg --json', /--svg needs a value before --json/],
    ['chek', /unknown command "chek"/],
    ['--seed 1 batch', /put --seed after "batch"/],
  ])('%s is refused', async (args, message) => {
    expect(await refusalOf(args)).toMatch(message);
  });

  test.each(['--balanse 5', 'chek'])('%s gives its one line and status 2', async (args) => {
    const stderr = `${await refusalOf(args)}\n`;
    expect(await runCli(args)).toEqual({ status: 2, stdout: '', stderr });
  });
});
