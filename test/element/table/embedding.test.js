import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { Window } from 'happy-dom';
import { describe, expect, test, vi } from 'vitest';
import { scriptedDice, seededDice } from '../../../src/entries/index.ts';
import { playStrategy, strategies } from '../../../src/entries/strategy.ts';
import { spotOf, Table } from '../../../src/entries/table.ts';
import { bundle } from '../../support/bundle.js';
import { jsdom, load, mount } from './mount.js';

const ROLL = { type: 'roll' };
const PASS = { type: 'bet', player: 'player', bet: { kind: 'pass', amount: 5 } };
const tableWith = (dice) => Table.create({ players: [{ id: 'player', rail: 1000 }], dice });
const START = tableWith(seededDice('1'));

test.each([
  ['jsdom', jsdom],
  ['happy-dom', () => new Window({ console })],
])('under %s, it plays as the engine does, and tells the page', async (_, createWindow) => {
  const ui = await mount('seed="1"', load(createWindow()));
  ui.press('Pass');
  const bet = Table.reduce(START, PASS);
  const states = [START, bet, Table.reduce(bet, ROLL)];
  expect(await ui.element.dispatch(ROLL)).toEqual(states[2]);
  expect(ui.heard).toEqual({
    action: [PASS, ROLL],
    event: states.flatMap(({ events }) => events),
    change: states,
  });
  expect(() => ui.element.dispatch({ type: 'jump' })).toThrow('jump');
});

describe('the property `table`', () => {
  test('restores a game without playing its events, and null starts afresh', async () => {
    const ui = await mount('seed="1"');
    const saved = [PASS, ROLL, ROLL].reduce(Table.reduce, tableWith(scriptedDice([4, 9, 4])));
    ui.element.table = Table.restore(Table.save(saved));
    expect(ui.heard.event).toEqual(START.events);
    ui.press('Roll');
    expect(ui.text('rail')).toBe('$1,005');
    ui.element.table = null;
    expect(ui.element.table).toEqual(START);
    expect(() => (ui.element.table = { ...saved, point: 7 })).toThrow('point');
  });

  test('may be handed back by a store', async () => {
    const ui = await mount('seed="1"');
    ui.element.addEventListener('craps-table-change', ({ detail }) => {
      ui.element.table = JSON.parse(JSON.stringify(detail));
    });
    ui.press('Pass', 'Field', 'Clear');
    expect([ui.heard.change.length, ui.bets()]).toEqual([4, []]);
  });

  test('is kept when it is set before the definition, or before the attributes', async () => {
    const window = jsdom();
    const given = Table.reduce(START, PASS);
    const create = () =>
      Object.assign(window.document.createElement('craps-table'), { table: given });
    const early = window.document.body.appendChild(create());
    load(window);
    const late = create();
    late.setAttribute('rail', '5');
    window.document.body.append(late);
    await Promise.resolve();
    expect([early.table, late.table]).toEqual([given, given]);
  });
});

describe('a save', () => {
  async function played() {
    const ui = await mount('seed="1"');
    ui.press('Field', 'Roll', 'Field', 'Roll');
    return ui;
  }

  test('brings back the game, its panel and the bets to repeat', async () => {
    const first = await played();
    const [saved, panel, { table }] = [first.element.save(), first.text('panel'), first.element];
    const ui = await mount();
    ui.element.restore(saved);
    expect([ui.element.table, ui.text('panel')]).toEqual([table, panel]);
    expect(JSON.parse(ui.element.save())).toEqual(JSON.parse(saved));
    expect(ui.heard.event).toEqual(START.events);
    ui.press('Clear', 'Repeat');
    expect(ui.bets()).toEqual([{ kind: 'field', amount: 5 }]);
  });

  test('of version 1 opens whole', async () => {
    const saved = readFileSync('test/fixtures/stored/v1/table-element.json', 'utf8');
    const { element, text } = await mount();
    element.restore(saved);
    expect(element.table).toMatchObject({ point: 4, players: [{ rail: 1010 }] });
    expect(element.table.rules.vigRounding).toBe('nearest');
    expect(text('stats')).toMatch(/Net\+\$15.*Rolls3.*Seedstored/);
    expect(text('rolls')).toContain('Your $5 field bet wins $10');
  });

  test('of version 1 opens whole, with a table of version 3 and bets made by hand', async () => {
    const saved = readFileSync('test/fixtures/stored/v3/table-element.json', 'utf8');
    const { element, bets } = await mount();
    element.restore(saved);
    expect(bets()).toEqual([
      { kind: 'field', amount: 5 },
      { kind: 'placeToLose', number: 4, amount: 11 },
    ]);
    expect(JSON.parse(element.save())).toEqual(JSON.parse(saved));
  });

  test('opens with new figures if only they are damaged, and is refused otherwise', async () => {
    const { element, text } = await played();
    const [saved, { table }] = [element.save(), element];
    expect(() => element.restore(saved.slice(0, -9))).toThrow('must be JSON');
    expect([element.table, text('stats')]).toEqual([table, expect.stringContaining('Rolls2')]);
    element.restore(saved.replace('"samples":[', '"samples":[7,'));
    expect([element.table, text('stats')]).toEqual([table, expect.stringContaining('Rolls0')]);
  });
});

