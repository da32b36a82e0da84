import { expect, test } from 'vitest';
import { Table } from '../../src/entries/table.ts';
import { PHONE, storedBy, turnStorageOff, useVisitor } from './visitor.js';

const open = useVisitor();

test('on a phone, a reader goes on from what the released site stored', async () => {
  const stored = storedBy('learn');
  const { page, press, table, says, expectFitForAPhone } = await open('learn/', {
    stored,
    ...PHONE,
  });
  const done = () => page.locator('.steps .done').allInnerTexts();
  const saved = JSON.parse(stored['simcraps-learn:table:come']).state.table;
  expect([await table(), await done()]).toEqual([Table.restore(saved), ['Odds', 'Place']]);
  await says('#coach p', 'Your bet has travelled to the 9');
  await press('Roll', 'Roll');
  await says('#coach p', 'Done. The 9 came before a 7');
  const { y, height } = await page.locator('#coach').boundingBox();
  expect([y >= 0, y + height <= 640]).toEqual([true, true]);

  await page.getByRole('link', { name: 'Next lesson' }).click();
  await says('#coach p', 'Your $6 won $7');
  await page.getByRole('link', { name: 'Next lesson' }).click();
  await says('#coach p', 'Put a chip on Don’t pass');
  await press('Show me');
  await page.keyboard.press('Enter');
  await page.reload();
  await says('#coach p', 'Now roll');
  expect(await done()).toEqual(['Odds', 'Come', 'Place']);
  await expectFitForAPhone();
});

test('no roll is spent on a wrong bet or one that is off, and another tab is followed', async () => {
  const { page, press, table, says, openTab } = await open('learn/#place');
  const { dice } = await table();
  await press('Place 5');
  await says('#coach p', 'That is Place 5, and this lesson is about Place 6');
  await press('Roll');
  await says('#coach p', 'The dice can wait for your bet');
  await press('Place 6');
  await page.getByRole('radio', { name: 'On/off' }).click();
  await press('Place 6', 'Roll');
  await says('#coach p', 'Place 6 is off');
  expect((await table()).dice).toEqual(dice);
  await press('Place 6', 'Roll', 'Roll', 'Roll');
  await says('#coach p', 'That was the last roll');

  await (await openTab()).press('Start over');
  await says('#coach p', 'Place it.');
});

test('with storage off, it says so and still teaches', async () => {
  const { page, press, says } = await open('learn/#middle', { prepare: turnStorageOff });
  await press('Any 7', 'Roll');
  await says('#coach p', 'Done');
  expect(await page.locator('#unkept').isVisible()).toBe(true);
});
