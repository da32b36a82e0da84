import { readFileSync } from 'node:fs';
import { JSDOM } from 'jsdom';
import { expect, onTestFinished, vi } from 'vitest';

const SCRIPT = readFileSync('dist/craps-table.global.js', 'utf8');

export const jsdom = () => new JSDOM('', { runScripts: 'outside-only' }).window;

export function load(window) {
  window.eval(SCRIPT);
  return window;
}

let usual;

/** A table in a page, and a player's hands on it. Any word on the console fails the test. */
export async function mount(attributes = '', window = (usual ??= load(jsdom()))) {
  const spies = ['error', 'warn', 'log'].map((name) => vi.spyOn(console, name));
  onTestFinished(() => {
    window.document.body.replaceChildren();
    const noise = spies.flatMap(({ mock }) => mock.calls);
    for (const spy of spies) spy.mockRestore();
    expect(noise).toEqual([]);
  });
  window.document.body.innerHTML = `<craps-table ${attributes}></craps-table>`;
  const element = window.document.querySelector('craps-table');
  const heard = { action: [], event: [], change: [] };
  for (const [type, details] of Object.entries(heard)) {
    element.addEventListener(`craps-table-${type}`, ({ detail }) => details.push(detail));
  }
  await Promise.resolve();

  const all = (selector) => [...element.shadowRoot.querySelectorAll(selector)];
  const nameOf = (control) => control.getAttribute('aria-label') ?? control.textContent;
  const control = (name) => all('button, input').find((one) => !one.hidden && nameOf(one) === name);
  return {
    window,
    element,
    heard,
    all,
    control,
    press(...names) {
      for (const name of names) control(name).click();
    },
    text: (part) => element.shadowRoot.querySelector(`[part=${part}]`)?.textContent,
    bets: () => element.table.players[0].bets,
    openSpots: () => all('.spot[aria-disabled=false]:not([hidden])').map(nameOf),
  };
}
