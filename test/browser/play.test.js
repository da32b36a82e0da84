import { expect, test } from 'vitest';
import { scriptedDice } from '../../src/entries/index.ts';
import { Table } from '../../src/entries/table.ts';
import { PATIENTLY } from './harness.js';
import { PHONE, storedBy, turnStorageOff, useVisitor } from './visitor.js';

const GAME = 'simcraps-play:game';
const open = useVisitor();
const tableIn = (save) => Table.restore(JSON.parse(save).state.table);

test('on a phone, it keeps its game over a reload, and the way back from a fresh start', async () => {
  const { page, button, press, table, says, expectFitForAPhone } = await open('play/', PHONE);
  const pass = await button('Pass').boundingBox();
  const dock = await page.locator('[part=dock]').boundingBox();
  expect(dock.y - pass.y).toBeGreaterThanOrEqual(36);

  await press('Pass', 'Roll', 'Field');
  const played = await table();
  const panel = () => page.locator('[part=panel]').textContent();
  const figures = await panel();
  await page.reload();
  expect([await table(), await panel()]).toEqual([played, figures]);

  await press('Start afresh');
  expect((await table()).players).toMatchObject([{ rail: 1000, bets: [] }]);
  await says('#earlier time', String(new Date().getFullYear()));
  await expectFitForAPhone();
  await press('Go back');
  expect([await table(), await panel()]).toEqual([played, figures]);
});

test('what the released site stored opens whole, and is deleted only on purpose', async () => {
  const stored = storedBy('play');
  const { page, button, press, table, says } = await open('play/', { stored });
  expect(await table()).toEqual(tableIn(stored[GAME]));
  expect(await page.locator('[part=stats]').textContent()).toMatch(/table\$20.*Rolls1.*3825137494/);
  const games = () => page.locator('#earlier li b').allInnerTexts();
  expect(await games()).toEqual(['$990 on the rail', '$1,000 on the rail']);
  await says('#earlier ul', 'No date');

  await press('Resume');
  expect(await table()).toEqual(tableIn(stored['simcraps-play:earlier:1']));
  await button('Delete').dblclick();
  expect(await games()).toEqual(['$980 on the rail', '$1,000 on the rail']);
  await press('Delete', 'Delete for good');
  await page.reload();
  await press('Resume');
  expect(await table()).toEqual(tableIn(stored['simcraps-play:earlier:0']));
  expect(await games()).toEqual(['$990 on the rail']);
});

test("a visitor chooses house rules and watches a strategy of the lab's", async () => {
  const files = ['name: <b>Mine</b>\nfield: 35', 'name: Broken\nfield: lots'];
  const stored = { 'simcraps-lab:files': JSON.stringify(files) };
  const { page, press, table, says, expectFitForAPhone } = await open('play/', {
    stored,
    ...PHONE,
  });
  await press('Pass', 'Rules and strategy');
  await expectFitForAPhone();
  expect(await page.locator('optgroup').first().locator('option').allTextContents()).toEqual([
    '<b>Mine</b>',
  ]);
  await page.getByLabel('Least bet').selectOption('$10 minimum');
  await page.getByLabel('A strategy to watch').selectOption('<b>Mine</b>');
  await press('Start');
  await expect
    .poll(() => page.locator('[part=rolls]').textContent(), PATIENTLY)
    .toContain('Your $35 field bet');
  await says('#earlier ul', '$995 on the rail');

  await page.reload();
  await press('Start afresh');
  expect((await table()).rules.limits.min).toBe(10);
  await says('#rules', 'Standard craps, $10 minimum, 3-4-5× odds');
});

test('a game that goes broke starts again at the table, and is kept', async () => {
  const last = Table.create({ players: [{ id: 'player', rail: 5 }], dice: scriptedDice([2, 2]) });
  const save = JSON.parse(storedBy('play')[GAME]);
  save.state = { table: Table.save(last), panel: null };
  const { press, table, says } = await open('play/', { stored: { [GAME]: JSON.stringify(save) } });
  await press('Pass', 'Roll');
  await says('[part=call]', 'You are out of money.');
  await press('Start again');
  expect((await table()).players[0].rail).toBe(1000);
  await says('#earlier ul', '$0 on the rail');
});

test('it follows another tab, and shelves a game that it had not heard of', async () => {
  const first = await open('play/');
  const second = await first.openTab();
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

test('it says that a save is damaged or a store is full, and loses nothing', async () => {
  const damaged = '{"format":"simcr';
  const { page, press, table, says } = await open('play/', { stored: { [GAME]: damaged } });
  await says('#notice', 'damaged');
  const download = page.getByRole('link', { name: 'Download' });
  expect(await download.evaluate(async ({ href }) => (await fetch(href)).text())).toBe(damaged);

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

test('with storage off, it says so and still plays', async () => {
  const { press, table, says } = await open('play/', { prepare: turnStorageOff });
  await says('#unkept', 'off or full');
  await press('Pass', 'Start afresh', 'Go back');
  expect((await table()).players[0].rail).toBe(995);
});
