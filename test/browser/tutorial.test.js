import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { passLineChances, playSessions, summarize } from '../../src/entries/analysis.js';
import { changed, outlineOf, solutionOf } from '../support/tutorial-code.js';
import { PATIENTLY } from './harness.js';
import { useTutorial } from './tutorial-reader.js';

const open = useTutorial();

test('playing by hand shows all four endings, and the questions know their answers', async () => {
  const { page, step } = await open();
  const { section, press, state } = step('by-hand');
  const { dice } = await state();
  for (let rolled = 0; rolled < dice.rolls.length; rolled++) await press('Roll');
  await page.getByRole('link', { name: 'Play by hand, done' }).waitFor();
  expect(await section.locator('.endings .done').count()).toBe(4);

  for (const [name, right] of [
    ['Your first roll is 12.', 'Lose'],
    ['The point is 6, and you roll 11.', 'Roll again'],
    ['The point is 9, and you roll 7.', 'Lose'],
  ]) {
    const question = section.getByRole('group', { name });
    await question.getByLabel('Win').check();
    expect(await question.getByRole('status').innerText()).toMatch(/^No\./);
    await question.getByLabel(right).check();
    expect(await question.getByRole('status').innerText()).toMatch(/^Right\./);
  }
});

test('each exercise starts from its outline, and its solution earns a tick', async () => {
  const { step, ticks } = await open();
  const ids = ['first-roll', 'game', 'session', 'fold', 'actor'];
  expect(await step('first-roll').check()).toMatch(/^Not yet .* Expected: "craps" Got: "pointSet"/);
  expect(await ticks()).toEqual([]);
  for (const id of ids) {
    const { code, check, solution } = step(id);
    await expect.poll(code, PATIENTLY).toBe(outlineOf(id));
    expect(await check(await solution())).toMatch(/^Right/);
  }
  expect(await ticks()).toEqual(ids);
  const keywords = (where) =>
    step('game').section.locator(`${where} .tok-keyword`).allTextContents();
  expect(await keywords('.lesson')).toEqual(['let', 'while']);
});

test('the rolls of a fault can be played at the table, and played again', async () => {
  const { check, press, state } = (await open()).step('session');
  const lesson = await state();
  await check(changed('session', 'Math.min(bet, balance)', 'bet'));
  for (let time = 0; time < 2; time++) {
    await press('Put these rolls on the table');
    await press('Roll');
    await expect.poll(state, PATIENTLY).toMatchObject({ balance: 50, bet: 50 });
    expect((await state()).dice.rolls).toHaveLength(2);
  }
  await press('Start again');
  expect(await state()).toEqual(lesson);
});

// Each browser has its own words for an error, and its own form of stack.
test('a fault is explained in the built page, and its line is marked', async () => {
  const { step } = await open();
  for (const [id, from, to, lesson, line] of [
    ['first-roll', "'craps'", 'craps', /^An error on line 6 .* write 'craps'/, 'return craps;'],
    [
      'first-roll',
      "'craps'",
      "'craps",
      /^A syntax error on line 6 .* never closed/,
      "return 'craps;",
    ],
    ['game', 'let total', 'total', /^An error on line 11 .* declare it/, 'total = roll();'],
    ['game', ' && total !== 7', '', /too many rolls.* The loop on line 12/, 'total = roll();'],
    ['game', '    total = roll();', '', /^The loop on line 12 does not end/, 'while (total !=='],
    [
      'session',
      '(nextRoll)',
      '()',
      /^An error on line 7 .* playGame needs the function nextRoll/,
      'playGame();',
    ],
  ]) {
    expect(await step(id).check(changed(id, from, to))).toMatch(lesson);
    await expect.poll(step(id).markedLine, PATIENTLY).toEqual([expect.stringContaining(line)]);
  }
});

