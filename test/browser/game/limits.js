import { expect, test } from 'vitest';
import { PATIENTLY, STILL } from '../harness.js';
import { openGame } from './pages.js';

test('a million rolls are played to the last, and one more is refused', async () => {
  const ui = await openGame('bet="1"', STILL);
  await ui.set({ rolls: '7 '.repeat(1e6) });
  await ui.press('Skip to the end');
  await expect.poll(() => ui.text('narration'), PATIENTLY).toContain('leave with $1,001,000');
  await ui.set({ rolls: '7 '.repeat(1e6 + 1) });
  expect(await ui.alerts()).toEqual([expect.stringMatching(/"rolls".*1,000,000/)]);
});

test('a very long name or seed is cut on screen, and kept whole in the state', async () => {
  const ui = await openGame('', STILL);
  const long = `A${'🎲'.repeat(100_000)}`;
  await ui.set({ name: long, seed: long });
  for (const part of ['narration', 'balance', 'seed']) {
    expect(await ui.text(part)).toMatch(/^(Seed )?A🎲{49}…/u);
  }
  expect((await ui.state()).config.name).toBe(long);
});

test('a balance may grow past the most that can be brought to the table', async () => {
  const ui = await openGame('balance="1000000000000" bet="1000000000000" rolls="7 11"', STILL);
  await ui.press('Roll', 'Roll');
  expect(await ui.text('balance')).toContain('$3,000,000,000,000');
  expect(await ui.alerts()).toEqual([]);
});
