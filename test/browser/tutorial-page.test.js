import axe from 'axe-core';
import { expect, test } from 'vitest';
import released from '../fixtures/stored/site/tutorial.json';
import { changed, outlineOf, solutionOf } from '../support/tutorial-code.js';
import { PATIENTLY } from './harness.js';
import { useTutorial } from './tutorial-reader.js';

const open = useTutorial();

const openWith = (stored) =>
  open({
    prepare: (page) => page.addInitScript((all) => Object.assign(localStorage, all), stored),
  });

/** All that a reader sees of their work. */
const lookAt = async ({ page, step, ticks }) => ({
  ticks: await ticks(),
  game: await step('by-hand').state(),
  endings: await page.locator('.endings .done').allTextContents(),
  answers: await page.locator('output').allTextContents(),
  chosen: await page.locator('input:checked').evaluateAll((all) => all.map(({ value }) => value)),
  hints: await page.locator('details[open] summary').allTextContents(),
  verdicts: await page.locator('.verdict .title').allTextContents(),
  batch: await page.locator('#house :is(.note, .batches td)').allTextContents(),
});

test('all that release 1.1.0 stored opens whole', async () => {
  const stored = (name) => released[`simcraps-tutorial:${name}`];
  const tutorial = await openWith(released);
  const { page, step } = tutorial;
  const { seed, trail } = JSON.parse(stored('batch'));
  expect(await lookAt(tutorial)).toEqual({
    ticks: ['by-hand', 'first-roll', 'actor', 'house'],
    game: JSON.parse(stored('game:by-hand')),
    endings: ['Natural', 'Craps', 'Point made', 'Seven-out'],
    answers: [expect.stringMatching(/^Right/), expect.stringMatching(/^No/), ''],
    chosen: ['lose', 'win'],
    hints: ['A hint', 'A solution'],
    verdicts: ['Right', 'Not yet', 'Not yet', 'Before: An error on line 21', 'Right'],
    batch: expect.arrayContaining([expect.stringContaining(`10 sessions from seed ${seed}`)]),
  });
  expect((await page.locator('.trail').getAttribute('points')).split(' ')).toHaveLength(
    trail.length,
  );
  for (const id of ['first-roll', 'game', 'session', 'fold', 'actor']) {
    await expect.poll(step(id).code, PATIENTLY).toBe(stored(`code:${id}`));
  }
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual(released);

  await step('session').press('Put these rolls on the table');
  expect(await step('session').state()).toMatchObject({
    balance: 150,
    dice: { rolls: { length: 2 } },
  });
  const game = step('game');
  expect(await game.readVerdict()).toMatch(/Line 13: This is always true.* logged: point 4/);
  for (const version of [...JSON.parse(stored('set-aside:game')).reverse(), stored('code:game')]) {
    await game.press('Bring back my code');
    await expect.poll(game.code, PATIENTLY).toBe(version);
  }
});

test.each(['{"trail":[', '{"outcome":7,"trail":[7]}'])(
  'damaged work, %s, is passed over',
  async (text) => {
    const names = Object.keys(released).filter((name) =>
      /batch|checked|by-hand$|set-aside/.test(name),
    );
    const { step } = await openWith(Object.fromEntries(names.map((name) => [name, text])));
    expect(await step('by-hand').state()).toMatchObject({ dice: { next: 0 } });
    expect(await step('game').check()).toMatch(/^Not yet/);
  },
);

test('another tab follows every step, and a reload keeps it all', async () => {
  const first = await open();
  const second = await first.openTab();
  const { page, step } = second;
  for (let rolled = 0; rolled < 3; rolled++) await step('by-hand').press('Roll');
  await step('by-hand').section.getByLabel('Lose').first().check();
  await step('first-roll').section.getByText('A hint').click();
  await step('first-roll').check();
  await step('game').paste('// half a thought 🎲\nwhile (');
  await step('session').paste('');
  await step('actor').check(solutionOf('actor'));
  await step('house').press('10 sessions');
  await page.getByText('games were won').waitFor();
  await step('grade').section.getByRole('checkbox').check();
  const look = await lookAt(second);
  expect(look).toMatchObject({ ticks: ['actor', 'house', 'grade'], game: { point: 4 } });

  await first.page.bringToFront();
  for (const arrive of [() => {}, () => first.page.reload()]) {
    await arrive();
    await expect.poll(() => lookAt(first), PATIENTLY).toEqual(look);
    await expect.poll(first.step('game').code, PATIENTLY).toBe('// half a thought 🎲\nwhile (');
    await expect.poll(first.step('session').code, PATIENTLY).toBe('');
  }
  await first.step('by-hand').press('Roll');
  await first.step('game').editor.press('Control+End');
  await first.step('game').editor.press('a');
  await page.bringToFront();
  await expect.poll(step('by-hand').state, PATIENTLY).toMatchObject({ dice: { next: 4 } });
  await expect.poll(step('game').code, PATIENTLY).toBe('// half a thought 🎲\nwhile (a');
});

