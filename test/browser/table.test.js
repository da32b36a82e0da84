import axe from 'axe-core';
import { expect, test } from 'vitest';
import { scriptedDice } from '../../src/entries/index.ts';
import { IN_FIREFOX } from '../support/browser.js';
import { coveredTable } from '../support/covered-table.js';
import { PATIENTLY, STILL, usePages } from './harness.js';

const newPage = usePages();

async function open(attributes, { width = 1200, height = 740, ...options } = {}) {
  const page = await newPage({ viewport: { width, height }, ...options });
  await page.setContent(
    `<!doctype html><html lang="en"><title>Test</title><main><h1>Test</h1><craps-table ${attributes}></craps-table></main>`,
  );
  await page.addScriptTag({ path: 'dist/craps-table.global.js' });
  const table = page.locator('craps-table');
  return {
    page,
    table,
    button: (name) => table.getByRole('button', { name, exact: true }),
    text: (part) => table.locator(`[part=${part}]`).textContent(),
    bets: () => table.evaluate((element) => element.table.players[0].bets),
  };
}

test.each([
  ['light', 1200],
  ['dark', 360],
])('crowded, %s at %i px: it fits, can be hit, and passes axe', async (colorScheme, width) => {
  const { page, table } = await open('strategy="pass"', {
    ...STILL,
    colorScheme,
    width,
    height: 2600,
  });
  await table.evaluate(
    (element, state) => {
      element.table = state;
      element.shadowRoot.querySelector('details').open = true;
    },
    coveredTable(['Ann', 'Bob'.repeat(40)], null, 999_999_990),
  );

  const faults = await table.evaluate(
    ({ shadowRoot }, least) => {
      const targets = [...shadowRoot.querySelectorAll('button, input, summary')];
      return (
        targets
          // In a tray, a bet lies under its odds.
          .filter((target) => target.checkVisibility({ visibilityProperty: true }))
          .filter((target) => !target.matches('.tray > :first-child'))
          .flatMap((target) => {
            const { left, top, width, height } = target.getBoundingClientRect();
            const isOnTop = target.contains(
              shadowRoot.elementFromPoint(left + width / 2, top + height / 2),
            );
            const name = target.ariaLabel ?? target.textContent;
            return isOnTop && Math.min(width, height) >= least
              ? []
              : `${name}: ${width} by ${height}`;
          })
      );
    },
    width < 400 ? 43.5 : 36,
  );
  expect(faults).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);

  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  expect(violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);
});

test('the keyboard alone bets, and is three tabs from Roll', async () => {
  const { page, text, bets } = await open('rolls="5-6"', STILL);
  for (const key of ['Tab', 'Enter', 'ArrowUp', 'ArrowUp']) await page.keyboard.press(key);
  expect(await text('hint')).toContain('Field: Pays');
  for (const key of ['Tab', 'ArrowRight', 'Shift+Tab', 'Space']) await page.keyboard.press(key);
  expect(await bets()).toEqual([
    { kind: 'pass', amount: 5 },
    { kind: 'field', amount: 25 },
  ]);
  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  expect(await text('net')).toBe('+$30');
});

test('on a phone, a spot explains itself and takes a bet, with Roll in sight', async () => {
  // Firefox's driver has no touch.
  const press = (target) => (IN_FIREFOX ? target.click() : target.tap());
  const options = { ...STILL, width: 360, ...(IN_FIREFOX ? {} : { hasTouch: true }) };
  const { table, button, text, bets } = await open('rolls="2-2"', options);
  await press(table.getByRole('radio', { name: 'Explain' }));
  await press(button('Place 5'));
  expect([await text('hint'), await bets()]).toEqual([expect.stringContaining('4.00%'), []]);
  await press(table.getByRole('radio', { name: '$25' }));
  await press(button('Place 5'));
  expect(await text('hint')).toContain('Your $25 wins $35');
  const { y, height } = await button('Roll').boundingBox();
  expect(y + height).toBeLessThanOrEqual(740);
  for (const name of ['Pass', 'Roll', 'Pass odds on 4']) await press(button(name));
  expect((await bets()).at(-1)).toEqual({ kind: 'odds', on: 'pass', number: 4, amount: 25 });
});

