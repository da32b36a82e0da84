import { expect, test } from 'vitest';
import { mount } from './mount.js';

async function mountToCall(attributes) {
  const table = await mount(attributes);
  const [field] = table.all('form input');
  const call = (text) => {
    field.value = text;
    table.press('Call');
  };
  return { ...table, field, call, amounts: () => table.bets().map(({ amount }) => amount) };
}

test('a typed call is one move, which one Undo takes back', async () => {
  const { field, call, press, amounts } = await mountToCall();
  expect(field.closest('label').textContent).toBe('Call a bet');
  call('10 on the line');
  call('$12 six and eight, and a nickel yo');
  expect([amounts(), field.value]).toEqual([[10, 12, 12, 5], '']);
  press('Undo');
  expect(amounts()).toEqual([10]);
});

test('a call that turns several bets tells of them all', async () => {
  const { call, text } = await mountToCall();
  call('$12 six and eight');
  call('six and eight working');
  expect(text('call')).toMatch(/^You set 2 bets to work on every roll\./);
});

test.each([
  ['', '5 field and 10 on the <b>', 'the word "<"'],
  ['', '5 field and 10 in the come', 'only while the point is on'],
  ['rail="20"', '$12 six and eight', 'costs $12, and you have $8'],
  ['bets="pass"', '10 on the line, 5 field', 'Field is not offered here.'],
  ['', '10 on the line and roll', 'Only bets'],
])('with [%s], "%s" is refused whole', async (attributes, words, why) => {
  const { field, call, text, heard } = await mountToCall(attributes);
  call(words);
  expect(text('call')).toContain(why);
  expect([heard.action, field.value]).toEqual([[], words]);
});

test('a call is in dollars at a table that counts in cents', async () => {
  const { call, amounts } = await mountToCall('unit="cents" rail="10000"');
  call('22 inside, $7.50 field');
  expect(amounts()).toEqual([500, 600, 600, 500, 750]);
});
