// Pages with probes, and handles on their first <craps-game>. Opening a page costs more than most
// tests do, so they are shared. Frames pass only when asked for, unless `realFrames` is set.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, onTestFinished } from 'vitest';
import { seededDice, Simulation } from '../../../src/entries/index.ts';
import { installProbes } from '../../support/element-probes.js';
import { usePages } from '../harness.js';

export const SCRIPT_URL = new URL('../../../dist/craps-game.global.js', import.meta.url).href;
export const SCRIPT = `<script src="${SCRIPT_URL}"></script>`;
export const ROLL = { type: 'roll' };
export const PLAY_GAME = { type: 'playGame' };

export const seeded = (seed, config) =>
  Simulation.create({ balance: 1000, bet: 100, ...config, dice: seededDice(seed) });

/** What the library makes of some actions: the last state, and every event from `started` on. */
export function replay(state, actions) {
  const events = [...state.events];
  for (const action of actions) events.push(...(state = Simulation.reduce(state, action)).events);
  return { state, events };
}

const newPage = usePages({ shared: true });
const folder = mkdtempSync(join(tmpdir(), 'craps-game-'));
afterAll(() => rmSync(folder, { recursive: true }));

const pages = new Map();
/** The pages that have loaded the script, and nothing else. */
const plainPages = new Set();

async function pageFor({ viewport = { width: 900, height: 1000 }, ...options }) {
  const key = JSON.stringify(options);
  if (!pages.has(key)) {
    const { realFrames = false, ...rest } = options;
    pages.set(key, await newPage({ viewport, ...rest }));
    await pages.get(key).addInitScript(installProbes, realFrames);
  }
  const page = pages.get(key);
  if (String(Object.values(page.viewportSize())) !== String(Object.values(viewport)))
    await page.setViewportSize(viewport);
  // Nothing plays on behind the next test.
  onTestFinished(() => page.evaluate(() => document.body.replaceChildren()));
  return page;
}

async function load(page, html) {
  const file = join(folder, 'page.html');
  writeFileSync(
    file,
    `<!doctype html><html lang="en"><meta charset="utf-8"><title>Test</title>${html}`,
  );
  await page.goto(pathToFileURL(file).href);
}

const mainOf = (body) => `<main><h1 tabindex="-1">Test</h1>${body}</main>`;

/** Loads some HTML from a file, for a test of loading, or one that leaves traces in its page. */
export async function open(body, { head = SCRIPT, ...options } = {}) {
  const page = await pageFor(options);
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  onTestFinished(() => page.removeAllListeners('request'));
  plainPages.delete(page);
  await load(page, head + mainOf(body));
  await page.evaluate(() => window.probes.look());
  return { page, requests, ...handlesOn(page) };
}

/** Puts a game into a page that has already loaded the script. */
export async function openGame(attributes, options = {}) {
  const page = await pageFor(options);
  if (!plainPages.has(page)) await load(page, SCRIPT);
  plainPages.add(page);
  await page.evaluate(
    (html) => {
      for (const heard of [window.probes.events(), window.probes.changes()]) heard.length = 0;
      document.body.innerHTML = html;
      document.querySelector('h1').focus();
      return window.probes.look();
    },
    mainOf(`<craps-game ${attributes}></craps-game>`),
  );
  return { page, ...handlesOn(page) };
}

/** Runs in the page, and finds a button in one call where a locator makes many. */
function middleOf(name) {
  const buttons = document.querySelector('craps-game').shadowRoot.querySelectorAll('button');
  const button = [...buttons].find((each) => each.textContent === name && each.checkVisibility());
  if (!button) throw new Error(`There is no button "${name}"`);
  button.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = button.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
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
      for (const name of names) await page.mouse.click(...(await page.evaluate(middleOf, name)));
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
    state: () => page.evaluate(() => document.querySelector('craps-game').simulation),
    text: (part) => game.locator(`[part~=${part}]`).innerText(),
    alerts: () => page.getByRole('alert').allInnerTexts(),
    ...Object.fromEntries(
      ['look', 'pass', 'faces', 'events', 'changes', 'waiting'].map((name) => [name, probe(name)]),
    ),
  };
}
