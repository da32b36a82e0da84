// What holds for every page of the written site, and the parts that only the manual has.
import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import axe from 'axe-core';
import { globSync } from 'tinyglobby';
import { describe, expect, onTestFinished, test } from 'vitest';
import { APPS, LINKS } from '../../docs/apps/shared/links.ts';
import { blocksOf } from '../docs/markdown.js';
import { useSite } from '../support/site.js';
import { PATIENTLY, STILL, usePages } from './harness.js';

const site = useSite(encodeURI('/some folder/dés'));
const newPage = usePages();
const PHONE = { viewport: { width: 360, height: 640 } };
const ROOT = 'http://site.invalid/folder/';

const PAGES = globSync('**/*.html', { cwd: 'site' }).map((file) => file.replace('index.html', ''));
const APP_PAGES = APPS.map((app) => `${app}/`);
const MANUAL = PAGES.filter((page) => page.endsWith('.html'));

const fileOf = (page) => `site/${page.replace(/(?<=^|\/)$/, 'index.html')}`;
const htmlOf = (page) => readFileSync(fileOf(page), 'utf8');
const all = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);
const resolve = (address, page) => new URL(address, ROOT + page).href.replace(ROOT, '');
const pageOf = (markdown) => markdown.replace(/^docs\//, '').replace('.md', '.html');

/** Opens a page, and fails the test if anything is asked of another place, or is missing. */
async function open(path, options) {
  const page = await newPage({ ...STILL, ...options });
  const strays = [];
  page.on('request', (request) => {
    if (request.url().startsWith('http') && !request.url().startsWith(site.url))
      strays.push(request.url());
  });
  page.on('response', (response) => response.status() >= 400 && strays.push(response.url()));
  onTestFinished(() => expect(strays).toEqual([]));
  await go(page, path);
  return page;
}

/** Until Vue has taken a page over, its buttons do nothing. */
async function go(page, path) {
  await page.goto(site.url + path);
  await page.waitForFunction(() => !window.app || window.app.__vue_app__);
}

const shows = (page, read) => expect.poll(() => page.evaluate(read), PATIENTLY);

describe('the written files', () => {
  test.each(PAGES)('/%s has the header, and marks its own link', (page) => {
    const [nav] = /<nav class="site.*?<\/nav>/s.exec(htmlOf(page));
    const targets = (pattern) => all(nav, pattern).map((href) => resolve(href, page));
    expect(targets(/href="(.*?)"/g)).toEqual(LINKS.map(({ to }) => to));
    expect(targets(/href="([^"]*)" aria-current/g)).toEqual([
      MANUAL.includes(page) ? 'guide-apps.html' : page,
    ]);
  });

  test('every link, anchor, script, style and picture is in the site', () => {
    const ids = new Map(PAGES.map((page) => [page, all(htmlOf(page), /\sid="(.*?)"/g)]));
    const isThere = (address) => {
      const [path, anchor] = decodeURI(address).split('#');
      // An app reads its own address.
      if (anchor && !APP_PAGES.includes(path)) return ids.get(path)?.includes(anchor);
      return existsSync(fileOf(path));
    };
    const dead = PAGES.flatMap((page) => {
      const html = htmlOf(page).replace(/ srcdoc=".*?"|<a href="https:.*?"/gs, '');
      const addresses = all(html, /<\w+[^>]*\s(?:href|src)="(?!data:)(.*?)"/g);
      expect(addresses.length).toBeGreaterThan(LINKS.length);
      return addresses.filter((to) => !isThere(resolve(to, page))).map((to) => `/${page}: ${to}`);
    });
    expect(dead).toEqual([]);
  });

  test('the sidebar leads to each page of the manual, and each entry of the library', () => {
    const [sidebar] = /<nav class="contents".*?<\/nav>/s.exec(htmlOf('api.html'));
    const entries = globSync('*.ts', { cwd: 'src/entries' }).map((file) =>
      `simcraps.${file}`.replace('.index', '').replace(/ts$/, 'html'),
    );
    const pages = globSync(['docs/*.md', '!docs/index.md']).map(pageOf);
    expect(all(sidebar, /href="\.\/(.*?)"/g).sort()).toEqual(
      [...pages, ...entries, 'api.html', 'readme.html', 'changelog.html'].sort(),
    );
  });

  test('a link to an example leads to its code, and one to the source is plain text', () => {
    expect(htmlOf('examples.html')).toContain('href="./example-server.html#gamejs"');
    expect(htmlOf('architecture.html')).toMatch(/ rules\.ts\b/);
  });
});