test('every listener hears the events in order, even if one acts on them', async () => {
  const ui = await mount('rolls="7"');
  const seqs = [];
  ui.element.addEventListener('craps-table-event', ({ detail }) => {
    if (detail.type === 'rolled') void ui.element.dispatch(PASS);
  });
  ui.element.addEventListener('craps-table-event', ({ detail }) => seqs.push(detail.seq));
  ui.press('Pass', 'Roll');
  expect(seqs).toEqual([2, 3, 4, 5]);
});

test('a page that hands over only the last table of a move loses none of its events', async () => {
  const buy = { ...PASS, bet: { kind: 'buy', number: 4, amount: 100 } };
  const alone = await mount('seed="1"');
  void alone.element.dispatch(PASS);
  void alone.element.dispatch(buy);
  alone.press('Clear');
  const told = (ui) => [ui.heard.event, ui.text('call'), ui.text('stats').replace(/Seed.*/, '')];
  const expected = told(alone);

  const ui = await mount('seed="1"');
  let held = START;
  ui.element.addEventListener('craps-table-action', (event) => {
    event.preventDefault();
    held = Table.reduce(held, event.detail);
  });
  for (const action of [PASS, buy]) {
    void ui.element.dispatch(action);
    ui.element.table = held;
  }
  ui.press('Clear');
  ui.heard.change.length = 0;
  ui.element.table = held;
  expect([told(ui), ui.heard.change]).toEqual([expected, [held]]);
});

test('a server that cancels each action alone moves the game, through undo too', async () => {
  const ui = await mount();
  let held = tableWith(null);
  ui.element.table = held;
  ui.element.addEventListener('craps-table-action', (event) => event.preventDefault());
  function exchange(name) {
    ui.press(name);
    expect(ui.element.table).toEqual(held);
    const action = ui.heard.action.at(-1);
    held = Table.reduce(held, action.type === 'roll' ? { ...action, roll: [5, 6] } : action);
    ui.heard.event.length = 0;
    ui.element.table = structuredClone(held);
    ui.element.table = structuredClone(held);
    expect(ui.heard.event).toEqual(held.events);
  }
  for (const name of ['Pass', 'Field', 'Undo', 'Roll']) exchange(name);
  expect(ui.heard.action.map(({ type }) => type)).toEqual(['bet', 'bet', 'takeDown', 'roll']);
  expect([ui.text('net'), ui.text('rail')]).toEqual(['+$5', '$1,005']);
});

describe('a strategy', () => {
  test('bets at one step, and rolls at the next', async () => {
    const ui = await mount('strategy="pass-odds" rolls="4 4"');
    const types = () => ui.heard.action.map(({ type, bet }) => bet?.kind ?? type).join(' ');
    ui.press('Step');
    expect(types()).toBe('pass');
    ui.press('Step', 'Roll');
    expect(types()).toBe('pass roll odds roll');
  });

  test.each(['martingale', 'squeeze-play'])('%s plays itself as in a session', async (name) => {
    const dice = scriptedDice([2, 3, 6, 8, 5, 9, 7, 12, 4, 6, 6, 4, 11]);
    const [strategy, events] = [strategies[name].create(10), []];
    playStrategy(strategy, { rail: 1000, dice, onEvent: (event) => events.push(event) });
    const ui = await mount('speed="1000" autoplay');
    Object.assign(ui.element, { table: tableWith(dice), strategy });
    ui.heard.event.length = 0;
    const played = ui.heard.event;
    const rolls = () => played.filter(({ type }) => type === 'rolled');
    await vi.waitFor(() => expect(rolls()).toHaveLength(13), 20_000);
    expect(played).toEqual(events.slice(2, 2 + played.length));
    expect(ui.control('Auto play')).toBeDefined();
  });

  test('starts again whenever `autoplay` is set, and for no other attribute', async () => {
    const ui = await mount('strategy="pass" speed="0.1" autoplay');
    const isPlayingAfter = async (name, value) => {
      ui.element.setAttribute(name, value);
      await Promise.resolve();
      return ui.text('auto') === 'Pause';
    };
    ui.press('Pause');
    expect(await isPlayingAfter('theme', 'dark')).toBe(false);
    expect(await isPlayingAfter('autoplay', '')).toBe(true);
    expect(await isPlayingAfter('autoplay', 'false')).toBe(false);
  });

  describe('that takes down every bet', () => {
    const sweep = (_, { id, bets }) =>
      bets.map((bet) => ({ type: 'takeDown', player: id, bet: spotOf(bet) }));

    test('leaves those made by hand to be paid, through a save and a move', async () => {
      const ui = await mount('rolls="4 9 7"');
      ui.element.strategy = sweep;
      await Promise.resolve();
      ui.press('Roll', "Don't come", 'Field');
      await ui.element.dispatch({ ...PASS, bet: { kind: 'place', number: 9, amount: 5 } });
      ui.press('Roll');
      expect(ui.text('net')).toBe('+$5');
      ui.element.restore(ui.element.save());
      ui.press('Roll');
      expect(ui.text('call')).toContain("Your $5 don't come bet on 9 wins $5");
    });

    test('leaves a flat bet whose odds were made by hand', async () => {
      const ui = await mount('rolls="4 7"');
      await ui.element.dispatch({ ...PASS, bet: { kind: 'dontPass', amount: 5 } });
      ui.press('Roll', '$25', "Don't pass odds on 4");
      ui.element.strategy = sweep;
      await Promise.resolve();
      ui.press('Roll');
      expect(ui.text('net')).toBe('+$17');
    });
  });

  test('can be dismissed, which leaves its bets and tells the page', async () => {
    const ui = await mount('strategy="pass" rolls="7 7" speed="0.1" autoplay');
    const heard = vi.fn(() => ui.element.strategy);
    ui.element.addEventListener('craps-table-dismiss', heard);
    ui.press('Step', 'Dismiss');
    await Promise.resolve();
    expect(heard).toHaveReturnedWith(null);
    ui.press('Roll', 'Roll');
    expect([ui.control('Step'), ui.text('rail')]).toEqual([undefined, '$1,005']);
  });

  test('that throws is named, until it is replaced', async () => {
    const ui = await mount();
    ui.element.strategy = () => JSON.parse('{');
    await Promise.resolve();
    ui.press('Step');
    expect(ui.text('error')).toContain('the strategy threw');
    ui.element.strategy = null;
    await Promise.resolve();
    expect([ui.text('error'), ui.control('Step')]).toEqual([undefined, undefined]);
  });
});

