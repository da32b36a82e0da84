import { expect, test } from 'vitest';
import { scriptedDice } from '../../../src/entries/index.ts';
import { Table } from '../../../src/entries/table.ts';
import { mount } from './mount.js';

test('a reader who has used up the rolls can start again', async () => {
  const ui = await mount('bets="pass" rolls="7"');
  const opening = ui.element.table;
  ui.press('Pass', 'Roll');
  ui.element.table = ui.heard.change.at(-1);
  ui.press('Start again');
  expect([ui.element.table, ui.text('roll')]).toEqual([opening, 'Roll']);
  expect(ui.heard.change.at(-1)).toEqual(opening);
});

test("a page's own table is not the element's to start again", async () => {
  const ui = await mount('bets="pass" rolls="7"');
  ui.element.table = Table.create({ players: [{ id: 'ann', rail: 50 }], dice: scriptedDice([4]) });
  ui.press('Roll');
  expect([ui.element.table.point, ui.text('roll')]).toEqual([4, 'Roll']);
});

test('the chart of totals says which number is the total', async () => {
  const ui = await mount('bets="pass" rolls="4"');
  ui.press('Roll');
  expect(ui.all('[aria-label*="Total 3: 0, Total 4: 1,"]')).toHaveLength(1);
});

test('auto play stops at the last roll, and leaves its call standing', async () => {
  const ui = await mount('bets="pass" rolls="7" strategy="pass" speed="1000"');
  ui.press('Auto play', 'Roll');
  expect([ui.text('auto'), ui.text('call')]).toEqual([
    'Auto play',
    expect.stringContaining('Seven'),
  ]);
});

test('a total among the rolls settles a hardway by the faces that are drawn', async () => {
  const ui = await mount('rolls="8 4-4"');
  ui.press('Hard 8', 'Roll', 'Hard 8', 'Roll');
  const settled = ui.heard.event.filter(({ type }) => /Won|Lost|rejected/.test(type));
  expect(settled.map(({ type }) => type)).toEqual(['betLost', 'betWon']);
});
