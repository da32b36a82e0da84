import { expect, test } from 'vitest';
import { STILL } from '../harness.js';
import { openGame } from './pages.js';

// As left, top, width and height in the world.
const TREE = [0, 60, 100, 50];
const BARRELS = [430, 205, 40, 30];
const ONLOOKERS = [130, 170, 320, 40];
const SHOOTER = [20, 260, 130, 120];
const BET = [285, 370, 30, 25];
const BARE_FELT = [420, 330, 30, 30];

/** A checksum of each of some parts of the picture. */
const looksOf = (ui, ...parts) =>
  ui.game.locator('canvas').evaluate((canvas, boxes) => {
    const scale = (length) => (length * canvas.width) / 800;
    return boxes.map((box) => {
      const { data } = canvas.getContext('2d').getImageData(...box.map(scale));
      return data.reduce((sum, byte) => (Math.imul(sum, 31) + byte) | 0, 0);
    });
  }, parts);

const differences = (some, others) => some.map((each, at) => each !== others[at]);

test('left alone, trees sway, barrels roll by and onlookers walk', async () => {
  const ui = await openGame('');
  const parts = [TREE, BARRELS, ONLOOKERS, BARE_FELT];
  await ui.pass(0.2);
  const before = await looksOf(ui, ...parts);
  await ui.pass(4);
  expect(differences(before, await looksOf(ui, ...parts))).toEqual([true, true, true, false]);
});

test('people take a win one way and a loss another', async () => {
  const ui = await openGame('', STILL);
  const looks = [];
  for (const rolls of ['4', '7', '2']) {
    await ui.set({ rolls });
    await ui.press('Roll');
    looks.push(await looksOf(ui, ONLOOKERS, SHOOTER, TREE));
  }
  const kinds = (part) => new Set(looks.map((look) => look[part])).size;
  expect([0, 1, 2].map(kinds)).toEqual([3, 3, 1]);
});

test.each(['4 4', '4 7'])(
  'with rolls %s, chips lie on the line while the game lasts',
  async (rolls) => {
    const ui = await openGame(`rolls="${rolls}" speed="4" show="scene roll"`);
    const looks = [];
    for (const presses of [[], ['Roll'], ['Roll']]) {
      await ui.press(...presses);
      await ui.pass(1.5);
      looks.push(...(await looksOf(ui, BET)));
    }
    expect(looks.map((look) => look !== looks[0])).toEqual([false, true, false]);
  },
);