test('a verdict comes into view, names a slip, and is about the code on show', async () => {
  const { page, step } = await open({ viewport: { width: 1280, height: 800 } });
  const { editor, paste, verdict, readVerdict, check, markedLine } = step('first-roll');
  const right = solutionOf('first-roll');
  await paste(changed('first-roll', 'total === 7 || total === 11', 'total = 7'));
  await editor.evaluate((element) => element.scrollIntoView({ block: 'end' }));
  await page.keyboard.press('Control+Enter');
  expect(await readVerdict()).toMatch(/^Not yet .* Line 2: One = stores a value/);
  expect(await markedLine()).toEqual(['  if (total = 7) {']);
  const { y, height } = await verdict.boundingBox();
  expect([y >= 0, y + height <= 800]).toEqual([true, true]);

  expect(await check(right)).toMatch(/^Right/);
  await editor.press('x');
  await expect
    .poll(() => verdict.innerText(), PATIENTLY)
    .toBe('The code has changed since it was checked.');
  await editor.press('Backspace');
  expect(await readVerdict()).toMatch(/^Right/);
});

test('where storage is refused, the page says so and works', async () => {
  const refuse = () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied', 'SecurityError');
      },
    });
  const { step } = await open({ prepare: (page) => page.addInitScript(refuse) });
  const { check, solution, section } = step('first-roll');
  expect(await check(await solution())).toMatch(/^Right/);
  expect(await section.innerText()).toContain('This browser will not keep your code');
});

test('what the reader types, returns, logs and throws stays text', async () => {
  const { page, step } = await open();
  const { check } = step('first-roll');
  const markup = '</samp><img src=x>';
  const logging = `function comeOut() { console.log('${markup}'); return '${markup}'; }`;
  expect((await check(logging)).split(markup)).toHaveLength(3);
  expect(await check(`throw new Error('${markup}');`)).toContain(markup);
  expect(await page.locator('img').count()).toBe(0);
  await page.reload();
  expect(await page.locator('img').count()).toBe(0);
});

test('a huge paste is refused, and kept', async () => {
  const { page, step } = await open();
  const huge = `// ${'roll '.repeat(20_000)}`;
  expect(await step('game').check(huge)).toMatch(/^That is too much code/);
  expect(await page.evaluate(() => localStorage['simcraps-tutorial:code:game'])).toBe(huge);
});

test('the keyboard is enough: typing, checking, starting again and undoing that', async () => {
  const { page, step } = await open();
  const { paste, code, readVerdict } = step('first-roll');
  const focused = () => page.locator(':focus').last().innerText();
  // On one line, since the editor indents only as far as it has had time to parse.
  const typed = 'function comeOut() { return 1; }';
  await paste('');
  await page.keyboard.type(typed);
  await page.keyboard.press('Control+Enter');
  expect(await readVerdict()).toContain('Got: 1');
  expect(await code()).toBe(typed);

  for (const name of ['Check', 'Start again', 'Put these rolls on the table']) {
    await page.keyboard.press('Tab');
    expect(await focused()).toBe(name);
  }
  await page.keyboard.press('Enter');
  expect(await focused()).toBe('Roll');

  await step('first-roll').section.getByRole('button', { name: 'Start again' }).press('Enter');
  expect(await code()).toBe(outlineOf('first-roll'));
  await page.keyboard.press('Control+z');
  expect(await code()).toBe(typed);
});

test.each([
  ['dark', 360],
  ['light', 1280],
])('in use, %s at %i px: no axe violation, and no sideways scroll', async (colorScheme, width) => {
  const { page, step } = await open({ colorScheme, viewport: { width, height: 800 } });
  const first = step('first-roll');
  await first.check(await first.solution());
  await step('game').check(`function playGame() {\n  return ${'long'.repeat(60)};\n}`);
  await step('session').check();
  await step('house').press('10 sessions');
  await page.getByText('games were won').waitFor();
  await page.locator('details').evaluateAll((all) => all.forEach((one) => (one.open = true)));

  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    window.axe.run(':is(#first-roll, #game, #house) .work'),
  );
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
});

test('a page that cannot load its checks says why', async () => {
  const { page, step } = await open();
  await page.route('**/*.js', (route) => route.abort());
  expect(await step('game').check()).toMatch(/^The checker could not start/);
});
