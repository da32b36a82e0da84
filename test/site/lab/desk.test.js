import { expect, test } from 'vitest';
import { openDesk } from '../../../docs/apps/lab/model/desk.ts';
import { STARTER } from '../../../docs/apps/lab/model/entry.ts';
import { openMemory } from '../../../docs/apps/shared/memory.ts';
import { setupOf } from './setups.js';

const PASS = { builtIn: 'pass' };

function newMemory() {
  const items = new Map();
  const storage = { getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) };
  return openMemory('lab', () => storage);
}

const visit = (own, ...strategies) =>
  openDesk(own, { memory: newMemory(), setup: setupOf(strategies) });

test('what is replaced or removed is set aside once, unless nobody wrote it', () => {
  const desk = openDesk(newMemory());
  for (const text of ['come: 5', STARTER, ' ', 'field: 5', 'come: 5']) {
    desk.edit(0, text);
    desk.splice(0, 1, PASS);
  }
  desk.edit(1, 'pass: [');
  desk.splice(1, 1);
  expect(desk.setup().strategies).toEqual([PASS]);
  expect(desk.files()).toEqual(['pass: [', 'field: 5', 'come: 5']);
});

test("a link's strategy that is kept and then edited outlasts the tab in both forms", () => {
  const own = newMemory();
  const guest = visit(own, { text: 'come: 5' });
  guest.keep({ text: 'come: 5' });
  for (const text of ['come: ', 'come: 2', 'come: 25']) guest.edit(0, text);
  expect(openDesk(own).files()).toEqual(['come: 25', 'come: 5']);
  expect(own.recall('setup')).toBeNull();
});

test('an edit in a link replaces only what the same editor set aside', () => {
  const own = newMemory();
  const guest = visit(own, PASS, PASS);
  guest.keep({ text: 'field: 5' });
  for (const text of ['field: 5', 'field: 50']) guest.edit(0, text);
  for (const text of ['field: 50', 'field: 500']) guest.edit(1, text);
  guest.splice(0, 1, { text: STARTER });
  guest.edit(0, 'come: 5');
  expect(guest.files()).toEqual(['come: 5', 'field: 500', 'field: 50', 'field: 5']);
});

test('two tabs add to the changes of each other', () => {
  const own = newMemory();
  const [one, other] = [openDesk(own), openDesk(own)];
  one.edit(0, 'come: 5');
  other.edit(1, 'field: 5');
  one.keep({ text: 'pass: 1' });
  other.keep({ text: 'pass: 2' });
  one.discard('pass: 1');
  expect(one.setup().strategies).toEqual([{ text: 'come: 5' }, { text: 'field: 5' }]);
  expect(other.files()).toEqual(['pass: 2']);
});

test('the texts of damaged storage are saved from it', () => {
  const own = newMemory();
  own.rememberJson('setup', setupOf([{ builtIn: 'not yet known' }, { text: 'come: 5' }]));
  own.rememberJson('files', [7, 'field: 5']);
  expect(openDesk(own).files()).toEqual(['come: 5', 'field: 5']);
});

test('a browser that refuses storage is noticed, and the work goes on', () => {
  const desk = openDesk(openMemory('lab', () => null));
  desk.edit(0, 'come: 5');
  expect(desk.isSaved()).toBe(false);
  expect(desk.setup().strategies[0]).toEqual({ text: 'come: 5' });
});
