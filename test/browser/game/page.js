import { createRequire } from 'node:module';
import { expect, onTestFinished, test } from 'vitest';
import { IN_FIREFOX } from '../../support/browser.js';
import { PATIENTLY, STILL } from '../harness.js';
import { open, openGame, PLAY_GAME, replay, ROLL, SCRIPT, SCRIPT_URL, seeded } from './pages.js';

const PHONE = { viewport: { width: 360, height: 740 } };

async function violations(page) {
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve('axe-core') });
  const results = await page.evaluate(() => window.axe.run());
  expect(results.passes.map(({ id }) => id)).toContain('button-name');
  return results.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

test('a page opened from a file asks for nothing but the script, which may load twice', async () => {
  const ui = await open('<craps-game seed="1"></craps-game>', { ...STILL, head: SCRIPT + SCRIPT });
  await ui.press('Play game');
  expect(await ui.events()).toEqual(replay(seeded(1), [PLAY_GAME]).events);
  // Firefox reports only the requests that go to a network.
  expect(new Set(ui.requests)).toEqual(new Set(IN_FIREFOX ? [] : [ui.page.url(), SCRIPT_URL]));
});

test('it works under a strict Content Security Policy', async () => {
  const policy = "default-src 'none'; script-src file:; require-trusted-types-for 'script'";
  const head = `<meta http-equiv="Content-Security-Policy" content="${policy}">${SCRIPT}`;
  const ui = await open('<craps-game rolls="6-1"></craps-game>', { ...STILL, head });
  await ui.press('Roll');
  expect(await ui.faces()).toEqual([6, 1]);
  expect((await ui.button('Roll').boundingBox()).height).toBe(40);
});

test('several on a page keep apart', async () => {
  const lesson = (rolls) => `<craps-game rolls="${rolls}" show="dice roll"></craps-game>`;
  const ui = await open(lesson('1-3') + lesson('6-4 3-3'));
  const other = ui.page.locator('craps-game').last();
  await ui.press('Roll');
  await other.getByRole('button').click({ clickCount: 2 });
  await ui.pass(4);
  expect([await ui.faces(0), await ui.faces(1)]).toEqual([
    [1, 3],
    [3, 3],
  ]);
  expect([(await ui.state()).point, await other.evaluate((game) => game.simulation.point)]).toEqual(
    [4, 10],
  );
});

test.each([
  ['removed', (game) => game.remove(), (game) => document.body.append(game)],
  ['scrolled away', (game) => (game.style.marginTop = '5000px'), (game) => game.scrollIntoView()],
  ['hidden', (game) => (game.hidden = true), (game) => (game.hidden = false)],
  ['in a hidden tab', () => window.probes.hideTab(true), () => window.probes.hideTab(false)],
])(
  'once %s it uses no frames, loses no event, and goes on when it is back',
  async (_, leave, comeBack) => {
    const ui = await openGame('seed="4" speed="2"');
    const game = await ui.game.elementHandle();
    await game.evaluate((element) => {
      element.heard = [...element.simulation.events];
      element.addEventListener('craps-event', ({ detail }) => element.heard.push(detail));
    });
    const heard = () => game.evaluate((element) => element.heard);
    await ui.press('Roll', 'Roll', 'Auto play');
    await ui.pass(0.2);
    expect(await ui.waiting()).toBe(1);

    await game.evaluate(leave);
    await ui.look();
    await game.evaluate((element) => element.dispatch({ type: 'roll' }));
    expect(await ui.waiting()).toBe(0);
    expect(await heard()).toEqual(replay(seeded(4), [ROLL, ROLL, ROLL]).events);

    await game.evaluate(comeBack);
    await ui.look();
    await ui.pass(2);
    expect(await heard()).toEqual(replay(seeded(4), [ROLL, ROLL, ROLL, ROLL]).events);
  },
);

