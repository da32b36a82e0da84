import { readFileSync } from 'node:fs';
import { Window } from 'happy-dom';
import { JSDOM } from 'jsdom';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { seededDice, Simulation } from '../../../src/entries/index.ts';

const SCRIPT = readFileSync('dist/craps-game.global.js', 'utf8');
const START = Simulation.create({ balance: 1000, bet: 100, dice: seededDice('1') });

const DOMS = {
  jsdom: () => new JSDOM('', { runScripts: 'outside-only' }).window,
  'jsdom as Jest sets it up': () =>
    new JSDOM('', { runScripts: 'outside-only', pretendToBeVisual: true }).window,
  'happy-dom': () => new Window({ console }),
};

class SilentObserver {
  observe() {}
  disconnect() {}
}

class EagerObserver extends SilentObserver {
  constructor(callback) {
    super();
    this.observe = () => callback([{ isIntersecting: true, contentRect: { width: 800 } }]);
  }
}

const USUAL = {
  matchMedia: () => ({ matches: false, addListener() {}, removeListener() {} }),
  IntersectionObserver: SilentObserver,
  ResizeObserver: SilentObserver,
  requestAnimationFrame: () => 0,
};

const STUBS = {
  'no stubs': {},
  'observers that never fire': USUAL,
  'observers that fire at once': {
    IntersectionObserver: EagerObserver,
    ResizeObserver: EagerObserver,
  },
  'a mocked canvas': { ...USUAL, Path2D: class {} },
  'a mock that has been reset': { matchMedia() {} },
};

/** Any word on the console fails the test: both DOMs report uncaught errors there too. */
function mount(createWindow, stubs, attributes = '') {
  const spies = ['error', 'warn', 'log'].map((name) => vi.spyOn(console, name));
  const window = Object.assign(createWindow(), stubs);
  onTestFinished(() => {
    window.document.body.replaceChildren();
    const noise = spies.flatMap(({ mock }) => mock.calls);
    for (const spy of spies) spy.mockRestore();
    expect(noise).toEqual([]);
  });
  window.eval(SCRIPT);
  window.document.body.innerHTML = `<craps-game seed="1" ${attributes}></craps-game>`;
  return window.document.querySelector('craps-game');
}

describe.each(Object.entries(DOMS))('under %s', (_, createWindow) => {
  test.each(Object.entries(STUBS))('it plays a game, with %s', async (_, stubs) => {
    const game = mount(createWindow, stubs);
    const heard = [];
    game.addEventListener('craps-event', ({ detail }) => heard.push(detail));
    const end = Simulation.reduce(START, { type: 'playGame' });
    expect(await game.dispatch({ type: 'playGame' })).toEqual(end);
    expect(heard).toEqual([...START.events, ...end.events]);
    expect(game.shadowRoot.querySelector('dd').textContent).toBe('1');
  });

  test('its buttons work', async () => {
    const game = await mount(createWindow, {});
    game.shadowRoot.querySelector('[data-piece=skip]').click();
    await vi.waitFor(() => expect(game.simulation).toEqual(Simulation.run(START)), 10_000);
    game.shadowRoot.querySelector('[data-piece=back]').click();
    expect(game.simulation).toEqual(START);
  });

  test('it plays by itself', async () => {
    const game = mount(createWindow, {}, 'autoplay speed="1000"');
    await vi.waitFor(() => expect(game.simulation.metrics.gamesPlayed).toBeGreaterThan(0), 10_000);
  });

  test('a bad attribute is named', async () => {
    const game = await mount(createWindow, {}, 'bet="ten"');
    expect(game.shadowRoot.querySelector('[role=alert]').textContent).toContain('not "ten"');
  });
});
