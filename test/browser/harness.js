import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { seededDice, Simulation } from '../../src/entries/index.ts';
import { IN_FIREFOX, launchBrowser, launchFirefox } from '../support/browser.js';
import { installProbes } from '../support/element-probes.js';

export const SCRIPT_URL = new URL('../../dist/craps-game.global.js', import.meta.url).href;
export const SCRIPT = `<script src="${SCRIPT_URL}"></script>`;
export const ROLL = { type: 'roll' };
export const PLAY_GAME = { type: 'playGame' };
/** With reduced motion, each roll lands at once. */
export const STILL = { reducedMotion: 'reduce' };
/** For every wait, on a machine that may be very busy. */
export const PATIENTLY = { timeout: 100_000 };

export const seeded = (seed, config) =>
  Simulation.create({ balance: 1000, bet: 100, ...config, dice: seededDice(seed) });

/** What the library makes of some actions: the last state, and every event from `started` on. */
export function replay(state, actions) {
  const events = [...state.events];
  for (const action of actions) events.push(...(state = Simulation.reduce(state, action)).events);
  return { state, events };
}

/** Gives a test file a way to open pages. An error that a page leaves uncaught fails the test. */
export function usePages() {
  const [errors, pages, browsers] = [[], [], new Map()];
  afterEach(async () => {
    await Promise.all(pages.splice(0).map((page) => page.context().close()));
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(() => Promise.all([...browsers.values()].map(async (each) => (await each).close())));

  return async function newPage(options) {
    const { colorScheme = 'light', reducedMotion = 'no-preference' } = options;
    // One Chromium serves every page, but each colour scheme and motion needs a Firefox of its own.
    const key = IN_FIREFOX ? `${colorScheme} ${reducedMotion}` : '';
    if (!browsers.has(key))
      browsers.set(key, IN_FIREFOX ? launchFirefox(options) : launchBrowser());
    const context = await (await browsers.get(key)).newContext(options);
    context.setDefaultTimeout(PATIENTLY.timeout);
    const page = await context.newPage();
    page.on('pageerror', (error) => errors.push(error.message));
    pages.push(page);
    return page;
  };
}

/** Gives a test file pages with probes, and handles on their first `<craps-game>`. */
export function useBrowser() {
  const newPage = usePages();
  let folder;
  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), 'craps-game-'));
    return () => rmSync(folder, { recursive: true });
  });

  async function visit(url, { realFrames = false, ...options } = {}) {
    const page = await newPage({ viewport: { width: 900, height: 1000 }, ...options });
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await page.addInitScript(installProbes, realFrames);
    await page.goto(url);
    return { page, requests, ...handlesOn(page) };
  }

  /** Opens some HTML from a file. Frames pass only when asked for, unless `realFrames` is set. */
  async function open(body, { head = SCRIPT, ...options } = {}) {
    const file = join(folder, 'page.html');
    const start = '<!doctype html><html lang="en"><meta charset="utf-8"><title>Test</title>';
    writeFileSync(file, `${start}${head}<main><h1>Test</h1>${body}</main>`);
    const opened = await visit(pathToFileURL(file).href, options);
    await opened.look();
    return opened;
  }

  const openGame = (attributes, options) =>
    open(`<craps-game ${attributes}></craps-game>`, options);
  return { visit, open, openGame };
}

function handlesOn(page) {
  const game = page.locator('craps-game').first();
  const button = (name) => game.getByRole('button', { name, exact: true });
  const probe = (name) => (argument) =>
    page.evaluate(([key, value]) => window.probes[key](value), [name, argument]);
  return {
    game,
    button,
    async press(...names) {
      for (const name of names) await button(name).click({ force: true });
    },
    async type(label, text) {
      // By keys: in Firefox, `fill` sets the value from a script, and no `change` follows that.
      await game.getByLabel(label, { exact: true }).selectText();
      await page.keyboard.type(text);
      await page.keyboard.press('Enter');
    },
    set: (attributes) =>
      game.evaluate((element, entries) => {
        for (const [name, value] of entries) {
          if (value === null) element.removeAttribute(name);
          else element.setAttribute(name, value);
        }
      }, Object.entries(attributes)),
    state: () => game.evaluate((element) => element.simulation),
    text: (part) => game.locator(`[part~=${part}]`).innerText(),
    alerts: () => page.getByRole('alert').allInnerTexts(),
    ...Object.fromEntries(
      ['look', 'pass', 'faces', 'events', 'changes', 'waiting'].map((name) => [name, probe(name)]),
    ),
  };
}
