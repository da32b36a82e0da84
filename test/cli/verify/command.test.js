import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { runCli, startCli } from '../../support/cli.js';
import { refusalOf } from '../refusal.js';
import { isRunning } from '../../support/processes.js';
import { engineFolder, env, verdictOf, verify } from './engine.js';

const FEW = ['--kinds', 'pass,field', '--runs', '20'];
const ANSWER = 'print(json.dumps(worths), flush=True)';
const answering = (code) => engineFolder({ adapter: [[ANSWER, code]] });

describe('a difference of houses', () => {
  test('is told with the flags that make it go', async () => {
    const engine = [
      ['11: 1, 12: 2}', '11: 1, 12: 3}'],
      ['BARRED = 12', 'BARRED = 2'],
      ['Fraction(5, 100)', 'Fraction(4, 100)'],
      [' + Fraction(1, 2))', ')'],
    ];
    const cwd = engineFolder({ engine });
    const scope = ['--kinds', "field,don't pass,buy", '--odd-amounts', '--runs', '20'];
    const { status, stdout } = await verify(cwd, ...scope);
    const flags = /add: (.*)\n$/.exec(stdout)[1];
    expect(status).toBe(1);
    expect(stdout).not.toContain('A fault');
    expect(flags).toBe('--barred 2 --vig-percent 4 --vig-rounding down --field-12 3');
    expect((await verify(cwd, ...scope, ...flags.split(' '))).status).toBe(0);
  });

  test('is told with a file where no flag can say it, which has the given rules too', async () => {
    const engine = [
      ['"put odds"', '"put odds", "lay"'],
      ['11: 1, 12: 2}', '11: 1, 12: 3}'],
    ];
    const cwd = engineFolder({ engine });
    const scope = ['--kinds', 'lay,field', '--runs', '20'];
    const { stdout } = await verify(cwd, ...scope, '--field-12', '3');
    expect(stdout).toContain('plays as if lay bets were off on the come-out');
    const [, rules] = /(\{.*\})\n.*replace your house rules with: --rules house.json\n$/.exec(
      stdout,
    );
    expect(JSON.parse(rules)).toEqual({ field: { 12: 3 }, worksOnComeOut: { lay: false } });
    writeFileSync(join(cwd, 'house.json'), rules);
    expect((await verify(cwd, ...scope, '--rules', 'house.json')).status).toBe(0);
  });
});

describe('an adapter', () => {
  test.each([
    ['throws', 'raise KeyError("oops")', /failed with status 1[^]*KeyError: 'oops'/],
    ['exits', 'break', /ended without an answer/],
    ['answers once', `${ANSWER}; break`, /ended without an answer/],
    ['is killed', 'import os; os.kill(os.getpid(), 9)', /killed by SIGKILL/],
    ['sleeps', 'import time; time.sleep(99)', /hung: it gave no answer within 1 s/],
    ['loops', 'while True: pass', /hung/],
    ['does not flush', 'print(json.dumps(worths))', /flush the output/],
    ['does not end its line', 'print(worths, end="", flush=True)', /did not end its line/],
    ['prints a remark', `print("Point is \\x1b[31m4"); ${ANSWER}`, /It printed: Point is 4/],
    ['prints without end', 'while True: print("x" * 9999, end="")', /more than 1,000,000/],
    ['answers twice', 'print(f"{worths}\\n{worths}", flush=True)', /answered one case twice/],
    ['answers too much', 'print([0, *worths], flush=True)', /wrong length/],
    ['answers in text', 'print(json.dumps([*map(str, worths)]), flush=True)', /no number/],
  ])('that %s is told so', async (_, code, cause) => {
    const { differences } = await verdictOf(answering(code), ...FEW, '--timeout', '1');
    expect(differences.map(({ message }) => message)).toEqual([expect.stringMatching(cause)]);
  });

  test('that lacks a bet is shown the case, and keeps what was found before', async () => {
    const engine = [
      ['    "any7": {7: 4},\n', ''],
      ['race(total, number, 7, 1)', 'race(total, number, 7, 2)'],
    ];
    const { differences } = await verdictOf(engineFolder({ engine }), '--kinds', 'pass,any7');
    expect(differences.map(({ kind }) => kind)).toEqual(['any7', 'pass']);
    expect(differences[0].message).toContain("KeyError: 'any7'");
  });

  test.each([
    ['floating point', 'print([worth + 0.1 + 0.2 - 0.3 for worth in worths], flush=True)'],
    ['a byte order mark and empty lines', 'print(f"\\ufeff{worths}\\r\\n\\r", flush=True)'],
    ['a long log', `print("x" * 99999, file=sys.stderr); ${ANSWER}`],
    ['much memory', `big = globals().get("big") or b"x" * 500_000_000; ${ANSWER}`],
    ['a farewell', `${ANSWER}\nprint("Bye")`],
    ['no end', `${ANSWER}\nwhile True: pass`],
  ])('may have %s', async (_, code) => {
    expect(await verdictOf(answering(code), ...FEW)).toMatchObject({ ok: true });
  });

  test("is started once, by the shell, with the user's environment", async () => {
    const run = 'mkdir "$ONCE" && $ENGINE adapter.py';
    const options = { cwd: engineFolder(), env: { ...env, ONCE: 'once', ENGINE: 'python3' } };
    const { status, stdout } = await runCli(['verify', '--run', run, ...FEW], options);
    expect([status, stdout]).toEqual([0, expect.stringMatching(/^No difference in \d+ cases/)]);
  });

  test.each([
    ['the verdict', undefined, 1],
    ['Ctrl-C', 'SIGINT', 130],
    ['SIGTERM', 'SIGTERM', null],
  ])('leaves no process after %s', async (_, signal, status) => {
    const name = `adapter-${randomUUID()}`;
    const sleeper = `bash -c 'exec -a ${name} sleep 99'`;
    const run = `setsid ${sleeper} & ${sleeper}`;
    const { child, finished } = startCli([
      'verify',
      '--run',
      run,
      '--timeout',
      signal ? '60' : '1',
    ]);
    await expect.poll(() => isRunning(name), { timeout: 30_000 }).toBe(true);
    if (signal) child.kill(signal);
    expect((await finished).status).toBe(status);
    await expect.poll(() => isRunning(name)).toBe(false);
  });
});

test('--cases prints a case a line, with its right answer under the house rules', async () => {
  const { status, stdout } = await runCli('verify --cases --kinds field --field-12 3');
  const cases = stdout.trimEnd().split('\n').map(JSON.parse);
  const { rail, steps, expected } = cases.find(({ steps }) => String(steps[0].roll) === '6,6');
  expect(status).toBe(0);
  expect(steps[0].bets).toMatchObject([{ kind: 'field' }]);
  expect(expected[0]).toBe(rail + 3 * steps[0].bets[0].amount);
});

test.each([
  ['', /give the command of your adapter/],
  ['python3 adapter.py', /in quotes, as in --run/],
  ['--run python3 adapter.py', /in quotes, as in --run/],
  ['--run cat --cases', /cannot be used with/],
  ['--run cat --kinds pazz', /"pazz" is not one of/],
])('"verify %s" is refused', async (flags, reason) => {
  expect(await refusalOf(`verify ${flags}`)).toMatch(reason);
});

test.each([
  ['--run no-such-adapter', /cannot run "no-such-adapter": .*not found/],
  ['--run cat --kinds odds', /--kinds must be .*odds need a flat bet/],
])('"verify %s" is refused once it has started', async (flags, reason) => {
  const stderr = expect.stringMatching(reason);
  expect(await runCli(`verify ${flags}`)).toEqual({ status: 2, stdout: '', stderr });
});
