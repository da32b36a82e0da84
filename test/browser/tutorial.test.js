import { describe, expect, test } from 'vitest';
import { passLineChances, playSessions, summarize } from '../../src/entries/analysis.js';
import { PATIENTLY } from './harness.js';
import { changed, useTutorial } from './tutorial-reader.js';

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

describe('the outline fails, slips are taught, and the solution passes', () => {
  test.each([
    [
      'first-roll',
      /Expected: "craps" Got: "pointSet"/,
      [['total === 11', '11', /a first roll of 2, is wrong.*Got: "natural"/]],
      'all 11 totals',
    ],
    [
      'game',
      /stopped too early.*roll again/,
      [
        ['&&', '||', /asked for too many rolls/],
        ['return total === point', 'return total === 7', /"won" is wrong/],
      ],
      '1,000 games',
    ],
    [
      'session',
      /Expected: a balance of \$0 Got: a balance of \$100/,
      [
        ['Math.min(bet, balance)', 'bet', /Game 2 is the first that differs/],
        ['stake = Math', 'stake = bet = Math', /Game 3 .* The full bet returns/],
        ['{ bets, balances }', '{ bets }', /"balances" is no list/],
      ],
      '1,000 sessions',
    ],
    [
      'fold',
      /"gamesLost" is wrong.*"maxLossStreak" is wrong/,
      [
        ['next.winStreak = 0;', '', /"maxWinStreak" is wrong/],
        ['event.balance > stats', 'event.balance >= stats', /"maxBalanceGame" is wrong/],
        ['return stats;', 'return;', /count must return the statistics/],
      ],
      '1,000 sessions',
    ],
    [
      'actor',
      /looks the same after a win and after a loss/,
      [
        ['world.dt', 'world.td', /An error on line 8 .* needs a number for x, not NaN/],
        ['act(world) {', 'act(world) { return;', /draws nothing/],
      ],
      'tells a win from a loss',
    ],
  ])('%s', async (id, ofOutline, slips, praise) => {
    const { page, step } = await open();
    const { check, solution } = step(id);
    const right = await solution();
    expect(await check()).toMatch(ofOutline);
    for (const [from, to, lesson] of slips) {
      expect(await check(changed(right, from, to))).toMatch(lesson);
    }
    expect(await page.locator('nav .done').count()).toBe(0);
    expect(await check(right)).toMatch(new RegExp(`^Right .*${praise}`));
    expect(await page.locator('nav .done').getAttribute('href')).toBe(`#${id}`);
  });
});

test('the rolls of a fault can be played at the table, and played again', async () => {
  const { check, solution, press, state } = (await open()).step('session');
  const lesson = await state();
  await check(changed(await solution(), 'Math.min(bet, balance)', 'bet'));
  for (let time = 0; time < 2; time++) {
    await press('Put these rolls on the table');
    await press('Roll');
    await expect.poll(state, PATIENTLY).toMatchObject({ balance: 50, bet: 50 });
    expect((await state()).dice.rolls).toHaveLength(2);
  }
  await press('Start again');
  expect(await state()).toEqual(lesson);
});

test('a syntax error is explained, with its line', async () => {
  const { check, markedLine } = (await open()).step('first-roll');
  const around = (line) => `function comeOut(total) {\n  // é 🎲\n${line}\n}`;
  for (const [line, advice] of [
    ['int point = total;', 'looks like Java'],
    ['if (total === 7 or total === 11) return;', '|| for "or"'],
    ['if total === 7 { }', 'round brackets'],
    ['if (7 = total) return;', 'write ==='],
    ['return ‘natural’;', 'curly quotes'],
    ["return 'natural;", 'never closed'],
    ['if (total === 7 { }', 'The ( on line 3 is still open'],
    ['return total +;', 'a missing or a stray character'],
  ]) {
    const verdict = await check(around(line));
    expect(verdict).toMatch(/^A syntax error on line 3 SyntaxError: /);
    expect(verdict).toContain(advice);
    expect(verdict).not.toContain('importScripts');
    expect(await markedLine()).toEqual([line]);
  }
  expect(await check(around('if (total) {'))).toContain('The { on line 1 is never closed');
  expect(await check(`export ${around('')}`)).toContain('Leave out import and export');
  expect(await check(around("JSON.parse('{');"))).toMatch(/^An error on line 3 /);
  expect(await check(around('return totl;'))).toMatch(/^An error on line 3 .*totl is not defined/);
  expect(await check('')).toContain('does not define comeOut');
});