describe('attributes', () => {
  test('each bad one is named exactly as long as it is bad', async () => {
    const bad = Object.entries({
      rail: 'lots',
      seed: ' ',
      rolls: '4 13',
      rules: '{"odds":-1}',
      chips: '5 0',
      unit: 'euros',
      bets: 'pass lucky',
      strategy: 'hunch',
      speed: '0',
      autoplay: 'maybe',
      theme: 'blue',
    });
    const ui = await mount(bad.map(([name, value]) => `${name}='${value}'`).join(' '));
    const named = () =>
      [...(ui.text('error') ?? '').matchAll(/attribute "(\w+)"/g)].map((m) => m[1]);
    expect(() => ui.element.dispatch(ROLL)).toThrow('"rail"');
    while (bad.length > 0) {
      expect(named().sort()).toEqual(bad.map(([name]) => name).sort());
      ui.element.removeAttribute(bad.shift()[0]);
      await Promise.resolve();
    }
    ui.press('Pass');
    expect([ui.text('error'), ui.text('rail')]).toEqual([undefined, '$995']);
  });

  test.each(['1,25,100', '1, 25, 100', '[100, 25, 1]', '$1 $25 $100'])('chips=%j', async (text) => {
    const ui = await mount(`chips="${text}"`);
    expect(ui.all('.rack .figure').map((chip) => chip.dataset.text)).toEqual(['1', '25', '100']);
  });

  test.each([6, 30, 125])('a chip of $%i looks on the felt as in the rack', async (chip) => {
    const ui = await mount(`chips="${chip}"`);
    ui.press('Field');
    const [onFelt, inRack] = ui.all('.stack').map(({ innerHTML }) => innerHTML);
    expect([onFelt, inRack]).toEqual([expect.stringContaining('--chip'), onFelt]);
  });

  test('only those of the game start it afresh', async () => {
    const ui = await mount('seed="1"');
    ui.press('Pass');
    for (const [name, value] of Object.entries({ seed: '1', speed: '2', chips: '10' })) {
      ui.element.setAttribute(name, value);
    }
    ui.element.removeAttribute('seed');
    ui.element.setAttribute('seed', '1');
    expect(ui.bets()).toHaveLength(1);
    ui.element.setAttribute('rail', '$2,000');
    expect(ui.element.table.players).toEqual([{ id: 'player', rail: 2000, bets: [] }]);
  });
});

describe('the package', () => {
  test('is at most 75 kB gzipped, as a script or in a bundle, with no YAML parser', async () => {
    const script = readFileSync('dist/craps-table.global.js', 'utf8');
    for (const code of [script, await bundle(`import 'simcraps/table-element';`)]) {
      expect([code.includes('craps-table'), code.includes('tag:yaml.org')]).toEqual([true, false]);
      expect(gzipSync(code).length).toBeLessThanOrEqual(75_000);
    }
  });

  test('costs users of <craps-game> nothing', async () => {
    const script = readFileSync('dist/craps-game.global.js', 'utf8');
    for (const code of [script, await bundle(`import 'simcraps/element';`)]) {
      expect(/craps-table|hardway/.exec(code)?.[0]).toBeUndefined();
    }
  });

  test('loads on a server, by import and by require', () => {
    const program = `require('simcraps/table-element'); import('simcraps/table-element').then(() => console.log('ok'))`;
    const args = ['--input-type=commonjs', '--eval', program];
    expect(execFileSync(process.execPath, args, { encoding: 'utf8' })).toBe('ok\n');
  });
});
