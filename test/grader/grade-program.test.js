import { describe, expect, test } from 'vitest';
import { gradeProgram } from '../../src/entries/grader.js';
import { fixture } from '../support/cli.js';

const RIGHT = fixture('programs/python-right');

test('a grade is plain JSON, and the same each time', async () => {
  const path = fixture('programs/python-eleven-loses');
  const grade = await gradeProgram(path);
  expect(grade).toMatchObject({ path, ok: false, language: 'python', dice: 'loaded' });
  expect(JSON.parse(JSON.stringify(await gradeProgram(path)))).toStrictEqual(grade);
});

describe('it rejects', () => {
  test.each([
    [undefined, {}, /^path must be/],
    ['', {}, /^path must be/],
    [fixture('programs/nobody'), {}, /nobody/],
    [RIGHT, null, /^options must be an object/],
    [RIGHT, { timeout: 5 }, /^options may hold only .*timeoutMs/],
    [RIGHT, { assignment: 'lab' }, /^options.assignment must be "simulation", .* or "auto"/],
    [RIGHT, { wrap: ' ' }, /^options.wrap must be a command/],
    [RIGHT, { timeoutMs: 0 }, /^options.timeoutMs must be a whole number/],
    [RIGHT, { signal: {} }, /^options.signal must be an AbortSignal/],
  ])('bad argument %#', async (path, options, message) => {
    await expect(gradeProgram(path, options)).rejects.toMatchObject({
      code: 'INVALID_ARGUMENT',
      message: expect.stringMatching(message),
    });
  });

  test.each([
    ['before it starts', () => AbortSignal.abort('enough')],
    ['once it has started', () => AbortSignal.timeout(0)],
  ])("with the signal's reason, %s", async (_, makeSignal) => {
    const signal = makeSignal();
    const error = await gradeProgram(RIGHT, { signal }).catch((reason) => reason);
    expect(error).toBe(signal.reason);
  });
});
