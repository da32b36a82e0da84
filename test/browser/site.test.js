import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import axe from 'axe-core';
import { beforeAll, describe, expect, test } from 'vitest';
import { LESSONS } from '../../docs/apps/learn/lessons.js';
import { PAGES, writeSite } from '../../docs/site.js';
import { spotName } from '../../src/entries/table.ts';
import { PATIENTLY, STILL, usePages } from './harness.js';
import { stepOn } from './tutorial-reader.js';

const BASE = 'http://localhost/some/folder/';
const PHONE = { viewport: { width: 360, height: 640 } };
const GAME = 'simcraps-play:game';
const newPage = usePages();
let folder;

beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'simcraps-site-'));
  await writeSite(folder);
  return () => rmSync(folder, { recursive: true });
});

/** The written site answers the browser's requests, and none reaches the network. */
function host(route) {
  const url = route.request().url();
  const path = join(
    folder,
    url
      .slice(BASE.length)
      .replace(/#.*/, '')
      .replace(/(?<=^|\/)$/, 'index.html'),
  );
  const isOurs = url.startsWith(BASE) && existsSync(path);
  expect.soft(isOurs, `${url} is in the site`).toBe(true);
  return isOurs ? route.fulfill({ path }) : route.abort();
}

async function visit(page, path) {
  await page.route(/^http/, host);
  await page.goto(BASE + path);
  return {
    page,
    async press(...names) {
      for (const name of names)
        await page.getByRole('button', { name, exact: true }).first().click();
    },
    table: () => page.locator('craps-table').evaluate((element) => element.table),
    says: (selector, words) =>
      expect.poll(() => page.locator(selector).innerText(), PATIENTLY).toContain(words),
  };
}

const open = async (path, options) => visit(await newPage({ ...STILL, ...options }), path);

async function expectFitForAPhone(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ exclude: 'craps-table' }));
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
}

test('every page has the same header, which leads to them all and marks its own', () => {
  const pages = ['', ...Object.keys(PAGES).map((name) => `${name}/`)];
  for (const page of pages) {
    const [nav] = /<nav class="site".*?<\/nav>/s.exec(
      readFileSync(join(folder, page, 'index.html')),
    );
    const targets = (links) =>
      [...nav.matchAll(links)].map(([, href]) =>
        new URL(href, BASE + page).href.slice(BASE.length),
      );
    expect(targets(/href="(.*?)"/g)).toEqual(['', '#game', 'tutorial/', 'play/', 'lab/', 'learn/']);
    expect(targets(/href="(.*?)" aria-current/g)).toEqual([page]);
  }
});

test('the front page and the tutorial work from a folder of any host', async () => {
  const { page } = await open('');
  expect(await page.locator('craps-game:not(:defined)').count()).toBe(0);
  await page.locator('a[href="tutorial/"]').first().click();
  await page.waitForURL(`${BASE}tutorial/`);
  const { check, solution } = stepOn(page, 'game');
  expect(await check(await solution())).toMatch(/^Right/);
  expect(await page.locator('section craps-game:defined').count()).toBe(7);
  expect(await page.getByRole('alert').count()).toBe(0);
});

