import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { PACKED } from '../support/build.js';
import { fixture } from '../support/cli.js';
import { createApp, folderForFile, npm } from '../support/install.js';

const folder = folderForFile();
let app;
let installation;

beforeAll(() => {
  app = createApp(folder);
  installation = npm(app, 'install', PACKED, '--loglevel=warn');
}, 120_000);

const run = (file, args, input) => execFileSync(file, args, { cwd: app, input, encoding: 'utf8' });

// npm warns of a `prepare` script in a packed file, so an install by git URL builds in `postprepare`.
test('the install prints no warning', () => {
  expect(installation.stderr).not.toMatch(/warn/i);
});

test('the installed command plays the sample', () => {
  const [input, output] = ['input', 'output'].map((name) =>
    readFileSync(fixture(`sample/${name}.txt`), 'utf8'),
  );
  const command = join(app, 'node_modules/.bin/simcraps');
  expect(run(command, ['--rolls', fixture('sample/rolls.txt')], input)).toBe(output);
});

test('a program plays a session, by import and by require, without fast-check', () => {
  expect(existsSync(join(app, 'node_modules/fast-check'))).toBe(false);
  const program = `
    async function play(load) {
      for (const entry of ['analysis', 'parallel', 'table', 'element']) await load('simcraps/' + entry);
      const { CrapsError, scriptedDice, Simulation } = await load('simcraps');
      const { parseRolls } = await load('simcraps/text');
      const dice = scriptedDice(parseRolls('7 2 2'));
      const end = Simulation.run(Simulation.create({ balance: 5, bet: 5, dice }));
      let error;
      try { parseRolls('13') } catch (thrown) { error = thrown }
      const isKnownToBoth = error instanceof CrapsError && error instanceof require('simcraps').CrapsError;
      console.log(end.finishReason, end.metrics.gamesPlayed, isKnownToBoth);
    }
    play((name) => import(name)).then(() => play(require));`;
  // Where Node can require an ES module, that would hide a broken CommonJS build.
  const flags = ['--no-experimental-require-module'].filter((flag) =>
    process.allowedNodeEnvironmentFlags.has(flag),
  );
  const args = [...flags, '--input-type=commonjs', '--eval', program];
  expect(run(process.execPath, args)).toBe('broke 3 true\nbroke 3 true\n');
});
