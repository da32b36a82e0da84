import { expect } from 'vitest';
import { createProgram, describeFailure } from '../../src/cli/program.js';

/**
 * The one line with which the command refuses `args`, before it prints anything. It runs in this
 * process, which is much quicker than a new one. program.test.js holds that line to status 2.
 */
export async function refusalOf(args, cwd = '.') {
  const list = Array.isArray(args) ? args : args.split(' ').filter(Boolean);
  const printed = process.stdout.bytesWritten;
  const home = process.cwd();
  process.chdir(cwd);
  const line = await createProgram()
    .parseAsync(list, { from: 'user' })
    .catch(describeFailure)
    .finally(() => process.chdir(home));
  expect(process.stdout.bytesWritten - printed).toBe(0);
  expect(line).toMatch(/^simcraps: .*$/);
  return line;
}
