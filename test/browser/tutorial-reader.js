// Drives the tutorial as a reader does.
import { useSite } from '../support/site.js';
import { usePages } from './harness.js';

/** Gives a test file the served tutorial. */
export function useTutorial() {
  const newPage = usePages();
  const site = useSite();

  /** With reduced motion, unless told otherwise: dice land at once, and nothing draws unasked. */
  return async function open({ prepare, ...options } = {}) {
    const page = await newPage({ reducedMotion: 'reduce', ...options });
    await prepare?.(page);
    return visit(page, `${site.url}tutorial/`);
  };
}

async function visit(page, url) {
  await page.goto(url);
  return {
    page,
    step: (id) => stepOn(page, id),
    ticks: () =>
      page.locator('nav .done').evaluateAll((all) => all.map(({ hash }) => hash.slice(1))),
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
  async function paste(code) {
    await editor.press('Control+a');
    await editor.press('Delete');
    await editor.evaluate((element, text) => {
      const clipboardData = { getData: () => text };
      element.dispatchEvent(Object.assign(new Event('paste'), { clipboardData }));
    }, code);
  }
  return {
    section,
    editor,
    verdict,
    game,
    press,
    paste,
    readVerdict,
    /** The editor draws only the lines near the screen. */
    async code() {
      await editor.scrollIntoViewIfNeeded();
      return (await editor.locator('.cm-line').allTextContents()).join('\n');
    },
    state: () => game.evaluate((element) => element.simulation),
    solution: () => section.locator('.solution pre').textContent(),
    markedLine: () => section.locator('.marked').allTextContents(),
    /** Checks this code, or what is in the editor, and gives the verdict on one line. */
    async check(code) {
      if (code !== undefined) await paste(code);
      await press('Check');
      return readVerdict();
    },
  };
}
