import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

// Tests open only files and loopback addresses, so the browser's own traffic is switched off.
const FLAGS = [
  '--no-sandbox',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  // Repainting part of a tile shades a rounded corner a little differently from painting all of it.
  '--disable-partial-raster',
];

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The browser that CHROMIUM_PATH names, or else the first on PATH. */
export function findChromium({ CHROMIUM_PATH, PATH = '' } = process.env) {
  if (CHROMIUM_PATH) {
    if (isProgram(CHROMIUM_PATH)) return CHROMIUM_PATH;
    throw new Error(`CHROMIUM_PATH is ${CHROMIUM_PATH}, which is not a program.`);
  }
  const suffix = process.platform === 'win32' ? '.exe' : '';
  const folders = PATH.split(delimiter).filter(Boolean);
  const paths = NAMES.flatMap((name) => folders.map((folder) => join(folder, name + suffix)));
  const found = paths.find(isProgram);
  if (found) return found;
  throw new Error(
    `No browser was found: none of ${NAMES.join(', ')} is on PATH. ` +
      'Install Chromium (apt-get install chromium), or set CHROMIUM_PATH to Chromium or Chrome.',
  );
}

/** A headless Chromium, as a Playwright `Browser`. The caller closes it. */
export function launchBrowser() {
  return chromium.launch({ executablePath: findChromium(), args: FLAGS });
}
