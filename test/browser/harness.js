import { afterAll, afterEach, expect } from 'vitest';
import { IN_FIREFOX, launchBrowser, launchFirefox } from '../support/browser.js';

/** With reduced motion, each roll lands at once. */
export const STILL = { reducedMotion: 'reduce' };
/** For every wait, on a machine that may be very busy. */
export const PATIENTLY = { timeout: 100_000 };

/**
 * Gives a test file a way to open pages, each with a storage of its own. An error that a page
 * leaves uncaught fails the test. Pages are closed after each test, unless they are `shared`.
 */
export function usePages({ shared = false } = {}) {
  const [errors, pages, browsers] = [[], [], new Map()];
  afterEach(async () => {
    if (!shared) await Promise.all(pages.splice(0).map((page) => page.context().close()));
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(() => Promise.all([...browsers.values()].map(async (each) => (await each).close())));

  return async function newPage(options) {
    const { colorScheme = 'light', reducedMotion = 'no-preference' } = options;
    // One Chromium serves every page, but each colour scheme and motion needs a Firefox of its own.
    const key = IN_FIREFOX ? `${colorScheme} ${reducedMotion}` : '';
    if (!browsers.has(key))
      browsers.set(key, IN_FIREFOX ? launchFirefox(options) : launchBrowser());
    const context = await (await browsers.get(key)).newContext(options);
    context.setDefaultTimeout(PATIENTLY.timeout);
    const page = await context.newPage();
    page.on('pageerror', (error) => errors.push(error.message));
    pages.push(page);
    return page;
  };
}