describe('Play', () => {
  test('keeps its game over a reload, and the way back from a fresh start', async () => {
    const { page, press, table, says } = await open('play/', PHONE);
    await press('Pass', 'Roll', 'Field');
    const played = await table();
    const panel = () => page.locator('[part=panel]').textContent();
    const figures = await panel();
    await page.reload();
    expect([await table(), await panel()]).toEqual([played, figures]);

    await press('Start afresh');
    expect((await table()).players).toMatchObject([{ rail: 1000, bets: [] }]);
    await expectFitForAPhone(page);
    await press('Go back');
    expect([await table(), await panel()]).toEqual([played, figures]);

    await press('OK', 'Start afresh', 'Field');
    await page.reload();
    await press('Resume');
    expect(await table()).toEqual(played);
    await says('#earlier ul', '$995 on the rail');
  });

  test('opens with the pass line clear of the dock on a short phone', async () => {
    const { page } = await open('play/', { ...PHONE, viewport: { width: 360, height: 640 } });
    const pass = await page.getByRole('button', { name: 'Pass', exact: true }).boundingBox();
    const dock = await page.locator('[part=dock]').boundingBox();
    expect(dock.y - pass.y).toBeGreaterThanOrEqual(36);
  });

  test('follows another tab, and shelves a game that it had not heard of', async () => {
    const first = await open('play/');
    const second = await visit(await first.page.context().newPage(), 'play/');
    await second.press('Pass');
    await first.says('#notice', 'another tab');
    expect(await first.table()).toEqual(await second.table());
    await second.page.close();

    // A page hears no event for its own writing, just as a frozen tab hears none.
    const older = await first.page.evaluate((key) => localStorage.getItem(key), GAME);
    await first.press('Field');
    await first.page.evaluate((entry) => localStorage.setItem(...entry), [GAME, older]);
    await first.press('Field');
    await first.says('#notice', 'Another tab had played on');
    await first.says('#earlier ul', '$995 on the rail');
  });

  test('says that a save is damaged or a store is full, and loses nothing', async () => {
    const { page, press, table, says } = await open('play/');
    await page.evaluate((key) => localStorage.setItem(key, '{"format":"simcr'), GAME);
    await page.reload();
    await says('#notice', 'damaged');
    const download = page.getByRole('link', { name: 'Download' });
    expect(await download.evaluate(async ({ href }) => (await fetch(href)).text())).toBe(
      '{"format":"simcr',
    );

    await press('Pass');
    const played = await table();
    // A store that is full still takes a new value for a key that it has.
    await page.evaluate(() => {
      const { setItem } = Storage.prototype;
      Storage.prototype.setItem = function (key, value) {
        if (this.getItem(key) === null) throw new DOMException('', 'QuotaExceededError');
        setItem.call(this, key, value);
      };
    });
    await press('Start afresh', 'Field');
    await says('#unkept', 'off or full');
    await page.reload();
    expect(await table()).toEqual(played);
  });
});

describe('Learn', () => {
  const MORALS = {
    odds: 'Your $10 in odds won $20. On the line, the same chips win $10.',
    come: 'your come bet won $10',
    place: 'Your $6 won $7',
    dont: 'you win $10',
    middle: 'You won $20, where a fair bet pays $25. The house kept the other $5.',
  };

  test('each lesson is confirmed in sight on a phone, and stays done', async () => {
    const { page, press, says } = await open('learn/', PHONE);
    for (const { id, spot, task, wait } of LESSONS) {
      await says('#coach p', task);
      await press('Show me');
      expect(await page.locator(':focus').last().getAttribute('aria-label')).toBe(spotName(spot));
      await page.keyboard.press('Enter');
      for (const words of wait) {
        await says('#coach p', words);
        await press('Roll');
      }
      await says('#coach p', MORALS[id]);
      const { y, height } = await page.locator('#coach').boundingBox();
      expect([y >= 0, y + height <= 640]).toEqual([true, true]);
      if (id !== 'middle') await page.getByRole('link', { name: 'Next lesson' }).click();
    }
    await page.goto(`${BASE}learn/`);
    await says('#coach p', MORALS.middle);
    expect(await page.locator('.steps .done').count()).toBe(LESSONS.length);
    await expectFitForAPhone(page);
  });

  test('a wrong move spends no roll, and there is always a way on', async () => {
    const { page, press, table, says } = await open('learn/#place');
    await press('Place 5');
    await says('#coach p', 'That is Place 5, and this lesson is about Place 6');
    const before = await table();
    await press('Roll');
    await says('#coach p', 'The dice can wait');
    expect(await table()).toEqual(before);
    await press('Place 6', 'Roll', 'Roll', 'Roll');
    await says('#coach p', 'That was the last roll');
    await press('Clear');
    await says('#coach p', 'no more rolls');

    await page.getByRole('link', { name: 'The don’t side' }).click();
    await press("Don't pass", 'Roll', 'Clear');
    await says('#coach p', 'cannot be bet now');
    await press('Start over');
    await says('#coach p', 'Put a chip on Don’t pass');

    const other = await visit(await page.context().newPage(), 'learn/#dont');
    await other.press("Don't pass");
    await says('#coach p', 'Now roll');
  });
});

test('with storage off, both pages say so and still play', async () => {
  const page = await newPage(STILL);
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('', 'SecurityError');
      },
    });
  });
  const { press, table, says } = await visit(page, 'play/');
  await says('#unkept', 'off or full');
  await press('Pass', 'Start afresh', 'Go back');
  expect((await table()).players[0].rail).toBe(995);
  await page.goto(`${BASE}learn/#middle`);
  await press('Any 7', 'Roll');
  await says('#coach p', 'Done');
  expect(await page.locator('#unkept').isVisible()).toBe(true);
});