test('a hang with no loop ends the worker, while the page goes on', async () => {
  const { page, step } = await open();
  const { paste, press, readVerdict, state, check } = step('first-roll');
  await paste('function comeOut() { const f = (n) => n && f(n - 1) + f(n - 1); f(99); }');
  await press('Check');
  await press('Roll');
  await expect.poll(state, PATIENTLY).toMatchObject({ balance: 1100 });
  expect(await readVerdict()).toMatch(/^Your code did not finish/);
  expect(await check(solutionOf('first-roll'))).toMatch(/^Right/);
  await expect.poll(() => page.workers().length, PATIENTLY).toBe(0);
});

test('an actor that hangs in the second game leaves the scene', async () => {
  const { check, press, verdict, state } = (await open()).step('actor');
  const late = 'react(event) {\nwhile (event.gameNumber === 2);';
  expect(await check(changed('actor', 'react(event) {', late))).toMatch(/^Right/);
  await press('Play game');
  await press('Play game');
  await verdict.getByText('The loop on line 13 does not end').waitFor();
  await press('Play game');
  await expect.poll(state, PATIENTLY).toMatchObject({ metrics: { gamesPlayed: 3 } });
});

test.each(['reduce', 'no-preference'])(
  'an actor is drawn in the scene, reacts, and leaves it (motion: %s)',
  async (reducedMotion) => {
    const { check, press, game } = (await open({ reducedMotion })).step('actor');
    const corner = () =>
      game.locator('canvas').evaluate((canvas) => {
        return canvas.getContext('2d').getImageData(5, 5, 1, 1).data.join();
      });
    await check(`class Balloon {
      act(world) { world.rect(0, 0, 99, 99, this.won ? 'lime' : 'blue'); }
      react(event) { this.won ||= event.won; }
    }`);
    await game.scrollIntoViewIfNeeded();
    await expect.poll(corner, PATIENTLY).toBe('0,0,255,255');
    await press('Play game');
    await expect.poll(corner, PATIENTLY).toBe('0,255,0,255');
    await press('Start again');
    await game.scrollIntoViewIfNeeded();
    await expect.poll(corner, PATIENTLY).not.toBe('0,255,0,255');
  },
);

test('the events of the fold are listed as they come', async () => {
  const { section, press } = (await open()).step('fold');
  await press('Roll');
  await expect
    .poll(() => section.locator('.log b').allTextContents(), PATIENTLY)
    .toEqual(['started', 'betPlaced', 'rolled', 'gameEnded']);
});

test("the house's figures are the library's, for the seed that it shows", async () => {
  const { section, press } = (await open()).step('house');
  await press('A million sessions');
  await press('1,000 sessions');
  const status = await section.getByText('1,000 sessions from seed').innerText();
  const [, seed, wins, games] = status.replaceAll(',', '').match(/\d+/g).map(Number);
  const config = { balance: 1000, bet: 100, stop: { target: 2000 } };
  const batch = summarize(playSessions({ ...config, seed, sessions: 1000 }));
  expect([wins, games]).toEqual([batch.totalWins, batch.totalGames]);

  const { win, lose, houseEdge } = passLineChances();
  expect(
    await section.getByRole('row', { name: 'Games won' }).locator('td').allInnerTexts(),
  ).toEqual([`${win.fraction} = 49.29%`, `${(100 * (wins / games)).toFixed(2)}%`]);
  const prose = await section.innerText();
  expect(prose).toContain(`you win ${parseInt(win.fraction)} and lose ${parseInt(lose.fraction)}`);
  expect(prose).toContain(`$${(100 * houseEdge.value).toFixed(2)} of every $100`);
});

test('the last step says how to get the grader, and the reader ticks it', async () => {
  const { page, step, ticks } = await open();
  const { section } = step('grade');
  expect(await section.innerText()).toContain(`npm install -g ./simcraps-${version}.tgz`);
  expect(await section.getByRole('link').getAttribute('href')).toBe('../grading.html');
  await section.getByRole('checkbox').check();
  await page.reload();
  expect(await ticks()).toEqual(['grade']);
  await section.getByRole('checkbox').uncheck();
  expect(await ticks()).toEqual([]);
});