describe('code that never ends', () => {
  test('a loop is stopped, and named by its line', async () => {
    const { step } = await open();
    const game = step('game');
    const stuck = changed(await game.solution(), '    total = roll();', '    console.log(total);');
    expect(await game.check(stuck)).toMatch(/^The loop on line 12 does not end.* logged: 2 2 /);
    for (const loop of ['for (const all = []; ; ) all.push({});', 'do {} while (1)']) {
      expect(await game.check(`\n${loop}`)).toMatch(/^The loop on line 2 does not end/);
    }
    const words = `// while (\nconst words = ['for (;;)', /while (x)/]; for (const word of words);`;
    expect(await game.check(`${words}\n${await game.solution()}`)).toMatch(/^Right/);
  });

  // A loop over a list that it keeps filling has no condition to count in.
  const HANG = 'const all = new Set([1]); for (const one of all) all.clear(), all.add(one);';

  test('any other hang ends the worker, while the page goes on', async () => {
    const { page, step } = await open();
    const { editor, press, readVerdict, state, check, solution } = step('first-roll');
    await editor.fill(`function comeOut() { ${HANG} }`);
    await press('Check');
    await press('Roll');
    await expect.poll(state, PATIENTLY).toMatchObject({ balance: 1100 });
    expect(await readVerdict()).toMatch(/^Your code did not finish/);
    expect(await check(await solution())).toMatch(/^Right/);
    await expect.poll(() => page.workers().length, PATIENTLY).toBe(0);
  });

  test.each([
    ['while (true);', 'The loop on line 13 does not end'],
    [HANG, 'Your code did not finish'],
  ])('an actor that hangs in the second game leaves the scene: %s', async (hang, title) => {
    const { check, solution, press, verdict, state } = (await open()).step('actor');
    const late = `react(event) {\nif (event.gameNumber === 2) { ${hang} }`;
    expect(await check(changed(await solution(), 'react(event) {', late))).toMatch(/^Right/);
    await press('Play game');
    await press('Play game');
    await verdict.getByText(title).waitFor();
    await press('Play game');
    await expect.poll(state, PATIENTLY).toMatchObject({ metrics: { gamesPlayed: 3 } });
  });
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

test("the last step's figures are the library's, for the seed that it shows", async () => {
  const { section, press } = (await open()).step('house');
  await press('A million sessions');
  await press('1,000 sessions');
  const status = await section.getByText('1,000 sessions from seed').innerText();
  const [, seed, wins, games] = status.replaceAll(',', '').match(/\d+/g).map(Number);
  const config = { balance: 1000, bet: 100, stop: { target: 2000 } };
  const batch = summarize(playSessions({ ...config, seed, sessions: 1000 }));
  expect([wins, games]).toEqual([batch.totalWins, batch.totalGames]);

  const { win, lose, houseEdge } = passLineChances();
  expect(await section.locator('[data-figure=won] td').allInnerTexts()).toEqual([
    `${win.fraction} = 49.29%`,
    `${(100 * (wins / games)).toFixed(2)}%`,
  ]);
  const prose = await section.innerText();
  expect(prose).toContain(`you win ${parseInt(win.fraction)} and lose ${parseInt(lose.fraction)}`);
  expect(prose).toContain(`$${(100 * houseEdge.value).toFixed(2)} of every $100`);
});
