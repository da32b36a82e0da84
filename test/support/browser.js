import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, firefox } from 'playwright-core';

// Tests open only files and loopback addresses, so each browser's own traffic is switched off.
const CHROMIUM_FLAGS = [
  '--no-sandbox',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  // Repainting part of a tile shades a rounded corner a little differently from painting all of it.
  '--disable-partial-raster',
];
const FIREFOX_PREFERENCES = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'dom.push.connection.enabled': false,
  'services.settings.server': 'data:,',
  // Pages share a process, since starting another takes longer than most tests.
  'fission.autostart': false,
  'dom.ipc.processCount': 1,
  'dom.ipc.keepProcessesAlive.web': 1,
  'dom.ipc.keepProcessesAlive.file': 1,
  'dom.ipc.processPrelaunch.enabled': false,
  // Automation lifts the rule that a page from a file loads no module.
  'security.fileuri.strict_origin_policy': true,
  // As on a phone, and in headless Chromium, a scroll bar takes no width.
  'ui.useOverlayScrollbars': 1,
};

const PROGRAMS = {
  // The headless shell draws no window, and runs the tests in half the time.
  Chromium: [
    'chromium-headless-shell',
    'chromium',
    'chromium-browser',
    'google-chrome',
    'google-chrome-stable',
    'chrome',
  ],
  Firefox: ['firefox-esr', 'firefox'],
};

/** Set by the `firefox` project of vitest.config.js. */
export const IN_FIREFOX = process.env.TEST_BROWSER === 'firefox';

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The program that CHROMIUM_PATH or FIREFOX_PATH names, or else the first on PATH. */
export function findBrowser(browser, env = process.env) {
  const variable = `${browser.toUpperCase()}_PATH`;
  if (env[variable]) {
    if (isProgram(env[variable])) return env[variable];
    throw new Error(`${variable} is ${env[variable]}, which is not a program.`);
  }
  const names = PROGRAMS[browser];
  const suffix = process.platform === 'win32' ? '.exe' : '';
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name + suffix)));
  const found = paths.find(isProgram);
  if (found) return found;
  throw new Error(
    `No browser was found: none of ${names.join(', ')} is on PATH. ` +
      `Install ${browser} (apt-get install ${names[0]}), or set ${variable}.`,
  );
}

/** A headless Chromium, as a Playwright `Browser`. The caller closes it. */
export function launchBrowser() {
  return chromium.launch({ executablePath: findBrowser('Chromium'), args: CHROMIUM_FLAGS });
}

/**
 * A stock Firefox, over WebDriver BiDi. It cannot emulate media features, so they are preferences.
 * From 1.65 on, playwright-core asks for that emulation, and opens no page in Firefox ESR 153.
 */
export function launchFirefox({ colorScheme, reducedMotion }) {
  return firefox.launch({
    channel: 'moz-firefox',
    executablePath: findBrowser('Firefox'),
    // Without it, a release build ignores `services.settings.server`.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
    firefoxUserPrefs: {
      ...FIREFOX_PREFERENCES,
      'layout.css.prefers-color-scheme.content-override': colorScheme === 'dark' ? 0 : 1,
      'ui.prefersReducedMotion': reducedMotion === 'reduce' ? 1 : 0,
    },
  });
}
