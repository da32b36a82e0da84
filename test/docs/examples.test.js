import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import examples from '../../docs/examples/package.json';
import { Metrics, seededDice, Simulation } from '../../src/entries/index.js';
import { narrate } from '../../src/entries/text.js';
import { launchBrowser } from '../support/browser.js';
import { bundle } from '../support/bundle.js';
import { folderForFile, installPacked, lendPackages } from '../support/install.js';
import { after } from '../support/simulations.js';
import { typeErrors } from '../support/type-check.js';

const root = folderForFile();
let app;

beforeAll(() => {
  const dependencies = Object.entries(examples.dependencies).map((pair) => pair.join('@'));
  app = installPacked(root, ...dependencies);
  lendPackages(app, 'vitest', '@types/node');
  cpSync('docs/examples', app, {
    recursive: true,
    filter: (path) => !path.endsWith('node_modules'),
  });
});

const node = (...args) => spawnSync(process.execPath, args, { cwd: app, encoding: 'utf8' });

test('the examples in TypeScript type-check', () => {
  const files = ['react/main.tsx', 'redux/store.ts'].map((path) => join(app, path));
  expect(typeErrors(app, files, { jsx: 'react-jsx', skipLibCheck: true })).toEqual([]);
});

test('React shows each event in turn, and undoes', async () => {
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  const content = await bundle(`import './react/main.tsx';`, {
    resolveDir: app,
    jsx: 'automatic',
    format: 'iife',
  });
  await page.addScriptTag({ content });
  const expectStatus = (text) =>
    expect.poll(() => page.getByRole('status').innerText(), { timeout: 10_000 }).toBe(text);

  const played = after(
    Simulation.create({ balance: 1000, bet: 100, dice: seededDice('react') }),
    'playGame',
  );
  await page.getByText('Play game').click();
  for (const event of played.events) {
    await expectStatus(narrate(event));
    await page.clock.runFor(700);
  }
  await expectStatus(`Balance: $${played.balance}. Point: off.`);
  await page.getByText('Undo').click();
  await expectStatus('Balance: $1000. Point: off.');
});

test('Redux Toolkit plays a session with its checks on, and passes over other actions', async () => {
  const program = `
    import { seededDice, Simulation } from 'simcraps';
    import { createStore, play } from './redux/store.ts';
    const store = createStore(Simulation.create({ balance: 300, bet: 100, dice: seededDice(1) }));
    while (store.getState().craps.finishReason === null) {
      store.dispatch({ type: 'something/else' });
      store.dispatch(play({ type: 'roll' }));
    }
    console.log(JSON.stringify(store.getState().craps));
    store.dispatch({ type: 'proof/thatTheChecksAreOn', payload: new Map() });`;
  writeFileSync(
    join(app, 'redux.js'),
    await bundle(program, { resolveDir: app, packages: 'external' }),
  );
  const { stdout, stderr } = node('redux.js');
  expect(JSON.parse(stdout)).toEqual(
    Simulation.run(Simulation.create({ balance: 300, bet: 100, dice: seededDice(1) })),
  );
  expect(stderr.match(/non-serializable value was detected in \w+ \w+/g)).toEqual([
    'non-serializable value was detected in an action',
  ]);
});

test('the server keeps the dice, and takes only what a client may send', async () => {
  const server = spawn(process.execPath, ['server/server.js'], { cwd: app, env: { PORT: '0' } });
  onTestFinished(() => server.kill());
  const address = String(await once(server.stdout, 'data')).trim();
  const post = async (body) => {
    const response = await fetch(address, { method: 'POST', body });
    return { status: response.status, ...(await response.json()) };
  };

  expect(await post('{"type":"roll","roll":7}')).toEqual({
    status: 400,
    error: 'action may hold only type',
  });
  expect(await post('{"type":"restart"}')).toMatchObject({ status: 400 });
  expect(await post('roll')).toMatchObject({ status: 400 });
  expect(await post('{"type":"setBet","bet":1001}')).toMatchObject({
    status: 409,
    events: [{ code: 'INVALID_AMOUNT' }],
  });

  const { status, events, simulation } = await post('{"type":"playGame"}');
  expect([status, simulation.dice, simulation.metrics.gamesPlayed]).toEqual([200, null, 1]);
  expect(Metrics.fold(events, Metrics.create(1000))).toEqual(simulation.metrics);
  expect(await (await fetch(address)).json()).toEqual({ simulation });
});

test('the vitest suite passes the solution, and fails it once it has a fault', () => {
  const vitest = () => node('node_modules/vitest/vitest.mjs', 'run', 'verify', '--no-color');
  expect(vitest()).toMatchObject({ status: 0, stdout: expect.stringContaining('4 passed') });

  const path = join(app, 'verify/solution.js');
  writeFileSync(path, readFileSync(path, 'utf8').replace('const stake =', 'const stake = bet ='));
  expect(vitest()).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('1 failed | 3 passed'),
  });
});