test("a server's roll flies first, and is then told once and paid", async () => {
  const { table } = await open('speed="2"', { width: 360 });
  const start = coveredTable(['Ann'], scriptedDice([[3, 4]]));
  const seen = await table.evaluate(async (element, state) => {
    const other = document.createElement('craps-table');
    other.table = element.table = state;
    const reply = await other.dispatch({ type: 'roll' });
    const heard = [];
    element.addEventListener('craps-table-event', ({ detail }) => heard.push(detail));
    const landed = new Promise((resolve) =>
      element.addEventListener('craps-table-change', resolve),
    );
    element.table = reply;
    const inTheAir = heard.length;
    element.table = reply;
    await landed;
    let moving = 0;
    while (moving === 0) {
      await new Promise(requestAnimationFrame);
      moving = element.shadowRoot.querySelectorAll('.passing .stack').length;
    }
    return { inTheAir, moving, heard, events: reply.events };
  }, start);
  expect([seen.inTheAir, seen.heard]).toEqual([0, seen.events]);
  expect(seen.moving).toBeGreaterThan(10);
  await expect.poll(() => table.locator('.passing .stack').count(), PATIENTLY).toBe(0);
});

test.each([360, 800])('at %i px, no spot shifts as bets travel and take odds', async (width) => {
  const { table, button, bets } = await open('rolls="4 9"', { ...STILL, width, height: 1400 });
  const places = () =>
    table
      .locator('.spot')
      .evaluateAll((spots) =>
        spots
          .filter((spot) => spot.dataset.kind !== 'odds')
          .map((spot) => [spot.ariaLabel, spot.getBoundingClientRect().y]),
      );
  const before = await places();
  const names = ['Roll', 'Come', "Don't come", 'Roll', 'Come odds on 9', "Don't come odds on 9"];
  for (const name of names) await button(name).click();
  expect(await places()).toEqual(before);

  await table.getByRole('radio', { name: 'Take down' }).click();
  for (const name of ["Don't come odds on 9", "Don't come on 9"]) await button(name).click();
  expect((await bets()).map(({ kind }) => kind)).toEqual(['come', 'odds']);
});

test('a table that narrows moves its buy bets to the drawer', async () => {
  const { page, table } = await open('', STILL);
  await page.setViewportSize({ width: 360, height: 640 });
  await expect.poll(() => table.locator('summary').textContent(), PATIENTLY).toContain('buy');
});

test("on a short phone, a strategy's buttons leave the pass line in sight", async () => {
  const options = { ...STILL, width: 360, height: 640 };
  const { table, button } = await open('strategy="pass"', options);
  await table.evaluate((element) => element.scrollIntoView());
  const pass = await button('Pass').boundingBox();
  const dock = await table.locator('[part=dock]').boundingBox();
  expect(pass.y + pass.height).toBeLessThanOrEqual(dock.y);
});

test('a double click on Roll throws once', async () => {
  const { page, button } = await open('', STILL);
  // Firefox's driver would send two single clicks.
  if (IN_FIREFOX)
    for (const detail of [1, 2]) await button('Roll').dispatchEvent('click', { detail });
  else await button('Roll').dblclick();
  expect(await page.locator('.rolls li').count()).toBe(1);
});

test('as a table scrolls into view, its dock leaves the top of the felt in sight', async () => {
  const { table, button } = await open('style="margin-top: 500px"', { ...STILL, width: 360 });
  const spot = await button('Place 6').boundingBox();
  const dock = await table.locator('[part=dock]').boundingBox();
  const felt = await table.locator('[part=felt]').boundingBox();
  expect(dock.y).toBeGreaterThan(spot.y + spot.height);
  expect(dock.y).toBeLessThan(felt.y + felt.height);
});

test("the panel catches up with a roll's chips, once they have started to move", async () => {
  const { table, button, text } = await open('rolls="5-6" speed="8"');
  for (const name of ['Pass', 'Roll']) await button(name).click();
  await expect.poll(() => text('rolls'), PATIENTLY).toContain('Your $5 pass bet wins $5');
  await expect.poll(() => table.locator('.stack:not(.rack *)').count(), PATIENTLY).toBe(0);
});

test.each([
  ['bets="pass odds"', ['none']],
  ['bets="dontPass"', ['none']],
  ['', [expect.stringMatching(/pass|attr/i), expect.stringMatching(/pass|attr/i)]],
])("a line's upright label is printed only where it fits: %s", async (attributes, labels) => {
  const { table } = await open(attributes, STILL);
  const printed = table
    .locator('.arm')
    .evaluateAll((arms) => arms.map((arm) => getComputedStyle(arm, '::before').content));
  expect(await printed).toEqual(labels);
});