test('the demo serves the site to this machine, and its root leads there', async () => {
  const env = { ...process.env, NO_COLOR: '1' };
  const demo = spawn('npm', ['run', 'demo', '--prefix', 'docs'], { env, detached: true });
  onTestFinished(() => process.kill(-demo.pid));
  let printed = '';
  demo.stdout.on('data', (text) => (printed += text));
  await expect.poll(() => printed, PATIENTLY).toMatch(/http:\/\/127\.0\.0\.1:87\d\d\/docs\//);
  const [address] = /http:\S+/.exec(printed);
  const response = await fetch(new URL('/', address));
  expect([response.url, await response.text()]).toEqual([address, htmlOf('')]);
  expect((await fetch(`${address}lab`)).url).toBe(`${address}lab/`);
});

describe('on a phone', () => {
  const WIDTH = 'document.documentElement.scrollWidth';
  /** One template makes all of the manual, so axe, which is slow, reads a page of each kind. */
  const SAMPLES = ['guide-apps.html', 'errors.html', 'simcraps.text.html'];

  test.each([
    ['light', {}],
    ['dark', { runOnly: ['color-contrast', 'link-in-text-block'] }],
  ])('axe finds nothing in the %s scheme, and nothing sticks out', async (colorScheme, rules) => {
    const page = await open('', { ...PHONE, colorScheme });
    const found = [];
    for (const path of ['', ...APP_PAGES, ...SAMPLES]) {
      if (path) await go(page, path);
      await page.evaluate(axe.source);
      const { violations, passes } = await page.evaluate(
        (options) => window.axe.run({ exclude: 'craps-table' }, { ...options, iframes: false }),
        { ...rules, resultTypes: ['violations'] },
      );
      expect(passes.map(({ id }) => id)).toContain('color-contrast');
      for (const { id, nodes } of violations) found.push(`/${path} ${id}: ${nodes[0].html}`);
      if ((await page.evaluate(WIDTH)) !== 360) found.push(`/${path} scrolls sideways`);
    }
    expect(found).toEqual([]);
  });

  test('each page of the manual opens with no reload, fits, and runs its samples', async () => {
    const page = await open('api.html', PHONE);
    await page.getByRole('button', { name: 'Contents' }).click();
    await page.getByRole('link', { name: 'Glossary' }).click();
    await page.waitForURL(`${site.url}glossary.html`);
    expect(await page.locator('.pages').isVisible()).toBe(false);

    const read = await page.evaluate(readEach, MANUAL.toSorted().reverse());
    const samplesIn = (markdown) =>
      blocksOf(markdown).filter(
        ({ language, code }) => language === 'html' && /<craps-/.test(code),
      );
    const expected = Object.fromEntries(MANUAL.map((path) => [path, { width: 360, samples: 0 }]));
    for (const markdown of globSync(['README.md', 'docs/*.md', '!docs/index.md']))
      expected[pageOf(markdown).toLowerCase()].samples = samplesIn(markdown).length;
    expect(read).toEqual(expected);
  });

  /** Runs in the page. A sample counts if its elements are drawn, whole and without complaint. */
  async function readEach(paths) {
    const until = async (holds) => {
      while (!holds()) await new Promise(requestAnimationFrame);
    };
    const read = {};
    for (const href of paths) {
      const heading = document.querySelector('h1');
      const link = document.body.appendChild(Object.assign(document.createElement('a'), { href }));
      link.click();
      link.remove();
      await until(() => !heading.isConnected);
      await Promise.all([...document.images].map((image) => image.decode()));
      let samples = 0;
      for (const frame of document.querySelectorAll('iframe')) {
        const element = () => frame.contentDocument.querySelector('craps-game, craps-table');
        frame.scrollIntoView();
        await until(
          () => element()?.offsetHeight > 0 && element().offsetHeight < frame.offsetHeight,
        );
        if (!element().shadowRoot.textContent.includes('The attribute')) samples++;
      }
      read[href] = { width: document.documentElement.scrollWidth, samples };
    }
    return read;
  }
});

test('search finds the manual and the API, at addresses that outlast a reload', async () => {
  const page = await open('glossary.html');
  const search = async (words, address) => {
    await page.getByRole('button', { name: 'Search' }).click();
    await page.locator('#localsearch-input').fill(words);
    const result = page.locator(`.result[href$="${address}"]`);
    await result.waitFor();
    return result;
  };
  const heading = () => {
    const { top } = document.getElementById(location.hash.slice(1))?.getBoundingClientRect() ?? {};
    return [location.href, top >= -1 && top < 200];
  };
  await (await search('house edges', 'bets.html#house-edges')).click();
  await shows(page, heading).toEqual([`${site.url}bets.html#house-edges`, true]);

  await (await search('legalBets', 'simcraps.table.html#legalbets')).focus();
  await page.keyboard.press('Enter');
  await shows(page, heading).toEqual([`${site.url}simcraps.table.html#legalbets`, true]);

  // Where a reload scrolls to is the browser's affair, so a deep link is opened afresh.
  await page.reload();
  expect(await page.locator('#legalbets').textContent()).toContain('legalBets()');
  await go(page, 'bets.html#house-edges');
  await shows(page, heading).toEqual([`${site.url}bets.html#house-edges`, true]);
});

describe('the front page', () => {
  const KEY = 'simcraps-front:session';
  const game = (page) => page.locator('#game craps-game');
  const press = (page, name) => game(page).getByRole('button', { name, exact: true }).click();
  const saveOf = (page) => game(page).evaluate((element) => element.save());
  const holds = (page, saved) => expect.poll(() => saveOf(page), PATIENTLY).toBe(saved);
  const stored = (page) => page.evaluate(() => ({ ...localStorage }));

  test("shows the README's example, and keeps one session over reloads and tabs", async () => {
    const page = await open('#game');
    const blocks = blocksOf('README.md');
    for (const wanted of ['sh', 'ts']) {
      const { code } = blocks.find(({ language }) => language === wanted);
      expect(await page.locator(`.language-${wanted} code`).textContent()).toBe(code.trim());
    }
    await press(page, 'Play game');
    const played = await saveOf(page);
    await page.reload();
    await holds(page, played);

    await page.getByRole('link', { name: 'Build an app' }).click();
    await page.getByRole('navigation', { name: 'Manual' }).waitFor();
    await page.evaluate('history.back()');
    await holds(page, played);

    const other = await page.context().newPage();
    await go(other, '');
    await holds(other, played);
    await press(other, 'Play game');
    const playedOn = await saveOf(other);
    expect(playedOn).not.toBe(played);
    await holds(page, playedOn);
    await other.close();
    expect(await stored(page)).toEqual({ [KEY]: playedOn });
  });

  test('keeps a damaged session aside, and says when storage is full', async () => {
    const DAMAGED = '{"format":"simcr';
    const page = await open('');
    const damage = () => page.evaluate((entry) => localStorage.setItem(...entry), [KEY, DAMAGED]);
    await damage();
    await page.reload();
    const download = page.getByRole('link', { name: 'Download' });
    expect(await download.evaluate(async ({ href }) => (await fetch(href)).text())).toBe(DAMAGED);
    await press(page, 'Play game');
    expect(Object.values(await stored(page)).sort()).toEqual([DAMAGED, await saveOf(page)]);

    // A store that is full still takes a new value for a key that it has.
    await damage();
    await page.addInitScript(() => {
      const { setItem } = Storage.prototype;
      Storage.prototype.setItem = function (key, value) {
        if (this.getItem(key) === null) throw new DOMException('', 'QuotaExceededError');
        setItem.call(this, key, value);
      };
    });
    await page.reload();
    await page.getByText('off or full').waitFor();
    await press(page, 'Play game');
    expect((await stored(page))[KEY]).toBe(DAMAGED);
  });
});