test("the page's styles do not leak in, inherited ones included", async () => {
  const style = 'position: fixed; top: 0; left: 0; --craps-radius: 0px';
  const ui = await open(`<craps-game seed="1" style="${style}"></craps-game>`, STILL);
  const before = await ui.game.screenshot();
  await ui.page.addStyleTag({
    content: `html { font-size: 40px } button, p, canvas, dl, input { display: none !important }
      * { color: lime !important; font: italic 900 30px/3 serif; letter-spacing: 4px; word-spacing: 9px;
        text-transform: uppercase; text-align: right; text-indent: 20px; text-shadow: 2px 2px red;
        white-space: pre; direction: rtl; --ink: red; --paper: blue }`,
  });
  await ui.set({ speed: '1' });
  expect((await ui.game.screenshot()).equals(before)).toBe(true);
});

test('custom properties and parts restyle it', async () => {
  const head = `${SCRIPT}<style>craps-game { --craps-accent: rgb(0, 0, 200) } ::part(roll) { border-radius: 3px }</style>`;
  const ui = await open('<craps-game></craps-game>', { ...STILL, head });
  const style = await ui.button('Roll').evaluate((button) => {
    const { backgroundColor, borderRadius } = getComputedStyle(button);
    return [backgroundColor, borderRadius];
  });
  expect(style).toEqual(['rgb(0, 0, 200)', '3px']);
});

test("night follows the reader's scheme, as it changes too, unless theme says otherwise", async () => {
  const html = `${SCRIPT}<craps-game></craps-game>`.replaceAll('"', "'");
  const { page } = await open(`<iframe width="400" srcdoc="${html}"></iframe>`, STILL);
  const frame = page.locator('iframe');
  const game = frame.contentFrame().locator('craps-game');
  // Firefox cannot be told the scheme of an open page, but gives a frame that of its element.
  const prefer = (colorScheme) =>
    IN_FIREFOX
      ? frame.evaluate(({ style }, scheme) => (style.colorScheme = scheme), colorScheme)
      : page.emulateMedia({ colorScheme });
  onTestFinished(() => prefer('light'));
  const isNight = () =>
    game.evaluate(({ shadowRoot }) => {
      const canvas = shadowRoot.querySelector('canvas');
      const [, , blue, alpha] = canvas
        .getContext('2d')
        .getImageData(canvas.width / 2, 2, 1, 1).data;
      return alpha ? blue < 128 : 'not drawn';
    });

  await expect.poll(isNight, PATIENTLY).toBe(false);
  await prefer('dark');
  await expect.poll(isNight, PATIENTLY).toBe(true);
  await game.evaluate((element) => (element.outerHTML = '<craps-game></craps-game>'));
  await expect.poll(isNight, PATIENTLY).toBe(true);
  await game.evaluate((element) => (element.theme = 'light'));
  await expect.poll(isNight, PATIENTLY).toBe(false);
});

test.each(['light', 'dark'])('axe-core finds no violation in the %s theme', async (theme) => {
  const games = ['seed="1"', 'show="dice roll"', 'bet="0"'].map(
    (each) => `<craps-game theme="${theme}" ${each}></craps-game>`,
  );
  const ui = await open(games.join(''), {
    ...STILL,
    viewport: { width: 900, height: 1600 },
  });
  await ui.press('Play game');
  await ui.type('Bet', 'x');
  expect(await violations(ui.page)).toEqual([]);
  expect(await ui.game.getByRole('status').getAttribute('aria-live')).toBe('polite');
});

test('nothing sticks out at 360 px, with the longest of values', async () => {
  const long = 'W'.repeat(200);
  const ui = await openGame(
    `name="${long}" seed="${long}" balance="1000000000000" bet="999999999999"`,
    PHONE,
  );
  const stickingOut = await ui.game.evaluate((game) =>
    [...game.shadowRoot.querySelectorAll('*')]
      .filter((piece) => piece.getBoundingClientRect().right > game.getBoundingClientRect().right)
      .map(({ outerHTML }) => outerHTML),
  );
  expect(stickingOut).toEqual([]);
  expect(await ui.page.evaluate('document.documentElement.scrollWidth')).toBe(360);
});
