import { execFileSync } from 'node:child_process';
import axe from 'axe-core';
import { expect, test } from 'vitest';
import { writeLink } from '../../docs/apps/lab/model/link.ts';
import released from '../fixtures/stored/site/lab.json';
import { setupOf } from '../site/lab/setups.js';
import { useSite } from '../support/site.js';
import { PATIENTLY, STILL, usePages } from './harness.js';

const newPage = usePages();
const site = useSite();

async function visit(page, fragment = '') {
  await page.goto(`${site.url}lab/${fragment}`);
  const editor = page.getByLabel('Bets of strategy A');
  const textsOf = (selector) =>
    expect.poll(() => page.locator(selector).allTextContents(), PATIENTLY);
  const lines = () => page.locator('#file-A .cm-line').allTextContents();
  return {
    page,
    editor,
    textsOf,
    press: (name) => page.getByRole('button', { name }).first().click(),
    pick: (label) => page.getByLabel('Strategy A', { exact: true }).selectOption({ label }),
    textOf: (selector) =>
      expect.poll(
        async () => (await page.locator(selector).first().textContent()).trim(),
        PATIENTLY,
      ),
    file: () => expect.poll(async () => (await lines()).join('\n'), PATIENTLY),
    /** The lab reloads for another link, which `goto` would take for an interruption. */
    follow: (link) =>
      Promise.all([
        page.waitForEvent('load'),
        page.evaluate((url) => void setTimeout(() => window.location.assign(url)), link),
      ]),
    async write(text) {
      await editor.waitFor({ state: 'attached' });
      if (!(await editor.isVisible())) await page.getByText('Edit its bets').first().click();
      await editor.press('ControlOrMeta+a');
      await page.keyboard.type(text);
    },
  };
}
const open = async (fragment, options) => visit(await newPage({ ...STILL, ...options }), fragment);
const linkTo = async (...setup) => (await writeLink(setupOf(...setup))).fragment;

test('one click gives results, which replay, outlast a reload, and go stale', async () => {
  const { page, press, textOf } = await open();
  await textOf('.worth').toContain('0.37%');
  await press('Play 5,000 sessions');
  await textOf('#verdict').toMatch(/^Pass with odds \(A\) did best/);
  await textOf('#played').toContain('no win goal and no loss limit');

  const result = await page.locator('.sessions b').last().textContent();
  await page.locator('.sessions button').last().click();
  await press('Run to the end');
  await page.locator('craps-table').scrollIntoViewIfNeeded();
  await textOf('#ending').toBe(`Over after 200 rolls, at ${result}.`);
  const rail = 1000 + Number(result.replace(/[$,]/g, ''));
  await textOf('craps-table [part~=rail]').toContain(`$${rail.toLocaleString('en-US')}`);
  expect((await page.getByRole('alert').allTextContents()).join('')).toBe('');

  await page.reload();
  await textOf('#played').toMatch(/^5,000 sessions/);
  await page.getByLabel('Bankroll').fill('500');
  await textOf('#stale').toMatch(/out of date/);
  await page.getByLabel('Bankroll').fill('$1000');
  await textOf('#stale').toBe('');
});

test('Stop keeps what was played', async () => {
  const { page, press, textOf } = await open();
  await page.getByLabel('Sessions', { exact: true }).fill('1,000,000');
  await page.keyboard.press('Enter');
  await textOf('#count').toMatch(/^[1-9].* of 1,000,000/);
  await press('Stop');
  await textOf('#played').toMatch(/^[\d,]+ of 1,000,000 sessions/);
});

