import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { playSessions, summarize } from '../../src/entries/analysis.js';
import { seededDice, Simulation } from '../../src/entries/index.js';
import { fixture } from '../support/cli.js';
import { folderForFile, installPacked, lendPackages } from '../support/install.js';
import { typeErrors } from '../support/type-check.js';
import { provideNode } from './node-versions.js';

const root = folderForFile();
let app;

function copyToApp(name, as = name) {
  copyFileSync(new URL(name, import.meta.url), join(app, as));
  return join(app, as);
}

beforeAll(() => {
  app = installPacked(root);
  lendPackages(app, 'fast-check');
});

describe.each([20, 22, 24])('on Node %i', (major) => {
  let path;
  const node = (args, input) => execFileSync(path, args, { cwd: app, input, encoding: 'utf8' });

  beforeAll(() => {
    path = provideNode(major, root);
  });

  test('every entry gives the same results, by import and by require', () => {
    const config = { balance: 1000, bet: 100 };
    const expected = {
      metrics: Simulation.run(Simulation.create({ ...config, dice: seededDice(42) })).metrics,
      rolls: [7, [3, 4]],
      win: '244/495',
      summary: summarize(playSessions({ ...config, seed: 42, sessions: 100 })),
      edge: '1/18',
      worth: '0.055556',
      crash: ['pass', 'fail'],
      isVerified: true,
    };
    expect(JSON.parse(node(['--no-experimental-require-module', copyToApp('smoke.cjs')]))).toEqual({
      version: expect.stringMatching(`^v${major}\\.`),
      results: [expected, expected],
    });
  });

  test('the command plays the sample', () => {
    const read = (name) => readFileSync(fixture(`sample/${name}.txt`), 'utf8');
    const args = ['node_modules/.bin/simcraps', '--rolls', fixture('sample/rolls.txt')];
    expect(node(args, read('input'))).toBe(read('output'));
  });
});

test.each([
  ['node16', 'node16', 'app.mts'],
  ['node16', 'node16', 'app.cts'],
  ['bundler', 'esnext', 'app.ts'],
])('a strict app type-checks under %s resolution, module %s, as %s', (resolution, module, name) => {
  const settings = {
    module,
    moduleResolution: resolution,
    types: [],
    exactOptionalPropertyTypes: true,
    noUncheckedIndexedAccess: true,
  };
  expect(typeErrors(app, [copyToApp('app.ts', name)], settings)).toEqual([]);
});
