// Drives the tutorial as a reader does.
import { afterAll, beforeAll, expect } from 'vitest';
import { serve } from '../../docs/serve.js';
import { usePages } from './harness.js';

/** Gives a test file the served tutorial. */
export function useTutorial() {
  const newPage = usePages();
  let server;
  beforeAll(async () => {
    server = await serve();
  });
  afterAll(() => server?.close());

  /** With reduced motion, unless told otherwise: dice land at once, and nothing draws unasked. */
  return async function open({ url = `${server.url}tutorial/`, prepare, ...options } = {}) {
    const page = await newPage({ reducedMotion: 'reduce', ...options });
    await prepare?.(page);
    return visit(page, url);
  };
}

async function visit(page, url) {
  await page.goto(url);
  return {
    page,
    step: (id) => stepOn(page, id),
    /** The same page in a second tab, which shares its storage. */
    openTab: async () => visit(await page.context().newPage(), url),
  };
}

export function stepOn(page, id) {
  const section = page.locator(`#${id}`);
  const editor = section.getByRole('textbox');
  const verdict = section.locator('.verdict');
  const game = section.locator('craps-game');
  const press = (name) => section.getByRole('button', { name, exact: true }).click();
  const readVerdict = async () => {
    await verdict.locator('.title').waitFor();
    return (await verdict.innerText()).replace(/\s+/g, ' ');
  };
  return {
    section,
    editor,
    verdict,
    game,
    press,
    readVerdict,
    state: () => game.evaluate((element) => element.simulation),
    solution: async () => (await section.locator('.solution .line').allTextContents()).join('\n'),
    markedLine: () => section.locator('.marked').allTextContents(),
    /** Checks this code, or what is in the editor, and gives the verdict on one line. */
    async check(code) {
      if (code !== undefined) await editor.fill(code);
      await press('Check');
      return readVerdict();
    },
  };
}

/** The code with one change, which must apply. */
export function changed(code, from, to) {
  expect(code).toContain(from);
  return code.replace(from, to);
}