test('the results name the terms, and give the answers of simcraps chances', async () => {
  const fields = { rail: '300', rolls: '80', sessions: '400', winGoal: '150', lossLimit: '290' };
  const house = { tableMin: '10', tableMax: '500', odds: '2', field12: '3', seed: '7' };
  const flags =
    '--rail 300 --max-rolls 80 --sessions 400 --win-goal 150 --loss-limit 290 ' +
    '--table-min 10 --table-max 500 --odds 2 --field-12 3 --seed 7';
  const names = ['dont-pass-odds', 'iron-cross'];
  const entries = names.map((builtIn) => ({ builtIn }));
  const { page, press, textOf } = await open(await linkTo(entries, { ...fields, ...house }));
  await press('Play 400 sessions');
  await textOf('#played').toBe(
    '400 sessions, up to 80 rolls each, with $300 and a unit of $10. ' +
      'They had a win goal of $150 and a loss limit of $290. House rules: standard craps, ' +
      'a minimum of $10, a maximum of $500, 2× odds, and a field that pays 3 to 1 on 12. Dice seed: 7.',
  );
  const spaced = (line) => line.trim().replace(/\s+/g, ' ');
  for (const [at, name] of names.entries()) {
    const command = ['dist/cli.js', 'chances', name, ...flags.split(' ')];
    const printed = execFileSync(process.execPath, command, { encoding: 'utf8' });
    const rows = page.locator('#chances table').nth(at).locator('tr:has(td)');
    const shown = (await rows.allTextContents()).map(spaced);
    expect(shown).toHaveLength(9);
    expect(printed.split('\n').map(spaced)).toEqual(expect.arrayContaining(shown));
  }
});

test('a stage is added as it is typed, and each mistake shows while it is there', async () => {
  const { page, press, pick, editor, file, textOf, write } = await open();
  await write('stages:\n- field: 5\n- field: 6\ncome: 5\n  - field: 7');
  await file().toBe('stages:\n  - field: 5\n  - field: 6\n    come: 5\n  - field: 7');
  await textOf('#mistake-A').toBe('');

  await write('pass: 10\n  odds: full');
  await page.getByLabel('Bankroll').fill('abc');
  await page.getByLabel('Rolls', { exact: true }).fill('0');
  await textOf('#mistake-A').toMatch(/^Line 2: it is indented too far/);
  await textOf('.marked').toBe('odds: full');
  await press('Play the sessions');
  expect(await editor.evaluate((element) => element === document.activeElement)).toBe(true);

  await pick('Pass line');
  await page.getByLabel('Bankroll').fill('400');
  const errors = await page.locator('.error:not(:empty), .marked').allTextContents();
  expect(errors).toEqual(['Type a whole number from 1 to 2,000.']);
  await textOf('.worth').toContain('1.41%');
});

const MINE = 'name: Mine\nfield: 15';

test('work survives a second tab, being replaced, a reload and being deleted', async () => {
  const older = await open();
  const { page, press, pick, editor, write, file, textsOf } = await visit(
    await older.page.context().newPage(),
  );
  await write(MINE);
  await older.file().toBe(MINE);
  await older.page.getByLabel('Bankroll').fill('750');
  await expect.poll(() => page.getByLabel('Bankroll').inputValue(), PATIENTLY).toBe('750');
  await pick('Paroli');
  await press('Undo');
  await editor.press('ControlOrMeta+z');
  await file().toBe(MINE);
  await pick('Paroli');
  await page.reload();

  await page.getByText('Set aside (1)').click();
  await press('Delete Mine (1)');
  await older.textsOf('#files pre').toEqual([]);
  await press('Undo');
  await textsOf('#files pre').toEqual([MINE]);
  await pick('Mine (1)');
  await file().toBe(MINE);
});

test("a link leaves the visitor's own work alone, and what is edited in it is kept", async () => {
  const { page, press, follow, write, file, textOf, textsOf } = await open();
  await write(MINE);
  await follow(await linkTo([{ text: 'come: 5' }]));
  await textOf('#kept').toBe('');
  await press('Keep these strategies');
  await textOf('#kept').toMatch(/^Kept/);
  await write('come: 25');
  await press('Copy a link');
  await textOf('#share-status').toMatch(/link/);
  const shared = await page.getByLabel('Link', { exact: true }).inputValue();
  await page.getByRole('link', { name: 'Back to my own work' }).click();
  await page.waitForURL(`${site.url}lab/`);
  await file().toBe(MINE);
  await textsOf('#files pre').toEqual(['come: 25', 'come: 5']);

  await follow(shared.slice(0, -9));
  await page.getByText('This link is damaged').waitFor();
  await file().toBe(MINE);
  await follow(shared);
  await file().toBe('come: 25');
});

