import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, rmdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import examples from '../../docs/examples/package.json';
import { seededDice, Simulation } from '../../src/entries/index.js';
import { Table } from '../../src/entries/table.js';
import { launchBrowser } from '../support/browser.js';
import { bundle } from '../support/bundle.js';
import { folderForFile, installPacked, lendPackages } from '../support/install.js';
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

/** Gives a way to open pages that share nothing, as two people's browsers do. */
async function usePages() {
  const browser = await launchBrowser();
  const errors = [];
  onTestFinished(async () => {
    await browser.close();
    expect(errors).toEqual([]);
  });
  return async () => {
    const page = await browser.newPage({ reducedMotion: 'reduce' });
    return page.on('pageerror', (error) => errors.push(error.message));
  };
}

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const tableOn = (page) => page.locator('craps-table').evaluate((element) => element.table);
const eventually = (read) => expect.poll(read, { timeout: 20_000 });

test('React owns the game that the element shows, and rewinds a roll', async () => {
  const page = await (await usePages())();
  const content = await bundle(`import './react/main.tsx';`, {
    resolveDir: app,
    jsx: 'automatic',
    format: 'iife',
  });
  await page.addScriptTag({ content });
  const start = Table.create({ players: [{ id: 'you', rail: 1000 }], dice: seededDice('react') });
  const bet = Table.reduce(start, { type: 'bet', player: 'you', bet: { kind: 'pass', amount: 5 } });
  const rolled = Table.reduce(bet, { type: 'roll' });

  await press(page, 'Pass');
  await press(page, 'Roll');
  await eventually(() => tableOn(page)).toEqual(rolled);
  await page.getByRole('heading', { name: `The point is ${rolled.point}` }).waitFor();
  await press(page, 'Rewind a roll');
  await eventually(() => tableOn(page)).toEqual(bet);
  await page.getByRole('heading', { name: 'Coming out' }).waitFor();
  await press(page, 'Roll');
  await eventually(() => tableOn(page)).toEqual(rolled);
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

async function startServer() {
  const server = spawn(process.execPath, ['server/server.js'], { cwd: app, env: { PORT: '0' } });
  onTestFinished(() => server.kill());
  return { server, address: String(await once(server.stdout, 'data')).trim() };
}

test('two browsers play at one table, whose dice only the server has', async () => {
  const { server, address } = await startServer();
  const newPage = await usePages();
  const [ann, bob] = [await newPage(), await newPage()];
  const notice = (page, words) => page.locator('#notice', { hasText: words }).waitFor();
  const sit = async (page, name) => {
    await page.getByLabel('Your name').fill(name);
    await press(page, 'Sit down');
  };
  const ANN = '<img src=x> Ann';
  await Promise.all([ann.goto(address), bob.goto(address)]);
  await sit(ann, ANN);
  await press(ann, 'Pass');
  await sit(bob, ` ${ANN} `);
  await notice(bob, /already/);
  await sit(bob, 'Bob');
  await press(bob, 'Field');
  await press(bob, 'Roll');
  await notice(bob, `${ANN} has the dice.`);
  expect(await bob.locator('[part=players]').innerText()).toContain(ANN);
  expect(await bob.locator('img').count()).toBe(0);

  await press(ann, 'Roll');
  await eventually(async () => (await tableOn(bob)).lastTotal).not.toBeNull();
  await eventually(() => bob.locator('#notice').textContent()).toBe('');
  const table = await tableOn(bob);
  await eventually(() => tableOn(ann)).toEqual(table);
  expect(table.dice).toBeNull();
  expect(table.events.flatMap(({ player }) => player ?? [])).toEqual([ANN, 'Bob']);

  await ann.close();
  await bob.reload();
  await sit(bob, 'Bob');
  expect(await tableOn(bob)).toEqual(table);
  server.kill();
  await notice(bob, 'The connection was lost');
});

test('the server takes only what a player may send', async () => {
  const { address } = await startServer();
  const hear = async (name) => {
    const reader = (await fetch(`${address}/seat?name=${name}`)).body.getReader();
    onTestFinished(() => reader.cancel());
    return JSON.parse(/data: (.*)/.exec(Buffer.from((await reader.read()).value))[1]);
  };
  const { key } = await hear('Ann');
  const post = async (action, as = key) => {
    const body = typeof action === 'string' ? action : JSON.stringify(action);
    const response = await fetch(`${address}/action?key=${as}`, { method: 'POST', body });
    return `${response.status} ${await response.text()}`;
  };
  const bet = (player, amount) => ({ type: 'bet', player, bet: { kind: 'pass', amount } });

  expect(await hear('%20')).toBe('A name has 1 to 20 characters.');
  for (const action of [
    { type: 'roll', roll: 7 },
    { type: 'buyIn', player: 'Ann', amount: 5 },
    'roll',
  ]) {
    expect(await post(action)).toBe('400 That is not a move that a player may make.');
  }
  expect(await post(bet('Bob', 5))).toBe('400 You may move only your own chips.');
  expect(await post(bet('Ann', 1001))).toMatch(/^400 .*1,?000/);
  expect(await post(bet('Ann', 5), 'Ann')).toMatch(/^403/);
  expect(await post(' '.repeat(1001))).toMatch(/^413/);
  expect(await post(bet('Ann', 5))).toBe('200 ');
  expect((await hear('Bob')).table.players.map(({ rail }) => rail)).toEqual([995, 1000]);
});

test('the server keeps the chips of a player who is away, until the seat is needed', () => {
  const program = `
    import { scriptedDice } from 'simcraps';
    import { createGame } from './server/game.js';
    const game = createGame(scriptedDice([4, 4]), () => {});
    for (const name of 'ABCDEFGH') game.join(name);
    game.act('A', { type: 'bet', player: 'A', bet: { kind: 'pass', amount: 5 } });
    game.act('A', { type: 'roll' });
    const refusals = [game.join('I')];
    for (const name of 'ACD') game.stepAway(name);
    game.act('B', { type: 'roll' });
    refusals.push(game.join('A'), game.join('B'), game.join('I'));
    const { players } = game.view();
    console.log(JSON.stringify([refusals, players.map(({ id }) => id).join(''), players[0].rail]));`;
  expect(JSON.parse(node('--input-type=module', '-e', program).stdout)).toEqual([
    ['The table is full.', null, 'B is already here.', null],
    'ABDEFGHI',
    1005,
  ]);
});

test('the chat bot keeps its table from one message to the next', () => {
  const say = (name, text) => node('chat/say.js', name, text).stdout;
  const saved = () => Table.restore(readFileSync(join(app, 'table.json'), 'utf8'));

  const [, shown] = /say\.js Ann .*\n([^`]*)/.exec(readFileSync('docs/examples.md', 'utf8'));
  expect(say('Ann', 'a nickel yo and 10 on the line')).toBe(shown);
  expect(say('Bob', '$12 six and eight')).toContain('Bob bets $12 to place the 8.');
  const before = saved();
  expect(say('Bob', 'press the sicks')).toContain('"sicks"');
  expect(say('Bob', 'press the 6 and 900 on the field')).toContain('costs');
  expect(say('Bob', 'roll')).toBe('Ann has the dice.\n');
  mkdirSync(join(app, 'table.json.lock'));
  expect(say('Bob', 'press the 6')).toContain('busy');
  rmdirSync(join(app, 'table.json.lock'));
  expect(saved()).toEqual(before);
  say('Bob', 'press the 6');
  expect(saved().players.map(({ rail }) => rail)).toEqual([485, 464]);
  const rolled = Table.reduce(saved(), { type: 'roll' });
  expect(say('Ann', 'roll')).toContain('eleven');
  expect(saved()).toEqual(rolled);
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
