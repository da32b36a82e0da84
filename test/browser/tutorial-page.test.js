import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { expect, test } from 'vitest';
import { PATIENTLY } from './harness.js';
import { changed, useTutorial } from './tutorial-reader.js';

const open = useTutorial();

test('a reload keeps what was typed, even nothing, and which steps are done', async () => {
  const { page, step } = await open();
  const [first, game, session] = ['first-roll', 'game', 'session'].map(step);
  await first.check(await first.solution());
  await game.editor.fill('// half a thought 🎲\nwhile (');
  await session.editor.fill('');
  await page.reload();
  expect(await first.editor.inputValue()).toBe(await first.solution());
  expect(await game.editor.inputValue()).toBe('// half a thought 🎲\nwhile (');
  expect(await session.editor.inputValue()).toBe('');
  expect(await page.locator('nav .done').allTextContents()).toEqual(['The first roll']);
});

test('a reload keeps answers, endings, the game, hints, verdicts and the batch', async () => {
  const { page, step } = await open();
  const [byHand, first, house] = ['by-hand', 'first-roll', 'house'].map(step);
  for (let rolled = 0; rolled < 3; rolled++) await byHand.press('Roll');
  await byHand.section.getByLabel('Lose').first().check();
  await first.section.getByText('A hint').click();
  await first.check();
  await house.press('10 sessions');
  const look = async () => {
    await page.getByText('games were won').waitFor();
    return [await page.locator('main').innerText(), await byHand.state()];
  };
  const before = await look();
  await page.reload();
  expect(await look()).toEqual(before);
  expect(await byHand.section.locator('.endings .done').count()).toBe(2);
  expect(await byHand.section.getByLabel('Lose').first().isChecked()).toBe(true);
});

test('work saved by 1.0.0 opens, two tabs share it, and Start again can be undone', async () => {
  const { page, step, openTab } = await open();
  await page.evaluate(() => {
    localStorage.setItem('simcraps-tutorial:code:game', '// old');
    localStorage.setItem('simcraps-tutorial:done:session', 'yes');
  });
  await page.reload();
  const older = step('game');
  expect(await older.editor.inputValue()).toBe('// old');
  expect(await page.locator('nav .done').allTextContents()).toEqual(['A session']);

  const newer = (await openTab()).step('game');
  await newer.editor.fill('// solved');
  await page.bringToFront();
  await expect.poll(() => older.editor.inputValue(), PATIENTLY).toBe('// solved');
  await older.editor.press('End');
  await older.editor.press('!');
  await expect.poll(() => newer.editor.inputValue(), PATIENTLY).toBe('// solved!');

  await older.press('Start again');
  await older.press('Start again');
  await page.reload();
  await older.press('Bring back my code');
  expect(await older.editor.inputValue()).toBe('// solved!');
});

test('a verdict comes into view, names a slip, and is about the code on show', async () => {
  const { page, step } = await open({ viewport: { width: 1280, height: 800 } });
  const { editor, verdict, readVerdict, solution, check, markedLine } = step('first-roll');
  const right = await solution();
  await editor.fill(changed(right, 'total === 7 || total === 11', 'total = 7'));
  await editor.evaluate((element) => element.scrollIntoView({ block: 'end' }));
  await page.keyboard.press('Control+Enter');
  expect(await readVerdict()).toMatch(/^Not yet .* Line 2: One = stores a value/);
  expect(await markedLine()).toEqual(['  if (total = 7) {']);
  const { y, height } = await verdict.boundingBox();
  expect([y >= 0, y + height <= 800]).toEqual([true, true]);

  expect(await check(right)).toMatch(/^Right/);
  await editor.press('x');
  expect(await verdict.innerText()).toBe('The code has changed since it was checked.');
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
  const markup = '</textarea><img src=x>';
  const logging = `function comeOut() { console.log('${markup}'); return '${markup}'; }`;
  expect((await check(logging)).split(markup)).toHaveLength(3);
  expect(await check(`throw new Error('${markup}');`)).toContain(markup);
  expect(await page.locator('img').count()).toBe(0);
  await page.reload();
  expect(await page.locator('img').count()).toBe(0);
});

test('a huge paste is refused, and kept', async () => {
  const { check, editor } = (await open()).step('game');
  const huge = `// ${'roll '.repeat(20_000)}`;
  expect(await check(huge)).toMatch(/^That is too much code/);
  expect(await editor.inputValue()).toBe(huge);
});

test('the keyboard is enough: indenting, checking, starting again and undoing that', async () => {
  const { page, step } = await open();
  const { editor, readVerdict } = step('first-roll');
  const focused = () => page.locator(':focus').last().innerText();
  const outline = await editor.inputValue();
  const typed = 'function comeOut() {\n  return 1;\n}';
  await editor.fill('');
  await page.keyboard.type('function comeOut() {\nreturn 1;\n}');
  await page.keyboard.press('Control+Enter');
  expect(await readVerdict()).toContain('Got: 1');
  expect(await editor.inputValue()).toBe(typed);

  for (const name of ['Check', 'Start again', 'Put these rolls on the table']) {
    await page.keyboard.press('Tab');
    expect(await focused()).toBe(name);
  }
  await page.keyboard.press('Enter');
  expect(await focused()).toBe('Roll');

  await step('first-roll').section.getByRole('button', { name: 'Start again' }).press('Enter');
  expect(await editor.inputValue()).toBe(outline);
  await page.keyboard.press('Control+z');
  expect(await editor.inputValue()).toBe(typed);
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
  const { violations } = await page.evaluate(() => window.axe.run());
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  // Text that broke its lines otherwise than its coloured copy would not fit the same box.
  const overflow = (all) => all.map((one) => one.scrollHeight - one.clientHeight > 2);
  expect(await page.locator('textarea').evaluateAll(overflow)).toEqual(Array(5).fill(false));
});

test('a page that cannot load its checks says why', async () => {
  // Firefox reports its refusal of a module from a file as an error of the page.
  const errors = [];
  const fromFile = await open({
    url: pathToFileURL('docs/apps/tutorial/index.html').href,
    prepare(page) {
      page.removeAllListeners('pageerror');
      page.on('pageerror', ({ message }) => errors.push(message));
    },
  });
  await fromFile.page.getByText('They need a web server').waitFor();
  expect(errors.filter((message) => !message.includes('Same Origin Policy'))).toEqual([]);

  const prepare = (page) => page.route('**/worker.bundle.js', (route) => route.abort());
  const { step } = await open({ prepare });
  expect(await step('game').check()).toMatch(/^The checker could not start/);
});