test('all that the released site stored opens whole', async () => {
  const { page, follow, file, textOf, textsOf } = await open();
  await page.evaluate((stored) => {
    Object.assign(localStorage, stored.localStorage);
    Object.assign(sessionStorage, stored.sessionStorage);
  }, released);
  await page.reload();
  const stored = (name) => JSON.parse(released.localStorage[`simcraps-lab:${name}`]);
  const { strategies, fields } = stored('setup');
  await file().toBe(strategies[0].text);
  await textsOf('#cards option:checked').toSatisfy((names) =>
    /^Ann's ladder,Iron cross,Martingale,Press$/.test(names.map((name) => name.trim())),
  );
  for (const [name, text] of Object.entries(fields))
    expect(await page.locator(`#${name}`).inputValue()).toBe(text);
  await textsOf('#files pre').toEqual(stored('files'));
  await textsOf('.sessions b').toEqual(released.shown.sessions);
  await textOf('#verdict').toContain(released.shown.verdict.split('. ')[0]);
  await textOf('#stale').toBe('');

  await follow(released.links[0].fragment);
  await file().toBe('name: Mended in a link\npass: [10, 20]\n');
});

test('on a phone, a replay shows the pass line, pays a bet by hand, and can be dismissed', async () => {
  const link = await linkTo([{ text: 'any 7: 1' }], { sessions: '5' });
  const { page, press } = await open(link, { viewport: { width: 360, height: 640 } });
  await press('Play 5 sessions');
  await press('Median');
  const table = page.locator('craps-table');
  const button = (name) => table.getByRole('button', { name, exact: true });
  const [pass, dock] = await Promise.all(
    [button('Pass'), table.locator('[part~=dock]')].map((each) => each.boundingBox()),
  );
  expect(pass.y).toBeGreaterThan(0);
  expect(pass.y + pass.height).toBeLessThanOrEqual(dock.y);

  await button('Pause').click();
  await table.locator('[part~=roll]').click();
  await table.evaluate((element) => {
    window.heard = [];
    element.addEventListener('craps-table-event', ({ detail }) => window.heard.push(detail));
  });
  const heard = () => page.evaluate(() => window.heard);
  const fates = async () => (await heard()).filter(({ bet }) => bet?.kind === 'field');
  await button('Field').click();
  await table.locator('[part~=roll]').click();
  await expect
    .poll(async () => (await fates()).map(({ type }) => type).join(), PATIENTLY)
    .toMatch(/^betPlaced,bet(Won|Lost)/);

  await button('Dismiss').click();
  await page.locator('[aria-disabled=true]', { hasText: 'Run to the end' }).waitFor();
  await button('Clear').press('Enter');
  await page.evaluate(() => (window.heard = []));
  for (let roll = 0; roll < 3; roll++) await table.locator('[part~=roll]').press('Enter');
  const types = async () => (await heard()).map(({ type }) => type);
  await expect
    .poll(types, PATIENTLY)
    .toSatisfy((all) => all.filter((type) => type === 'rolled').length === 3);
  expect(await types()).not.toContain('betPlaced');
});

test.each([
  ['dark', 360],
  ['light', 1280],
])(
  '%s at %i px: text stays text, nothing is clipped, and axe is content',
  async (colorScheme, width) => {
    const name = `<img src=x>${'W'.repeat(40)}`;
    const entries = ['martingale', 'iron-cross', 'dont-pass'].map((builtIn) => ({ builtIn }));
    const money = { rail: '1,000,000,000', unit: '50,000,000', winGoal: '900,000,000' };
    const fields = { ...money, sessions: '50', rolls: '40' };
    const link = await linkTo([{ text: `name: ${name}\npass: 1 unit` }, ...entries], fields);
    const { page, press, textOf } = await open(link, {
      colorScheme,
      viewport: { width, height: 800 },
    });
    await press('Keep these strategies');
    await press('Play 50 sessions');
    await textOf('#legend li').toBe(`A${name}`);
    await page.getByLabel('Rolls', { exact: true }).fill('many');
    await page.locator('details').evaluateAll((all) => all.forEach((one) => (one.open = true)));
    expect(await page.locator('img[src=x]').count()).toBe(0);

    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run());
    expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      width,
    );
    const clipped = (all) =>
      all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.outerHTML);
    expect(await page.locator('input, button, .card, .key-figures').evaluateAll(clipped)).toEqual(
      [],
    );
  },
);
