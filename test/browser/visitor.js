import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import { expect } from 'vitest';
import { useSite } from '../support/site.js';
import { PATIENTLY, STILL, usePages } from './harness.js';

export const PHONE = { viewport: { width: 360, height: 640 } };

/** What the released site wrote to the browser's storage, on one of its pages. */
export const storedBy = (app) =>
  JSON.parse(readFileSync(`test/fixtures/stored/site/${app}.json`, 'utf8'));

export function turnStorageOff() {
  Object.defineProperty(window, 'localStorage', {
    get() {
      throw new DOMException('', 'SecurityError');
    },
  });
}

/** Gives a test file a visitor's hands on the site's pages that have a `<craps-table>`. */
export function useVisitor() {
  const [site, newPage] = [useSite(), usePages()];

  async function visit(page, path) {
    await page.goto(site.url + path);
    const button = (name) => page.getByRole('button', { name, exact: true }).first();
    return {
      page,
      button,
      // By key, as two clicks in one place would be a double click.
      async press(...names) {
        for (const name of names) await button(name).press('Enter');
      },
      table: () => page.locator('craps-table').evaluate((element) => element.table),
      says: (selector, words) =>
        expect.poll(() => page.locator(selector).innerText(), PATIENTLY).toContain(words),
      openTab: async () => visit(await page.context().newPage(), path),
      async expectFitForAPhone() {
        await page.evaluate(axe.source);
        const { violations } = await page.evaluate(() =>
          window.axe.run({ exclude: 'craps-table' }),
        );
        expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      },
    };
  }

  /** `stored` is in the storage before the first load, and `prepare` runs before each. */
  return async function open(path, { stored = {}, prepare, ...options } = {}) {
    const page = await newPage({ ...STILL, ...options });
    await page.addInitScript((entries) => {
      if (location.protocol === 'http:' && localStorage.length === 0)
        Object.assign(localStorage, entries);
    }, stored);
    if (prepare) await page.addInitScript(prepare);
    return visit(page, path);
  };
}
