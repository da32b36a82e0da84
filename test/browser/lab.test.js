import axe from 'axe-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { writeLink } from '../../docs/apps/lab/model/link.js';
import { serve } from '../../docs/serve.js';
import { setupOf } from '../site/lab/setups.js';
import { PATIENTLY, STILL, usePages } from './harness.js';

const newPage = usePages();
let server;
beforeAll(async () => {
  server = await serve();
});
afterAll(() => server?.close());

async function visit(page, fragment = '') {
  await page.goto(`${server.url}lab/${fragment}`);
  const press = (name) => page.getByRole('button', { name }).first().click();
  const editor = page.getByLabel('Bets of strategy A');
  return {
    page,
    press,
    editor,
    picker: page.getByLabel('Strategy A', { exact: true }),
    textOf: (selector) =>
      expect.poll(() => page.locator(selector).first().textContent(), PATIENTLY),
    file: () => expect.poll(() => editor.inputValue(), PATIENTLY),
    /** The lab reloads for another link, which `goto` would take for an interruption. */
    follow: (link) =>
      Promise.all([
        page.waitForEvent('load'),
        page.evaluate((url) => void setTimeout(() => window.location.assign(url)), link),
      ]),
    async write(text) {
      if (!(await editor.isVisible())) await page.getByText('Edit its bets').first().click();
      await editor.fill(text);
    },
  };
}
const open = async (fragment, options) => visit(await newPage({ ...STILL, ...options }), fragment);
const linkTo = async (...setup) => (await writeLink(setupOf(...setup))).fragment;

test('one click gives results, which replay, outlast a reload, and go stale', async () => {
  const { page, press, textOf } = await open();
  await textOf('.worth').toContain('0.37%');
  await press('Play 5,000 sessions');
  await textOf('#verdict').toMatch(/^Pass with odds \(A\) did best/);

  const result = await page.locator('.sessions b').last().textContent();
  await page.locator('.sessions button').last().click();
  await press('Run to the end');
  await page.locator('craps-table').scrollIntoViewIfNeeded();
  await textOf('#ending').toBe(`Over after 200 rolls, at ${result}.`);
  const rail = 1000 + Number(result.replace(/[$,]/g, ''));
  await textOf('craps-table [part~=rail]').toContain(`$${rail.toLocaleString('en-US')}`);
  expect((await page.getByRole('alert').allTextContents()).join('')).toBe('');

  await page.reload();
  await textOf('#played').toMatch(/^5,000 sessions/);
  await page.getByLabel('Bankroll').fill('500');
  await textOf('#stale').toMatch(/out of date/);
  await page.getByLabel('Bankroll').fill('$1000');
  await textOf('#stale').toBe('');
});

test('Stop keeps what was played', async () => {
  const { page, press, textOf } = await open();
  await page.getByLabel('Sessions', { exact: true }).fill('1,000,000');
  await page.keyboard.press('Enter');
  await textOf('#count').toMatch(/of 1,000,000/);
  await press('Stop');
  await textOf('#played').toMatch(/^[\d,]+ of 1,000,000 sessions/);
});

test('each mistake shows where it is, for as long as it is there', async () => {
  const { page, press, textOf, write } = await open();
  await write('pass: 10\nods: full');
  await page.getByLabel('Bankroll').fill('abc');
  await page.getByLabel('Rolls', { exact: true }).fill('0');
  await textOf('#mistake-A').toMatch(/^Line 2: .*"odds"/);
  await textOf('.marked').toBe('ods: full');
  await press('Play the sessions');
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe('TEXTAREA');

  await write('pass: 10');
  await page.getByLabel('Bankroll').fill('400');
  const errors = await page.locator('.error:not(:empty), .marked').allTextContents();
  expect(errors).toEqual(['Type a whole number from 1 to 2,000.']);
  await textOf('.worth').toContain('1.41%');
});

test('work survives a second tab, being replaced, a reload and a link', async () => {
  const older = await open();
  const { page, press, picker, follow, write, file, textOf } = await visit(
    await older.page.context().newPage(),
  );
  const mine = 'name: Mine\nfield: 15';
  await write(mine);
  await older.file().toBe(mine);
  await older.page.getByLabel('Bankroll').fill('750');
  await expect.poll(() => page.getByLabel('Bankroll').inputValue(), PATIENTLY).toBe('750');
  await picker.selectOption({ label: 'Paroli' });
  await press('Undo');
  await file().toBe(mine);
  await picker.selectOption({ label: 'Paroli' });
  await page.reload();
  await picker.selectOption({ label: 'Mine (1)' });

  await follow(await linkTo([{ text: 'come: 5' }]));
  await page.getByText('You are looking at a shared link').waitFor();
  await write('come: 25');
  await page.reload();
  await file().toBe('come: 25');
  await press('Copy a link');
  await textOf('#share-status').toMatch(/link/);
  const shared = await page.getByLabel('Link', { exact: true }).inputValue();
  await page.getByRole('link', { name: 'Back to my own work' }).click();
  await file().toBe(mine);

  await follow(shared.slice(0, -9));
  await page.getByText('This link is damaged').waitFor();
  await file().toBe(mine);
  await follow(shared);
  await page.getByText('You are looking at a shared link').waitFor();
  await file().toBe('come: 25');
});

test.each([
  ['dark', 360],
  ['light', 1280],
])(
  '%s at %i px: text stays text, nothing is clipped, and axe is content',
  async (colorScheme, width) => {
    const name = `<img src=x>${'W'.repeat(40)}`;
    const entries = ['martingale', 'iron-cross', 'dont-pass'].map((builtIn) => ({ builtIn }));
    const fields = { rail: '1,000,000,000', unit: '50,000,000', sessions: '50', rolls: '40' };
    const link = await linkTo([{ text: `name: ${name}\npass: 1 unit` }, ...entries], fields);
    const { page, press, textOf } = await open(link, {
      colorScheme,
      viewport: { width, height: 800 },
    });
    await press('Play 50 sessions');
    await textOf('#legend li').toBe(`A${name}`);
    await page.getByLabel('Rolls', { exact: true }).fill('many');
    await page.locator('details').evaluateAll((all) => all.forEach((one) => (one.open = true)));
    await page.locator('.chart svg').last().waitFor();
    expect(await page.locator('img').count()).toBe(0);

    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run());
    expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      width,
    );
    const clipped = (all) =>
      all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.outerHTML);
    expect(await page.locator('input, button, .card, .key-figures').evaluateAll(clipped)).toEqual(
      [],
    );
  },
);
