import { readFileSync } from 'node:fs';
import { JSDOM } from 'jsdom';

/** A page that has loaded the element's script. */
export const { window } = new JSDOM('', { runScripts: 'outside-only' });
export const { document } = window;

window.eval(readFileSync('dist/craps-game.global.js', 'utf8'));
